"""The Fixer's say over an Action."""

from collections.abc import Iterator
from typing import Annotated, Literal

from pydantic import Field

from hijinks.dice import Die
from hijinks.engine import Choice, DieSize, Id, Move, Named, Pick, Play, View, Who
from hijinks.engine.pickers import AnyCharacter
from hijinks.games.leverage.actions.action import Action, Turn
from hijinks.games.leverage.actions.rolling import judge
from hijinks.games.leverage.moves.assisting import side_helped, sides_under_way
from hijinks.games.leverage.state import State
from hijinks.games.leverage.traits import signature_key

Reason = Annotated[str, Named()]


class Ruling(Move[State]):
    topic = "Rulings"
    who = Who.GM


def _may_reopen(state: State, action: Action) -> bool:
    figures = [side.who for side in action.sides if side.who]
    elsewhere = {other.id for who in figures if (other := state.action_of(who))}
    stuck = state.actions.get(action.interrupts or "")
    is_where_it_was = not action.interrupts or (stuck is not None and stuck.is_between_rolls(state))
    return action.can_be_reopened and is_where_it_was and elsewhere <= {action.interrupts}


def _actions(view: View[State]) -> Iterator[Choice]:
    """Those under way, or else the one that has just ended."""
    state = view.state
    interrupted = {action.interrupts for action in state.actions.values()}
    actions = [action for action in state.actions.values() if action.id not in interrupted]
    if not actions and state.last and _may_reopen(state, state.last):
        actions = [state.last]
    return (Choice(action.id, action.actor.name, action.goal) for action in actions)


def _reopened(play: Play[State], id: Id) -> Action:
    if id not in play.state.actions and (last := play.state.last):
        last.reopen(play)
    return play.state.actions[id]


class Overrule(Ruling):
    """Decide how an Action comes out, whether it is under way or has just ended. What its 1s brought stays."""

    outcome: Literal["success", "failure"] = Field(description="For whoever started it")
    action: Annotated[Id, Pick(_actions), Named()]
    reason: Reason = ""

    def apply(self, play: Play[State]) -> None:
        action = _reopened(play, self.action)
        play.ruling(f"{play.seat.name} rules that it is a {self.outcome} for {action.actor.name}", self.reason)
        action.end(play, self.outcome == "success")


def _with_stakes(view: View[State]) -> Iterator[Choice]:
    state = view.state
    for choice in _actions(view):
        action = state.actions.get(choice.value) or state.last
        if action and action.stakes is not None and (action.is_between_rolls(state) or action.was_rolled_for):
            yield choice


class Stakes(Ruling):
    """Correct the stakes. If the Action has just ended, the same faces are judged again."""

    label = "Correct the stakes"

    to: int = Field(ge=0, le=99)
    action: Annotated[Id, Pick(_with_stakes), Named()]
    reason: Reason = ""

    def apply(self, play: Play[State]) -> None:
        had_ended = self.action not in play.state.actions
        action = _reopened(play, self.action)
        change = f"{play.seat.name} corrects the stakes from {action.stakes} to {self.to}"
        play.ruling(change, self.reason, secret=action.secret)
        action.stakes = self.to
        if had_ended:
            judge(play, action)
        for turn in play.state.open(Turn):
            if turn.action == action.id:
                turn.text = action.prompt()


class Situational(Ruling):
    """Add a die to one side's next roll, for something out of the ordinary."""

    label = "Add a situational die"
    rules = ["LEV-13"]

    side: Annotated[str, Pick(sides_under_way)] = Field(title="Side about to roll")
    die: DieSize
    reason: str = ""

    def apply(self, play: Play[State]) -> None:
        _, side = side_helped(play, self.side)
        side.extra.append(Die(self.die, self.reason or "Situation"))
        play.ruling(f"{side.name} adds a d{self.die} to one roll", self.reason)


def _boostable(view: View[State]) -> Iterator[Choice]:
    state = view.state
    choices = [Choice(asset.id, asset.name, die=asset.die) for asset in state.assets if not asset.hidden]
    for character in state.characters.values():
        for asset in character.sheet.signature_assets:
            choices.append(Choice(signature_key(character, asset.name), asset.name, character.name, die=asset.die))
    return (choice for choice in choices if choice.value not in state.boosted)


class Boost(Ruling):
    """Step an Asset up for the next roll that it is in, when it is put to brilliant use."""

    label = "Step up an Asset"
    rules = ["LEV-13"]

    asset: Annotated[str, Pick(_boostable)]

    def apply(self, play: Play[State]) -> None:
        name = next(choice.label for choice in _boostable(play) if choice.value == self.asset)
        play.state.boosted.append(self.asset)
        play.ruling(f"{name} is stepped up for one roll")


class Award(Ruling):
    """Give a character a Plot Point. Your supply has no end."""

    label = "Give a Plot Point"
    rules = ["LEV-11"]

    character: AnyCharacter

    def apply(self, play: Play[State]) -> None:
        play.state.characters[self.character].earn(play, f"from the {play.game.gm_title}")


def _taken_down(view: View[State]) -> Iterator[Choice]:
    known = view.state.without_secrets().figures()
    return (Choice(each.id, each.name) for each in known if each.down)


class Free(Ruling):
    """Bring back someone who was taken down."""

    rules = ["LEV-25"]

    figure: Annotated[Id, Pick(_taken_down)] = Field(title="Person taken down")

    def apply(self, play: Play[State]) -> None:
        if figure := play.state.figure(self.figure):
            figure.down = False
            play.tell(f"{figure.name} is back in it.")
