"""A table at one moment. Positions never change: a move makes the next one."""

from dataclasses import dataclass, field
from functools import cache, cached_property
from typing import Any

from hijinks.engine import Game, GameState, Id, Offer, View
from hijinks.engine.gate import Gate
from hijinks.engine.moves import COMMON_MOVES
from hijinks.engine.room import Room
from hijinks.engine.view import Undoable
from hijinks.errors import Forbidden, Refusal
from hijinks.tables.entry import Entry, Snapshot
from hijinks.tables.moves import TABLE_MOVES
from hijinks.tables.patch import Json, Patch, patched

LARGEST_TALLIED_DIE = 20


@cache
def gate_of(game: Game) -> Gate:
    """Every move at a table of this game: its own first, replacing any common move with the same verb."""
    own = {move.verb for move in game.moves}
    return Gate([*game.moves, *(move for move in [*COMMON_MOVES, *TABLE_MOVES] if move.verb not in own)])


@dataclass(frozen=True, eq=False)
class Standing:
    """The game's state, as saved and as the rules see it. Shared by positions that only talk apart."""

    game: Game
    data: Json

    def draft(self) -> GameState[Any, Any]:
        return self.game.state.model_validate(self.data)

    def check_fit(self, patch: Patch) -> None:
        """An imported table's undo records come from outside, and one that does not fit must never be saved."""
        try:
            self.game.state.model_validate(patched(self.data, patch))
        except (LookupError, TypeError, ValueError, AttributeError):
            raise Refusal("That move cannot be undone: its record is damaged.") from None

    @cached_property
    def whole(self) -> GameState[Any, Any]:
        return self.draft()

    @cached_property
    def public(self) -> GameState[Any, Any]:
        return self.whole.without_secrets()


@dataclass(frozen=True, eq=False)
class Position:
    seq: int
    room: Room
    standing: Standing
    undoable: Undoable | None = None
    tally: dict[int, list[int]] = field(default_factory=dict)

    @classmethod
    def of(cls, game: Game, snapshot: Snapshot) -> "Position":
        room = Room.model_validate(snapshot.room)
        return cls(snapshot.seq, room, Standing(game, snapshot.state), snapshot.undoable, snapshot.tally)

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

    def view(self, seat_id: Id) -> View[Any]:
        if (seat := self.room.seats.get(seat_id)) is None:
            raise Forbidden("That seat is no longer at this table.")
        is_gm = seat_id == self.standing.data["gm"]
        state = self.standing.whole if is_gm else self.standing.public
        undoable = self.undoable
        if undoable and not (is_gm or seat_id in (undoable.seat, self.room.owner)):
            undoable = None
        return View(self.game, self.room, state, seat, undoable)

    def offers(self, seat_id: Id) -> list[Offer]:
        return gate_of(self.game).offers(self.view(seat_id))

    def after(self, entry: Entry) -> "Position":
        room, standing, undoable = self.room, self.standing, self.undoable
        if entry.room_patch:
            room = Room.model_validate(patched(room.model_dump(), entry.room_patch))
        if entry.patch:
            standing = Standing(self.game, patched(standing.data, entry.patch))
        if entry.can_be_undone:
            undoable = Undoable(entry.seq, entry.seat, entry.rolled)
        elif entry.resets_undo:
            undoable = entry.undo_next
        return Position(entry.seq, room, standing, undoable, self._tally_with(entry.faces))

    def _tally_with(self, faces: list[tuple[int, int]]) -> dict[int, list[int]]:
        tally = self.tally
        for sides, face in faces:
            if sides <= LARGEST_TALLIED_DIE:
                tally = tally | {sides: list(tally.get(sides, [0] * sides))}
                tally[sides][face - 1] += 1
        return tally
