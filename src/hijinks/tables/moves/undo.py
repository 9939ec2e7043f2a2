"""Taking back the newest game move."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Annotated

from pydantic import Field

from hijinks.engine import Id, Line, View
from hijinks.engine.state import AnyState
from hijinks.errors import Refusal, Stale
from hijinks.tables.entry import Entry
from hijinks.tables.table_play import TableMove, TablePlay
lazy from hijinks.tables.position import gate_of

EntryNumber = Annotated[int, Field(ge=1, le=2**31 - 1)]


class Undo(TableMove):
    """Take back the newest game move.

    A player may take back their own, if it rolled no dice. The GM and the table's owner may take back anything, step
    by step. Chat and notes are passed over, and undone rolls stay in the log, marked as undone. The words of a
    move that made a hidden thing public leave the players' log, though not a Discord channel.
    """

    entry: EntryNumber | None = Field(None, description="Undo only if this is still the newest move")

    @classmethod
    def why_not(cls, view: View) -> str | None:
        if view.is_gm or view.is_owner:
            return None if view.undoable else "There is nothing left to undo."
        if view.undoable is None:
            return f"The newest move is not yours. Ask the {view.game.gm_title} to undo it."
        return f"That move rolled dice. Ask the {view.game.gm_title} to undo it." if view.undoable.rolled else None

    def at_table(self, play: TablePlay) -> None:
        assert play.undoable
        if self.entry not in (None, play.undoable.entry):
            raise Stale("That is no longer the newest move, so nothing was undone.")
        target = play.read_entry(play.undoable.entry)
        assert target
        play.amended = target.model_copy(update={"undone": True})
        first = min(target.lines, key=lambda line: line.audience is not None, default=None)
        with play.take_back(target).lent() as restored:
            if restored.gm not in play.room.seats:
                raise Refusal(f"That cannot be undone: the {play.game.gm_title} of the time has left the table.")
            if first and first.audience is None and _hides_again(play.draft_state(), restored):
                play.amended.lines = [*_withdrawn(line, restored.gm) for line in target.lines]
                play.detail(f"{play.seat.name} takes back a move, and what it revealed is hidden again.")
            elif first:
                # The undo is told only to those who knew of the move.
                text = f"{play.seat.name} takes back {_named(target, play)}."
                play.lines.append(Line(text=text, kind="detail", audience=first.audience))


def _named(entry: Entry, view: View) -> str:
    """Not quoted, since its words may be erased later."""
    mover, move = view.room.seats.get(entry.seat or ""), gate_of(view.game).moves.get(entry.verb)
    if not (mover and move):
        return "a move"
    return f"“{move.label}”" if mover.id == view.seat.id else f"{mover.name}'s “{move.label}”"


def _withdrawn(line: Line, gm: Id) -> Iterator[Line]:
    """The faces of an open roll stay, but not whose they were."""
    yield line.kept_for(gm)
    if line.dice and line.audience is None:
        yield Line(text="A roll is made.", kind="detail", dice=[replace(die, label="") for die in line.dice])


def _hides_again(now: AnyState, restored: AnyState) -> bool:
    shown = {id for shelf in now.shelves() for id, thing in shelf.items() if not thing.hidden}
    return any(thing.hidden and id in shown for shelf in restored.shelves() for id, thing in shelf.items())
