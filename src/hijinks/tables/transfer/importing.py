"""Reading an exported table, as a new table with new links. It opens only once all of it has been checked."""

import io
import json
import re
import secrets
from collections.abc import Iterator
from itertools import chain, count
from typing import IO, NamedTuple

from pydantic import ValidationError

from hijinks.engine import Id
from hijinks.errors import Refusal
from hijinks.tables.access import Access
from hijinks.tables.entry import Entry, Snapshot
from hijinks.tables.position import Position
from hijinks.tables.standing import UNFIT
from hijinks.tables.store import Store
from hijinks.tables.transfer.header import check_header
from hijinks.tables.transfer.soundness import Damage, check_entries, check_room, check_state
from hijinks.tables.upgrades import game_of, upgrade
from hijinks.text import printable

LONGEST_LINE = 8_000_000


_ESCAPE = re.compile(r"(?:\\u[0-9a-fA-F]{4})+|\\[\\bfr]")


class SeatToken(NamedTuple):
    seat: Id
    name: str
    token: str


class Imported(NamedTuple):
    id: Id
    name: str
    invite: str
    seats: list[SeatToken]
    """For each person, the owner first."""

    def link(self, address: str, seat: SeatToken) -> str:
        return f"{address.rstrip('/')}/t/{self.id}#token={seat.token}"


def import_table(store: Store, file: IO[bytes]) -> Imported:
    lines = _lines(file)
    check_header(next(lines, (1, ""))[1])
    snapshot = _parsed(Snapshot, *next(lines, (2, "")))
    position, upgrades = _position(snapshot)
    entries = check_entries((_parsed(Entry, *line) for line in lines), snapshot)
    id = secrets.token_hex(6)
    store.create(id, position.snapshot(), chain(entries, upgrades))
    access, room = Access(store), position.room
    people = sorted((seat for seat in room.seats.values() if seat.kind == "person"), key=lambda s: s.id != room.owner)
    tokens = [SeatToken(seat.id, seat.name, access.issue_token(id, seat.id)) for seat in people]
    return Imported(id, room.name, access.invite(id), tokens)


def _position(snapshot: Snapshot) -> tuple[Position, list[Entry]]:
    """Where the table stands, and the entry that upgraded it if it needed one."""
    game = game_of(snapshot)
    try:
        position = Position.of(game, snapshot)
        check_room(position)
        upgrades = [upgrade(position, snapshot.version)] if snapshot.version < game.version else []
        position = position.after(*upgrades) if upgrades else position
        check_state(position)
    except ValidationError as invalid:
        raise Damage(f"its table does not fit {game.title}{_place(invalid)}") from None
    except (*UNFIT, AssertionError, ArithmeticError, StopIteration):
        raise Damage(f"its table does not fit {game.title}") from None
    return position, upgrades


def _lines(file: IO[bytes]) -> Iterator[tuple[int, str]]:
    """Each line that is not blank, with its number."""
    encoding = json.detect_encoding(file.read(4))
    file.seek(0)
    text = io.TextIOWrapper(file, encoding)
    for number in count(1):
        try:
            line = text.readline(LONGEST_LINE + 1)
        except UnicodeError:
            raise Refusal("This is not a text file in UTF-8, as an exported table is.") from None
        if not line:
            return
        if len(line) > LONGEST_LINE:
            raise Refusal(f"Line {number} is too long: an exported table's hold up to {LONGEST_LINE:,} characters.")
        if line := line.strip():
            yield number, line


def _parsed[Saved: (Entry, Snapshot)](kind: type[Saved], number: int, line: str) -> Saved:
    try:
        return kind.model_validate_json(_ESCAPE.sub(_printable_escape, printable(line)))
    except ValidationError as invalid:
        raise Damage(f"line {number} cannot be read{_place(invalid)}") from None


def _printable_escape(escape: re.Match[str]) -> str:
    """A file may not bring in the control characters that a move could not."""
    return json.dumps(printable(json.loads(f'"{escape[0]}"')))[1:-1]


def _place(invalid: ValidationError) -> str:
    place = ".".join(map(str, invalid.errors(include_input=False)[0]["loc"]))[:80]
    return f" at “{place}”" if place else ""
