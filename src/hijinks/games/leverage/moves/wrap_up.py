"""The Wrap-Up: a round of Flashbacks, and then the Mark."""

from collections.abc import Iterator
from typing import Annotated

from pydantic import Field

from hijinks.dice import Die
from hijinks.engine import Answer, Choice, Id, Named, Pick, Play, View
from hijinks.engine.pickers import any_character, own_character
from hijinks.errors import Refusal
from hijinks.games.leverage import state as job
from hijinks.games.leverage.actions import flashbacks
from hijinks.games.leverage.actions.contest import Contest
from hijinks.games.leverage.actions.flashbacks import Invited, ShowdownDue, go_to_showdown_when_ready
from hijinks.games.leverage.crew import Crewmember
from hijinks.games.leverage.moves import choices
from hijinks.games.leverage.moves.flashbacks import PRICE, InThePast
from hijinks.games.leverage.pools import plain_dice
from hijinks.games.leverage.state import State


def _cannot_call(view: View[State], character: Crewmember) -> str | None:
    planner = view.state.planner_role
    planners = [each for each in view.state.able() if each.sheet.primary_role == planner]
    return f"The {planner} calls the Wrap-Up." if planners and character not in planners else character.unable


class WrapUp(InThePast):
    """Call the Wrap-Up: a round of Flashbacks that sets up the fall of the Mark.

    The Mastermind calls it, or anyone if the Crew has none. Each who joins pays 1 Plot Point and makes one roll for a
    d6 Asset. One character then contests the Mark, with all of those Assets.
    """

    label = "Call the Wrap-Up"
    rules = ["LEV-34", "LEV-35", "LEV-36"]
    between_actions = True

    caller: Annotated[Id, own_character(_cannot_call)]
    dice: choices.PlainDice = ""

    @classmethod
    def why_not(cls, view: View[State]) -> str | None:
        if view.state.act != "resolution":
            return super().why_not(view) or "The Wrap-Up comes in the Resolution."
        return super().why_not(view) or ("There has been a Wrap-Up already." if view.state.wrap_up else None)

    def apply(self, play: Play[State]) -> None:
        state = play.state
        if self.dice and not play.is_gm:
            raise Refusal(f"The {play.game.gm_title} chooses the opposition.")
        dice = plain_dice(self.dice or choices.USUAL_OPPOSITION)
        state.wrap_up = job.WrapUp(caller=self.caller, dice=[die.sides for die in dice])
        play.tell("The Wrap-Up", kind="scene")
        play.tell(f"{state.characters[self.caller].name} calls for the last big move.")
        for character in sorted(state.able(), key=lambda each: each.id != self.caller):
            play.ask(Invited(text=f"{character.name}, what did you set up earlier?", character=character.id))


def _unpaid(view: View[State]) -> Iterator[Choice]:
    if (wrap_up := view.state.wrap_up) and view.acts_for(caller := view.state.characters[wrap_up.caller]):
        for asked in view.state.open(Invited):
            if asked.character not in (caller.id, *wrap_up.paid_for):
                yield Choice(
                    asked.character, view.state.characters[asked.character].name, refusal=caller.cannot_pay(PRICE)
                )


class PayFor(InThePast):
    """As the caller of the Wrap-Up, pay for another character's Flashback. They add your Mastermind die to its pool."""

    rules = ["LEV-34"]

    character: Annotated[Id, Pick(_unpaid)] = Field(title="Other character")

    def apply(self, play: Play[State]) -> None:
        state = play.state
        assert state.wrap_up
        caller = state.characters[state.wrap_up.caller]
        state.wrap_up.paid_for.append(self.character)
        play.detail(f"{caller.name} pays for {state.characters[self.character].name}.")
        caller.pay(play, PRICE)


def _is_paid_for(view: View[State]) -> bool:
    return bool(view.state.wrap_up and view.asked(Invited).character in view.state.wrap_up.paid_for)


class JoinIn(Answer[State, Invited]):
    """Play your Flashback in the Wrap-Up, for 1 Plot Point unless you have been paid for.

    It is one Basic Action. Success gives a d6 Asset to whichever of the Crew you choose. Failure costs nothing more,
    and 1s are only set aside.
    """

    topic = "Flashbacks"
    rules = ["LEV-34", "LEV-35"]

    asset: str = Field(title="What you set up")
    to: Annotated[Id, any_character(), Named()] = Field("", title="For", description="The caller, unless you say")

    @classmethod
    def why_not(cls, view: View[State]) -> str | None:
        character = view.state.characters[view.asked(Invited).character]
        if reason := choices.why_busy(view, character):
            return reason
        return None if _is_paid_for(view) else character.cannot_pay(PRICE)

    def answer(self, play: Play[State], question: Invited) -> None:
        state = play.state
        assert state.wrap_up
        actor, opponent = choices.side_for(play, question.character), choices.fixer(play)
        opponent.plain = list(map(Die, state.wrap_up.dice))
        caller = state.characters[state.wrap_up.caller]
        if _is_paid_for(play) and state.planner_role in caller.sheet.roles:
            actor.extra = [Die(caller.die(state.planner_role), f"{caller.name}'s {state.planner_role}")]
        flashbacks.WrapUpFlashback(goal=self.asset, sides=[actor, opponent], recipient=self.to or caller.id).start(play)
        if not _is_paid_for(play):
            state.characters[question.character].pay(play, PRICE)


class SitOut(Answer[State, Invited]):
    """Play no Flashback in the Wrap-Up."""

    topic = "Flashbacks"
    rules = ["LEV-34"]

    def answer(self, play: Play[State], question: Invited) -> None:
        play.detail(f"{play.state.characters[question.character].name} sits this one out.")
        go_to_showdown_when_ready(play)


class Showdown(Answer[State, ShowdownDue]):
    """Choose who faces the Mark. They start a contest, with every Asset from the Wrap-Up in each of their pools.

    If there is no Mark, or they are down already, it is against the Fixer's own dice.
    """

    label = "Face the Mark"
    topic = "Flashbacks"
    rules = ["LEV-36"]

    character: choices.FreeCharacter

    @classmethod
    def why_not(cls, view: View[State]) -> str | None:
        mark = view.state.mark
        return choices.why_busy(view, mark) if mark and not mark.unable else None

    def answer(self, play: Play[State], question: ShowdownDue) -> None:
        state = play.state
        assert state.wrap_up
        state.wrap_up.showdown_begun = True
        actor = choices.side_for(play, self.character)
        mark = state.mark
        opponent = choices.side_for(play, mark.id) if mark and not choices.why_busy(play, mark) else choices.fixer(play)
        for asset in state.assets:
            if asset.for_showdown:
                asset.holder = actor.who
                actor.always.append(asset.id)
        Contest(goal=f"Bring down the {state.mark_title}", sides=[actor, opponent]).start(play)
