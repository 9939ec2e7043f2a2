"""Earning points, invoking Fortunes and Flaws, and changing as a person."""

from collections.abc import Iterator
from typing import Annotated, Literal

from pydantic import Field

from hijinks.engine import Answer, Choice, Id, Measure, Move, Named, Pick, Play, View, Who
from hijinks.engine.pickers import AnyCharacter, OwnCharacter, own_character
from hijinks.errors import Refusal
from hijinks.games.riveted import checks, scoring
from hijinks.games.riveted.checks import Asked, Personal
from hijinks.games.riveted.moves.rolling import asked_of, lacks
from hijinks.games.riveted.sheet import MOST_WORDS
from hijinks.games.riveted.state import MOST_KARMA, MOST_STYLE, STARTING_STYLE, State


def _pools(view: View[State], id: Id) -> Iterator[Choice]:
    who = view.state.characters[id]
    for pool, most in (("style", MOST_STYLE), ("karma", MOST_KARMA)):
        yield Choice(
            pool, pool.capitalize(), refusal=f"Nobody holds over {most}." if getattr(who, pool) >= most else None
        )


class Award(Move[State]):
    """Award a Style Point for expressing a Class or a Style, or a Karma Point for a noble or brave act.

    A character holds at most 10 Style and 5 Karma.
    """

    topic = "Points"
    who = Who.GM
    rules = ["RIV-09", "RIV-12"]

    character: AnyCharacter
    point: Annotated[str, Pick(_pools, after="character")]

    def apply(self, play: Play[State]) -> None:
        who = play.state.characters[self.character]
        setattr(who, self.point, getattr(who, self.point) + 1)
        play.count(Measure.EARNED)
        play.detail(f"{who.name} earns a {self.point.capitalize()} Point.")


class NewSession(Move[State]):
    """Start a game session. Everyone's Style goes back to 2. Karma and Chance are kept."""

    label = "New game session"
    topic = "The story"
    who = Who.GM
    rules = ["RIV-09"]

    @classmethod
    def why_not(cls, view: View[State]) -> str | None:
        return "First say what comes of the Fortune or Flaw that was invoked." if view.state.open(Invoked) else None

    def apply(self, play: Play[State]) -> None:
        for who in play.state.characters.values():
            who.style = STARTING_STYLE
        play.detail("A new game session begins, with 2 Style Points each.")


class Invoked(Personal):
    tag: str = "riveted.invoked"
    paid: int


def _fortunes_and_flaws(view: View[State], id: Id) -> Iterator[Choice]:
    sheet = view.state.characters[id].sheet
    for group, words in (("Fortunes", sheet.fortunes), ("Flaws", sheet.flaws)):
        yield from (Choice(word, word, group=group) for word in words)


class Invoke(Move[State]):
    """Spend a Style Point to bring in a Fortune or a Flaw. The GM grants a fact, or one step of difficulty."""

    topic = "Points"
    rules = ["RIV-11"]

    character: Annotated[Id, own_character(lambda _, who: who.unable or lacks(who, "style")), Named()]
    what: Annotated[str, Pick(_fortunes_and_flaws, after="character")] = Field(title="Fortune or Flaw")

    def apply(self, play: Play[State]) -> None:
        who = play.state.characters[self.character]
        who.style -= (paid := play.charge(who, 1))
        play.tell(text := f"{who.name} invokes “{self.what}”.")
        play.ask(Invoked(text=f"{text} What comes of it?", character=who.id, seat=play.state.gm, paid=paid))


def _check_asked(view: View[State]) -> Asked | None:
    return next((each for each in view.state.open(Asked) if each.character == asked_of(view).id), None)


class Grant(Answer[State, Invoked]):
    """Grant a fact about the story."""

    label = "Grant a fact"
    topic = "Points"
    rules = ["RIV-11"]

    fact: str

    def answer(self, play: Play[State], question: Invoked) -> None:
        play.tell(f"So it is: {self.fact.rstrip('.')}.")


class Shift(Answer[State, Invoked]):
    """Make the roll that they have been asked for one step easier, or harder."""

    label = "Shift the difficulty"
    topic = "Points"
    rules = ["RIV-11"]

    way: Literal["easier", "harder"] = "easier"

    @classmethod
    def why_not(cls, view: View[State]) -> str | None:
        return None if _check_asked(view) else "They have no roll to make. Grant a fact instead."

    def answer(self, play: Play[State], question: Invoked) -> None:
        asked = _check_asked(play)
        assert asked
        asked.check.difficulty = scoring.shifted(asked.check.difficulty, -1 if self.way == "easier" else 1)
        asked.text = checks.prompt(asked_of(play), asked.check)
        play.tell(f"The roll is now {asked.check.difficulty.capitalize()}.")


class Decline(Answer[State, Invoked]):
    """Say that it does not apply here. The Style Point goes back."""

    topic = "Points"

    def answer(self, play: Play[State], question: Invoked) -> None:
        who = asked_of(play)
        who.style = min(who.style + question.paid, MOST_STYLE)
        play.count(Measure.SPENT, -question.paid)
        play.ruling(f"It does not apply here, so {who.name} keeps the Style Point")


class Changed(Personal):
    tag: str = "riveted.changed"
    field: Literal["styles", "flaws"]
    old: str
    new: str
    urgent = False


def _words(view: View[State], id: Id) -> Iterator[Choice]:
    sheet = view.state.characters[id].sheet
    for field in ("styles", "flaws"):
        yield from (Choice(f"{field}:{word}", word, group=field.capitalize()) for word in getattr(sheet, field))
        yield Choice(f"{field}:", f"New {field[:-1].capitalize()}", group=field.capitalize())


def _swap(words: list[str], old: str, new: str) -> None:
    place = words.index(old) if old in words else len(words)
    words[place : place + 1] = [new] if new and place < MOST_WORDS else []


def _told(name: str, old: str, new: str) -> str:
    changes = [f"drops “{old}”"] * bool(old) + [f"takes up “{new}”"] * bool(new)
    return f"{name} {' and '.join(changes)}."


class Change(Move[State]):
    """Add, change or drop a Style or a Flaw. It holds unless the GM refuses."""

    label = "Change a Style or Flaw"
    topic = "Characters"
    rules = ["RIV-20"]

    character: OwnCharacter
    which: Annotated[str, Pick(_words, after="character")]
    to: str = Field("", description="Leave it empty to drop it")

    def apply(self, play: Play[State]) -> None:
        who, (field, _, old) = play.state.characters[self.character], self.which.partition(":")
        if not old and (not self.to or len(getattr(who.sheet, field)) >= MOST_WORDS):
            raise Refusal(f"Say what the new one is. A sheet holds at most {MOST_WORDS}.")
        _swap(getattr(who.sheet, field), old, self.to)
        play.tell(_told(who.name, old, self.to))
        # A change to a change that is still waiting takes its place, so that a veto goes back to what was agreed.
        for waiting in play.state.open(Changed):
            is_same_word = waiting.new == old and (old or waiting.old == self.to)
            if is_same_word and (waiting.character, waiting.field) == (who.id, field):
                play.state.close(waiting)
                old = waiting.old
                break
        if old != self.to:
            asked = {"character": who.id, "seat": play.state.gm, "field": field, "old": old, "new": self.to}
            play.ask(Changed.model_validate(asked | {"text": _told(who.name, old, self.to)}))


class Approve(Answer[State, Changed]):
    """Let the change stand."""

    topic = "Characters"
    rules = ["RIV-20"]

    def answer(self, play: Play[State], question: Changed) -> None:
        play.detail(f"The change to {asked_of(play).name} stands.")


class Veto(Answer[State, Changed]):
    """Refuse the change, and put things back as they were."""

    topic = "Characters"
    rules = ["RIV-20"]

    def answer(self, play: Play[State], question: Changed) -> None:
        _swap(getattr(asked_of(play).sheet, question.field), question.new, question.old)
        play.ruling(f"{play.seat.name} refuses the change to {asked_of(play).name}")
