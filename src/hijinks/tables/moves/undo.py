"""Taking back the newest game move."""

from typing import Annotated

from pydantic import Field

from hijinks.engine import Line, View
from hijinks.errors import Stale
from hijinks.tables.table_play import TableMove, TablePlay

EntryNumber = Annotated[int, Field(ge=1, le=2**31 - 1)]


class Undo(TableMove):
    """Take back the newest game move.

    A player may take back their own, if it rolled no dice. The GM and the table's owner may take back anything, step
    by step. Chat and notes are passed over, and undone rolls stay in the log, marked as undone.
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
        play.undoes = target
        play.amended = target.model_copy(update={"undone": True})
        # The undo is told only to those who knew of the move. A message may be erased later, so it is not quoted.
        if first := min(target.lines, key=lambda line: line.audience is not None, default=None):
            text = f"{play.seat.name} takes back" + (f": {first.text}" if target.reverse else " a message.")
            play.lines.append(Line(text=text, kind="detail", audience=first.audience))
