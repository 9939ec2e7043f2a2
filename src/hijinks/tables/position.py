"""A table at one moment. Positions never change: a move makes the next one."""

from dataclasses import dataclass, field
from functools import cache
from typing import Any

from hijinks.engine import Game, Id, Offer, View
from hijinks.engine.gate import Gate
from hijinks.engine.model import compacted
from hijinks.engine.moves import COMMON_MOVES
from hijinks.engine.room import Room
from hijinks.engine.state import AnyState
from hijinks.engine.view import Undoable
from hijinks.errors import Forbidden
from hijinks.tables.entry import Entry, Snapshot
from hijinks.tables.moves import TABLE_MOVES
from hijinks.tables.patch import Json, patched
from hijinks.tables.standing import Standing

LARGEST_TALLIED_DIE = 20


@cache
def gate_of(game: Game) -> Gate:
    """Every move at a table of this game: its own first, replacing any common move with the same verb."""
    own = {move.verb for move in game.moves}
    return Gate([*game.moves, *(move for move in [*COMMON_MOVES, *TABLE_MOVES] if move.verb not in own)])


@dataclass(frozen=True, eq=False)
class Position:
    seq: int
    room: Room
    standing: Standing
    undoable: Undoable | None = None
    tally: dict[int, list[int]] = field(default_factory=dict)

    @classmethod
    def of(cls, game: Game, snapshot: Snapshot) -> Position:
        room = _room_of(snapshot.room)
        return cls(snapshot.seq, room, Standing.of(game, snapshot.state), snapshot.undoable, snapshot.tally)

    @property
    def game(self) -> Game:
        return self.standing.game

    def snapshot(self) -> Snapshot:
        return Snapshot(
            seq=self.seq,
            game=self.game.name,
            version=self.game.version,
            room=self.room.model_dump(),
            state=self.standing.data,
            undoable=self.undoable,
            tally=self.tally,
        )

    def view(self, seat_id: Id, state: AnyState | None = None) -> View[Any]:
        """The table as a seat knows it. Give `state` to use a copy of your own, fit for that seat's eyes."""
        if (seat := self.room.seats.get(seat_id)) is None:
            raise Forbidden("That seat is no longer at this table.")
        is_gm = seat_id == self.standing.gm
        if state is None:
            state = self.standing.whole if is_gm else self.standing.public
        undoable = self.undoable
        if undoable and not (is_gm or seat_id in (undoable.seat, self.room.owner)):
            undoable = None
        return View(self.game, self.room, state, seat, undoable)

    def offers(self, seat_id: Id) -> list[Offer]:
        return gate_of(self.game).offers(self.view(seat_id))

    def after(self, *entries: Entry, standing: Standing | None = None) -> Position:
        """Give the `standing` that they lead to, if it is known."""
        seq, room, undoable, tally = self.seq, self.room, self.undoable, self.tally
        if patch := [*entry.room_patch for entry in entries]:
            room = _room_of(patched(room.model_dump(), patch))
        if not standing and (patch := [*entry.patch for entry in entries]):
            standing = self.standing.after(patch)
        for entry in entries:
            seq, tally = entry.seq, _tallied(tally, entry.faces)
            if entry.can_be_undone:
                undoable = Undoable(entry.seq, entry.seat, entry.rolled)
            elif entry.resets_undo:
                undoable = entry.undo_next
        return Position(seq, room, standing or self.standing, undoable, tally)


def _room_of(data: Json) -> Room:
    return compacted(Room.model_validate(data))


def _tallied(tally: dict[int, list[int]], faces: list[tuple[int, int]]) -> dict[int, list[int]]:
    for sides, face in faces:
        if sides <= LARGEST_TALLIED_DIE:
            tally = tally | {sides: list(tally.get(sides, [0] * sides))}
            tally[sides][face - 1] += 1
    return tally
