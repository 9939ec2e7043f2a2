"""Who is at the table, and how they roll."""

from collections.abc import Iterator
from typing import Annotated, Literal

from pydantic import Field

from hijinks.engine import Choice, Id, Pick, View, Who
from hijinks.engine.room import Room
from hijinks.engine.words import fold
from hijinks.errors import Refusal
from hijinks.tables.table_play import TableMove, TablePlay
from hijinks.text import printable

LONGEST_NAME = 40


def free_name(room: Room | None, typed: str, seat: Id | None = None) -> str:
    """A tidied name that nobody else at the table has."""
    name = " ".join(printable(typed).split())
    if not 0 < len(name) <= LONGEST_NAME:
        raise Refusal(f"Give a name of 1 to {LONGEST_NAME} characters.")
    if room and any(fold(other.name) == fold(name) and other.id != seat for other in room.seats.values()):
        raise Refusal(
            f"Someone here is already called {name}. Pick another name or, if it is you, ask for your seat's link."
        )
    return name


class Dice(TableMove):
    """Choose who rolls for you: the table, or you with real dice, typing in the faces."""

    label = "Real or table dice"

    kind: Literal["real", "table"]

    def at_table(self, play: TablePlay) -> None:
        play.draft_room().seats[play.seat.id].real_dice = self.kind == "real"
        play.detail(f"{play.seat.name} rolls {'real dice' if self.kind == 'real' else 'with the table’s dice'}.")
        _go_on_without_waiting(play)


def _seats(view: View, away: bool) -> Iterator[Choice]:
    for seat in view.players:
        if seat.away == away and (view.is_gm or view.is_owner or seat.id == view.seat.id):
            yield Choice(seat.id, seat.name)


class Away(TableMove):
    """Mark a player as away. Questions to the whole group skip them, and the GM can answer the rest."""

    label = "Mark as away"

    player: Annotated[Id, Pick(lambda view: _seats(view, away=False))]

    def at_table(self, play: TablePlay) -> None:
        seat = play.draft_room().seats[self.player]
        seat.away = True
        play.detail(
            f"{seat.name} is away." if seat.id == play.seat.id else f"{play.seat.name} marks {seat.name} as away."
        )
        _go_on_without_waiting(play)


class Back(TableMove):
    """Mark a player as back at the table."""

    label = "Mark as back"

    player: Annotated[Id, Pick(lambda view: _seats(view, away=True))]

    def at_table(self, play: TablePlay) -> None:
        seat = play.draft_room().seats[self.player]
        seat.away = False
        play.detail(f"{seat.name} is back.")


class Rename(TableMove):
    """Change the name on your seat."""

    verb = "call-me"
    label = "Change your name"

    name: str = Field(max_length=LONGEST_NAME)

    def at_table(self, play: TablePlay) -> None:
        name = free_name(play.room, self.name, play.seat.id)
        play.detail(f"{play.seat.name} is now called {name}.")
        play.draft_room().seats[play.seat.id].name = name


def _removable(view: View) -> Iterator[Choice]:
    for seat in view.room.seats.values():
        if seat.id != view.room.owner:
            running = f"{seat.name} is the {view.game.gm_title}, and cannot be removed now."
            yield Choice(seat.id, seat.name, refusal=running if seat.id == view.state.gm else None)


class RemoveSeat(TableMove):
    """Remove a seat. Its link stops working, and its characters can be claimed again."""

    label = "Remove a seat"
    who = Who.OWNER

    seat: Annotated[Id, Pick(_removable)]

    def at_table(self, play: TablePlay) -> None:
        play.detail(f"{play.seat.name} removes {play.draft_room().seats.pop(self.seat).name}'s seat.")


def _go_on_without_waiting(play: TablePlay) -> None:
    if not play.room.paused:
        play.draft_state()
        play.settle()
