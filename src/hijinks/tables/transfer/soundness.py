"""What must hold of an imported table, beyond the shape of each line."""

import re
from collections.abc import Iterable, Iterator

from hijinks.engine.view import Undoable
from hijinks.errors import Refusal
from hijinks.tables.entry import Entry, Snapshot
from hijinks.tables.moves.seating import LONGEST_NAME
from hijinks.tables.position import LARGEST_TALLIED_DIE, Position
from hijinks.tables.scribe import LARGEST_STATE_BYTES
from hijinks.tables.summary import summarize
from hijinks.tables.table import LONGEST_TABLE_NAME, MOST_SEATS, OWNER

MOST_ENTRIES = 1_000_000
LATEST_TIME = 2**33
LARGEST_COUNT = 2**40


class Damage(Refusal):
    def __init__(self, fault: str) -> None:
        super().__init__(f"This file is damaged: {fault}. Nothing was imported. Export the table again.")


def check_room(position: Position) -> None:
    room = position.room
    _require(0 < len(room.name) <= LONGEST_TABLE_NAME, "the table's name is missing or too long")
    _require(len(room.seats) <= MOST_SEATS, f"it has more than {MOST_SEATS} seats")
    for id, seat in room.seats.items():
        # A seat is named after the entry that made it, so that a later one cannot take its place.
        made = re.fullmatch("s([1-9][0-9]{0,9})", id)
        _require(id == seat.id and made and int(made[1]) <= position.seq, "a seat has the wrong id")
        _require(0 < len(seat.name) <= LONGEST_NAME, "a seat's name is missing or too long")
    _require(room.owner == OWNER and OWNER in room.seats and room.seats[OWNER].kind == "person", "it has no owner")
    for sides, counts in position.tally.items():
        fits = 0 < len(counts) == sides <= LARGEST_TALLIED_DIE and all(0 <= n <= LARGEST_COUNT for n in counts)
        _require(fits, "its tally of faces does not fit the dice")


def check_state(position: Position) -> None:
    """Also lists what each seat sees and may do, which raises if the parts of the state do not agree."""
    _require(position.standing.size <= LARGEST_STATE_BYTES, "its table holds more than any can")
    _require(position.standing.gm in position.room.seats, f"it has no {position.game.gm_title}")
    for seat in position.room.seats:
        summarize(position, seat)


def check_entries(entries: Iterable[Entry], snapshot: Snapshot) -> Iterator[Entry]:
    """Pass on the entries, so long as they are all there and undo can follow them."""
    _require(snapshot.version > 0 and snapshot.seq > 0, "it has no version or no entries")
    if snapshot.seq > MOST_ENTRIES:
        raise Refusal(f"This table is too long to import: it may have {MOST_ENTRIES:,} entries.")
    moves: set[Undoable | None] = {None}
    seq = 0
    for seq, entry in enumerate(entries, 1):
        _require(entry.seq == seq <= snapshot.seq, f"entry {seq} is missing or out of place")
        _require(0 <= entry.at <= LATEST_TIME, f"entry {seq} has an impossible time")
        refers_back = entry.undo_next in moves and (entry.amends is None or 0 < entry.amends < seq)
        _require(refers_back, f"entry {seq} refers to one that is not there")
        if entry.can_be_undone:
            moves.add(Undoable(seq, entry.seat, entry.rolled))
        yield entry
    _require(seq == snapshot.seq, f"it is cut short, after {seq:,} of its {snapshot.seq:,} entries")
    _require(snapshot.undoable in moves, "its newest move is not in its log")


def _require(holds: object, fault: str) -> None:
    if not holds:
        raise Damage(fault)
