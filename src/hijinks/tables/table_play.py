"""A move in progress at a saved table, where it can also reach the room and the log."""

from collections.abc import Callable, Sequence
from time import time
from typing import Any, ClassVar

from hijinks.dice import DiceSource, RolledDie
from hijinks.engine import Id, Line, Move, Play
from hijinks.engine.log import Kind
from hijinks.engine.room import Room
from hijinks.engine.state import AnyState
from hijinks.tables.entry import Entry
from hijinks.tables.patch import diff
from hijinks.tables.standing import Standing
lazy from hijinks.tables.position import Position


class TablePlay(Play[Any]):
    """Copies the state and the room only when asked to, so that chat costs nothing for the size of the game."""

    def __init__(
        self, position: Position, seat: Id, dice: DiceSource, read_entry: Callable[[int], Entry | None]
    ) -> None:
        self._saved = position.standing.unparsed()
        super().__init__(position.view(seat, self._saved.known_to(seat)), self._saved, position.seq + 1, time(), dice)
        self.read_entry = read_entry
        self.amended: Entry | None = None
        self.anonymous = False
        self.standing: Standing | None = None
        """Where the move leaves the state, once that is known."""
        self._position = position
        self._undoes: Entry | None = None

    def draft_state(self) -> AnyState:
        """The state, made safe to change."""
        if self.state is self._saved:
            self.state = self._position.standing.draft()
        state: AnyState = self.state
        return state

    def draft_room(self) -> Room:
        """The room, made safe to change."""
        if self.room is self._position.room:
            self.room = self.room.model_copy(deep=True)
        return self.room

    def take_back(self, entry: Entry) -> Standing:
        """Leave the state as it was before that entry."""
        self._undoes, self.standing = entry, self._position.standing.undone_by(entry.reverse)
        return self.standing

    def tell_only(self, seats: Sequence[Id], text: str, kind: Kind, dice: Sequence[RolledDie] = ()) -> None:
        self.lines.append(Line(text=text, kind=kind, dice=list(dice), audience=list(seats)))

    def to_entry(self, verb: str, *, in_game: bool) -> Entry:
        position = self._position
        entry = Entry(
            seq=self.entry,
            at=round(self.now, 3),
            verb=verb,
            seat=None if self.anonymous else self.seat.id,
            lines=self.lines,
            faces=[(die.sides, face) for die in self.open_dice if not die.real for face in die.faces],
            rolled=self.rolled,
            amends=self.amended.seq if self.amended else None,
        )
        if self.room is not position.room:
            entry.room_patch = diff(position.room.model_dump(), self.room.model_dump())
        if self._undoes:
            entry.patch, entry.undo_next, entry.resets_undo = self._undoes.reverse, self._undoes.undo_next, True
        elif self.state is not self._saved:
            entry.patch, entry.reverse, self.standing = position.standing.step_to(self.state)
            if in_game or entry.patch:
                entry.can_be_undone, entry.undo_next = True, position.undoable
        return entry


class TableMove(Move[Any]):
    """A move about the people or the log rather than the game."""

    topic = "Table"
    in_game = False
    anonymous: ClassVar[bool] = False
    """Its entry names no seat."""

    def apply(self, play: Play[Any]) -> None:
        assert isinstance(play, TablePlay)
        play.anonymous = self.anonymous
        self.at_table(play)

    def at_table(self, play: TablePlay) -> None:
        raise NotImplementedError
