"""What is saved: one entry for each move, and now and then a snapshot."""

from typing import NamedTuple

from pydantic import Field

from hijinks.engine.log import Line
from hijinks.engine.model import Id, Model
from hijinks.engine.view import Undoable
from hijinks.tables.patch import Json, Patch
lazy from hijinks.tables.position import Position


class Entry(Model):
    """The effects of a move, not its command, so that opening a table runs no rule."""

    seq: int
    at: float
    verb: str
    seat: Id | None = None
    lines: list[Line] = Field(default_factory=list)
    faces: list[tuple[int, int]] = Field(default_factory=list)
    """The sides and face of each die that the table rolled in the open."""
    room_patch: Patch = Field(default_factory=list)
    patch: Patch = Field(default_factory=list)
    reverse: Patch = Field(default_factory=list)
    rolled: bool = False
    can_be_undone: bool = False
    undo_next: Undoable | None = None
    """On a game move, the one that stood before it. On an undo, the one that stands after it."""
    resets_undo: bool = False
    amends: int | None = None
    """An earlier entry that this one undid or erased."""
    undone: bool = False

    @property
    def changes_the_table(self) -> bool:
        """False for talk, which adds only to the log."""
        return bool(self.patch or self.room_patch or self.resets_undo or self.can_be_undone)

    @property
    def seats_removed(self) -> list[Id]:
        return [path[1] for path, *value in self.room_patch if not value and path[:-1] == ["seats"]]

    def seen_by(self, seat: Id) -> SeenEntry | None:
        lines = [line for line in self.lines if line.is_for(seat)]
        return SeenEntry(self.seq, self.at, self.seat, self.verb, lines, self.undone, self.amends) if lines else None


class SeenEntry(NamedTuple):
    """All of an entry that may leave the server, for one seat."""

    seq: int
    at: float
    seat: Id | None
    verb: str
    lines: list[Line]
    undone: bool
    amends: int | None

    @property
    def text(self) -> str:
        return "\n".join(f"{line} (undone)" if self.undone else str(line) for line in self.lines)


class Snapshot(Model):
    """A table as it stood after entry `seq`. `version` is that of the game's state."""

    seq: int
    game: str
    version: int
    room: Json
    state: Json
    undoable: Undoable | None = None
    tally: dict[int, list[int]] = {}
    """By size of die, how often each face has come up."""


class Receipt(NamedTuple):
    """Makes a move safe to send twice. `digest` stands for the command, which is not kept."""

    seat: Id
    key: str
    digest: str


class Change(NamedTuple):
    """All that one move writes, in one transaction."""

    table: Id
    life: int
    entry: Entry
    receipt: Receipt | None = None
    amended: Entry | None = None
    snapshot: Snapshot | None = None
    position: Position | None = None
    """Where the entry leads, if that is known already. It is not saved."""
