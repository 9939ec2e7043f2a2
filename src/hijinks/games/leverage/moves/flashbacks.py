"""Flashbacks: on a cue, or on a player's own account."""

from collections.abc import Iterator
from typing import Annotated

from pydantic import Field

from hijinks.engine import Answer, Choice, Id, Move, Named, Pick, Play, View, Who, shelve
from hijinks.engine.pickers import any_character, own_character
from hijinks.games.leverage.actions import flashbacks
from hijinks.games.leverage.crew import Crewmember
from hijinks.games.leverage.moves import choices
from hijinks.games.leverage.state import Cue, State
from hijinks.games.leverage.things import Element

PRICE = 1


class InThePast(Move[State]):
    topic = "Flashbacks"

    @classmethod
    def why_not(cls, view: View[State]) -> str | None:
        return view.state.why_no_flashbacks()


def _cued(view: View[State], character: Crewmember) -> str | None:
    is_cued = character.id in view.state.cued
    return f"{character.name} has an opening for a Flashback already." if is_cued else None


class Taunt(InThePast):
    """Ask a character how they mean to get out of this one.

    They may pay 1 Plot Point and describe a Flashback, for a d6 Asset that lasts the Scene. There is no roll.
    """

    who = Who.GM
    rules = ["LEV-31"]

    character: Annotated[Id, any_character(_cued)]
    words: str = "How will you get out of this one?"

    def apply(self, play: Play[State]) -> None:
        text = f"{play.state.characters[self.character].name} is taunted: “{self.words}”"
        play.tell(text)
        play.ask(Cue(text=text, character=self.character))


def _others(view: View[State], speaker: Id) -> Iterator[Choice]:
    return (choice for choice in any_character(_cued).choices(view) if choice.value != speaker)


class LeadIn(InThePast):
    """Give another character the cue for a Flashback.

    If they take it, they pay you 1 Plot Point, and get a d6 Asset for the Scene with no roll.
    """

    rules = ["LEV-32"]

    speaker: Annotated[Id, own_character(), Named()]
    character: Annotated[Id, Pick(_others, after="speaker")] = Field(title="Other character")
    words: str = "You did bring it, didn't you?"

    def apply(self, play: Play[State]) -> None:
        speaker, listener = play.state.characters[self.speaker], play.state.characters[self.character]
        play.tell(text := f"{speaker.name} to {listener.name}: “{self.words}”")
        play.ask(Cue(text=text, character=listener.id, by=speaker.id))


class Remember(Answer[State, Cue]):
    """Take the cue: pay 1 Plot Point, say what you arranged earlier, and have it as a d6 Asset for the Scene."""

    label = "Flash back"
    topic = "Flashbacks"
    rules = ["LEV-31", "LEV-32"]

    asset: str = Field(title="What you arranged")

    @classmethod
    def why_not(cls, view: View[State]) -> str | None:
        return view.state.characters[view.asked(Cue).character].cannot_pay(PRICE)

    def answer(self, play: Play[State], question: Cue) -> None:
        character = play.state.characters[question.character]
        asset = Element(name=self.asset, kind="asset", lasts="scene", holder=character.id)
        play.tell(f"Flashback: {character.name} arranged {shelve(play, play.state.elements, asset)}.", tone="good")
        character.pay(play, PRICE)
        if speaker := play.state.characters.get(question.by or ""):
            speaker.earn(play, "for the lead-in", PRICE)


class LetItGo(Answer[State, Cue]):
    """Turn down the cue for a Flashback. It costs nothing."""

    topic = "Flashbacks"

    def answer(self, play: Play[State], question: Cue) -> None:
        play.detail(f"{play.state.characters[question.character].name} lets the cue go by.")


def _cannot_flash_back(view: View[State], character: Crewmember) -> str | None:
    action = view.state.action_of(character.id)
    if action and (action.interrupts or not action.is_between_rolls(view.state)):
        return f"{character.name} is in the middle of a roll."
    return character.cannot_pay(PRICE)


class Flashback(InThePast):
    """Pay 1 Plot Point and play out a contest in the past, to win a d6 Asset for the Scene.

    If you lose, the point is gone, but nobody is taken down. It can interrupt an Action that you are stuck in, which
    then goes on where it stood.
    """

    rules = ["LEV-33"]

    character: Annotated[Id, own_character(_cannot_flash_back), Named()]
    asset: str = Field(title="What you were after")

    def apply(self, play: Play[State]) -> None:
        stuck = play.state.action_of(self.character)
        sides = [choices.side_for(play, self.character), choices.fixer(play)]
        flashbacks.Flashback(goal=self.asset, sides=sides, interrupts=stuck.id if stuck else None).start(play)
        play.state.characters[self.character].pay(play, PRICE)
