"""Keeping things from the players, and showing them."""

from collections.abc import Iterator
from typing import Annotated

from pydantic import Field

from hijinks.engine.model import Id
from hijinks.engine.moves.planning import Preparing
from hijinks.engine.params import Choice, Named, Pick, Prose
from hijinks.engine.play import Play
from hijinks.engine.prepared import LONGEST_CLOCK, Handout, Prepared, shelve
from hijinks.engine.view import View


def _things(*hidden: bool) -> Pick:
    def choices(view: View) -> Iterator[Choice]:
        for shelf in view.state.shelves():
            for thing in shelf.values():
                if thing.hidden in hidden:
                    yield Choice(thing.id, thing.name, group=thing.sort)

    return Pick(choices)


def _shelf_of(view: View, id: Id) -> dict[Id, Prepared]:
    return next(shelf for shelf in view.state.shelves() if id in shelf)


def _is_known(view: View, id: Id) -> bool:
    """Something that is not hidden may still lie inside something that is."""
    return any(id in shelf for shelf in view.state.without_secrets().shelves())


class WriteSecret(Preparing):
    """Write down a secret, a person, a clue or a clock that only you can see until you reveal it."""

    verb = "secret"
    label = "Write a secret"

    name: str
    clock: Annotated[int, Named()] = Field(0, ge=0, le=LONGEST_CLOCK, description="To make it a clock, its ticks")
    text: Prose = ""

    def apply(self, play: Play) -> None:
        shelve(play, play.state.handouts, Handout(name=self.name, text=self.text, clock=self.clock))
        play.detail(f"A secret is written down: {self.name}.", secret=True)


class Reveal(Preparing):
    """Show the players something that you prepared."""

    what: Annotated[Id, _things(True)] = Field(title="Secret")

    def apply(self, play: Play) -> None:
        _shelf_of(play, self.what)[self.what].reveal(play)


class Hide(Preparing):
    """Take something out of the players' sight again."""

    what: Annotated[Id, _things(False)] = Field(title="Thing on show")

    def apply(self, play: Play) -> None:
        thing = _shelf_of(play, self.what)[self.what]
        play.detail(f"{thing.name} is put out of sight.", secret=not _is_known(play, thing.id))
        thing.hidden = True


class Discard(Preparing):
    """Take something off the table for good. Undo brings it back."""

    what: Annotated[Id, _things(True, False)] = Field(title="Prepared thing")

    def apply(self, play: Play) -> None:
        known = _is_known(play, self.what)
        thing = _shelf_of(play, self.what).pop(self.what)
        play.detail(f"{thing.name} is taken off the table.", secret=not known)
        thing.discarded(play)


def _running_clocks(view: View) -> Iterator[Choice]:
    return (Choice(each.id, each.name) for each in view.state.handouts.values() if each.ticks < each.clock)


class Tick(Preparing):
    """Move a clock on by one."""

    clock: Annotated[Id, Pick(_running_clocks)]

    def apply(self, play: Play) -> None:
        clock = play.state.handouts[self.clock]
        clock.ticks += 1
        full = ", and is full" if clock.ticks == clock.clock else ""
        play.tell(f"“{clock.name}” ticks to {clock.ticks} of {clock.clock}{full}.", secret=clock.hidden)
