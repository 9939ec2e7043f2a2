"""Chat, whispers and private notes."""

from collections.abc import Iterator
from typing import Annotated

from pydantic import Field

from hijinks.engine import Choice, Id, Pick, Prose, View
from hijinks.engine.pickers import other_people
from hijinks.tables.table_play import TableMove, TablePlay


class Say(TableMove):
    """Say something to the whole table."""

    topic = "Talk"

    text: Prose

    def at_table(self, play: TablePlay) -> None:
        play.tell(f"{play.seat.name}: {self.text}", kind="chat")


def _listeners(view: View) -> Iterator[Choice]:
    return (person for person in other_people(view) if view.is_gm or person.value == view.state.gm)


class Whisper(TableMove):
    """Pass a message between the GM and one player. Nobody else sees it."""

    topic = "Talk"

    to: Annotated[Id, Pick(_listeners)] = Field(title="Listener")
    text: Prose

    def at_table(self, play: TablePlay) -> None:
        listener = play.room.seats[self.to]
        play.tell_only([play.seat.id, listener.id], f"{play.seat.name} to {listener.name}: {self.text}", "whisper")


class Note(TableMove):
    """Write a note that only you can read."""

    topic = "Talk"

    text: Prose

    def at_table(self, play: TablePlay) -> None:
        play.tell_only([play.seat.id], self.text, "note")
