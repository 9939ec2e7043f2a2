"""Helping in someone else's contest."""

from collections.abc import Iterator
from typing import Annotated

from pydantic import Field

from hijinks.dice import Die
from hijinks.engine import Choice, Id, Move, Named, Pick, Play, View
from hijinks.games.leverage.actions.action import Action, Side
from hijinks.games.leverage.actions.contest import Contest
from hijinks.games.leverage.moves import choices
from hijinks.games.leverage.state import State
from hijinks.games.leverage.traits import lasting_traits, npc_traits, signature_key


def side_helped(view: View[State], value: str) -> tuple[Action, Side]:
    id, _, place = value.partition("/")
    return (action := view.state.actions[id]), action.sides[int(place)]


def sides_under_way(view: View[State]) -> Iterator[Choice]:
    for action in view.state.actions.values():
        if action.is_between_rolls(view.state):
            for place, side in enumerate(action.sides):
                if side is action.roller or isinstance(action, Contest) or side is action.actor:
                    yield Choice(f"{action.id}/{place}", side.name, action.goal)


def sides_to_help(view: View[State], helper: Id) -> Iterator[Choice]:
    for choice in sides_under_way(view):
        action, side = side_helped(view, choice.value)
        if action.takes_help and side.is_crew == (helper in view.state.characters):
            yield choice._replace(refusal="They are helping already.") if helper in action.helpers else choice


def _lendable(view: View[State], helper: Id) -> Iterator[Choice]:
    if character := view.state.characters.get(helper):
        # A lent die is rolled again and again, so a step up that lasts for one roll stays with its owner.
        rated = {signature_key(character, asset.name): (asset.die,) for asset in character.sheet.signature_assets}
        traits = (each for each in lasting_traits(view.state, character) if not each.hinders)
        return (trait._replace(sizes=rated.get(trait.value, trait.sizes)).choice() for trait in traits)
    return (trait.choice() for trait in npc_traits(view.state.npcs[helper]))


class Assist(Move[State]):
    """Lend one of your dice to a side in a contest.

    It is rolled with each of their pools. Whenever the stakes are raised against them, they lose the smallest such die.
    """

    topic = "Actions"
    rules = ["LEV-27"]

    helper: Annotated[Id, Pick(choices.may_act), Named()]
    side: Annotated[str, Pick(sides_to_help, after="helper"), Named()] = Field(title="Contest to help in")
    trait: Annotated[str, Pick(_lendable, after="helper")]

    @classmethod
    def why_not(cls, view: View[State]) -> str | None:
        contests = [action for action in view.state.actions.values() if action.takes_help]
        settling = contests and not any(action.is_between_rolls(view.state) for action in contests)
        return "A roll is being settled. Help as soon as the next one is asked for." if settling else None

    def apply(self, play: Play[State]) -> None:
        (action, side), helper = side_helped(play, self.side), choices.side_for(play, self.helper)
        if npc := play.state.npcs.get(self.helper):
            npc.reveal(play)
        action.helpers.append(helper.who)
        side.assists[helper.who] = die = Die(self._size(play), helper.name)
        play.tell(f"{helper.name} helps {side.name}, with a d{die.sides}.")

    def _size(self, view: View[State]) -> int:
        return next(choice.die or 0 for choice in _lendable(view, self.helper) if choice.value == self.trait)
