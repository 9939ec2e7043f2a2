"""One table: every move, from every front end, is checked, played and saved here."""

from collections.abc import Callable, Iterator, Mapping
from hashlib import sha256
from itertools import islice
from secrets import token_hex
from time import time
from typing import Literal

from hijinks.dice import DiceSource, RandomDice
from hijinks.engine import Command, Forecast, Game, Id, Line, house_rules
from hijinks.engine.gate import perform
from hijinks.engine.room import Room, Seat
from hijinks.errors import Refusal, Stale
from hijinks.tables.catalogue import load_game
from hijinks.tables.entry import Change, Entry, Receipt, SeenEntry
from hijinks.tables.moves.seating import free_name
from hijinks.tables.position import Position, gate_of
from hijinks.tables.standing import UNFIT, Standing
from hijinks.tables.store import Damaged, Overtaken, Store
from hijinks.tables.table_play import TablePlay
from hijinks.tables.upgrades import current_snapshot
from hijinks.text import printable

MOST_SEATS = 100
LONGEST_TABLE_NAME = 100
ENTRIES_BETWEEN_SNAPSHOTS = 50
PAGE = 100
OWNER = "s1"


class Table:
    """Memory never runs ahead of the disk: `position` moves on only once an entry is saved."""

    def __init__(self, store: Store, id: Id, dice: DiceSource | None = None) -> None:
        self.store = store
        self.id = id
        self.dice = dice or RandomDice()
        self.life = store.life(id)
        self.position = self._read(self.life)
        self.game = self.position.game
        self.gate = gate_of(self.game)

    @classmethod
    def create(
        cls,
        store: Store,
        game: Game,
        name: str,
        *,
        owner: str = "",
        rules: Mapping[str, object] | None = None,
        dice: DiceSource | None = None,
    ) -> Table:
        """A new table, whose owner begins as its GM."""
        name = " ".join(printable(name).split())
        if not 0 < len(name) <= LONGEST_TABLE_NAME:
            raise Refusal(f"Give the table a name of 1 to {LONGEST_TABLE_NAME} characters.")
        seat = Seat(id=OWNER, name=free_name(None, owner or game.owner_name))
        state = game.state(gm=OWNER, rules=house_rules.changed(game.house_rules(), rules or {}))
        room = Room(name=name, owner=OWNER, seats={OWNER: seat})
        position = Position(1, room, Standing.of(game, state.model_dump(mode="json")))
        opening = Line(text=f"{seat.name} opens the table “{name}”.", kind="detail")
        id = token_hex(6)
        store.create(id, position.snapshot(), [Entry(seq=1, at=time(), verb="open", seat=OWNER, lines=[opening])])
        return cls(store, id, dice)

    def catch_up(self) -> list[Entry]:
        """Take in what other processes have written."""
        if entries := self.store.news(self.id, self.life, self.position.seq):
            self.position = self.position.after(*entries)
        return entries

    def follow_rollback(self) -> int:
        """Start again from the database, if the table has been restored there. Gives its newest entry's number."""
        if (life := self.store.life(self.id)) != self.life:
            self.position, self.life = self._read(life), life
        return self.position.seq

    def play(self, seat: Id, command: str | Command, key: str | None = None) -> int:
        """Make a move, and give its entry's number once it is saved."""
        return self.commit(lambda: self.prepare(seat, command, key))

    def join(self, name: str, kind: Literal["person", "bot", "screen"] = "person") -> Id:
        return seat_made_by(self.commit(lambda: self.prepare_seat(name, kind)))

    def announce(self, seat: Id, text: str) -> int:
        """Log something done outside the game that everyone should know of, such as an export."""
        return self.commit(lambda: self.prepare_notice(seat, text))

    def commit(self, prepare: Callable[[], Change | int]) -> int:
        """Save a change. If another writer gets there first, prepare it again from where they left the table."""
        while True:
            self.catch_up()
            if isinstance(change := prepare(), int):
                return change
            try:
                self.store.append([change])
            except Overtaken:
                continue
            self.accept(change)
            return change.entry.seq

    def accept(self, change: Change) -> None:
        """Move on, now that a change is saved."""
        self.position = change.position or self.position.after(change.entry)

    def prepare(self, seat: Id, line: str | Command, key: str | None = None) -> Change | int:
        """What a move would write or, if its key has been played already, the number of that entry."""
        play = self._begin(seat)
        receipt = Receipt(seat, key, sha256(str(line).encode(errors="replace")).hexdigest()[:32]) if key else None
        if receipt and (earlier := self.store.receipt(self.id, seat, receipt.key)):
            seq, digest = earlier
            if digest != receipt.digest:
                raise Stale("That key was already used for another command.")
            return seq
        command = self.gate.parse(line)
        if self.gate.find(command.verb).in_game:
            play.draft_state()
        offer = self.gate.admit(self.position.view(seat, play.state.known_to(seat)), command)
        move = offer.bind(command.args)
        perform(offer, move, play)
        return self._change(play, move.verb, in_game=move.in_game, receipt=receipt)

    def prepare_seat(self, name: str, kind: Literal["person", "bot", "screen"] = "person") -> Change:
        play = self._begin(self.position.room.owner)
        room = play.draft_room()
        if len(room.seats) >= MOST_SEATS:
            raise Refusal(f"This table is full: it has {MOST_SEATS} seats.")
        play.seat = Seat(id=seat_made_by(play.entry), name=free_name(room, name), kind=kind)
        room.seats[play.seat.id] = play.seat
        play.detail(f"{play.seat.name} joins the table.")
        return self._change(play, "join")

    def prepare_notice(self, seat: Id, text: str) -> Change:
        play = self._begin(seat)
        play.detail(text)
        return self._change(play, "notice")

    def forecast(self, seat: Id, command: str | Command) -> Forecast | None:
        return self.gate.forecast(self.position.view(seat), command)

    def log(self, seat: Id, after: int = 0, most: int = PAGE) -> list[SeenEntry]:
        """The next entries that a seat may see, oldest first."""
        return list(islice(_seen(self.store.entries(self.id, after, seat), seat), most))

    def recent(self, seat: Id, before: int | None = None, most: int = PAGE) -> list[SeenEntry]:
        """The last entries that a seat may see before a point, oldest first."""
        entries = self.store.entries_before(self.id, before or self.position.seq + 1, seat)
        return list(islice(_seen(entries, seat), most))[::-1]

    def secrets(self, seat: Id, most: int) -> list[SeenEntry]:
        """The last entries that told a seat more than they told everyone, oldest first."""
        return list(_seen(self.store.secrets(self.id, seat, most), seat))

    def _read(self, life: int) -> Position:
        try:
            snapshot = current_snapshot(self.store, self.id, life)
            saved = Position.of(load_game(snapshot.game), snapshot)
            position = saved.after(*self.store.news(self.id, life, snapshot.seq))
            with position.standing.lent() as state:
                position.view(position.room.owner, state)
        except UNFIT as error:
            raise Damaged(self.id, "its entries do not fit its saved state") from error
        return position

    def _begin(self, seat: Id) -> TablePlay:
        return TablePlay(self.position, seat, self.dice, lambda seq: self.store.entry(self.id, seq))

    def _change(self, play: TablePlay, verb: str, *, in_game: bool = False, receipt: Receipt | None = None) -> Change:
        entry = play.to_entry(verb, in_game=in_game)
        position = self.position.after(entry, standing=play.standing)
        snapshot = None if entry.seq % ENTRIES_BETWEEN_SNAPSHOTS else position.snapshot()
        return Change(self.id, self.life, entry, receipt, play.amended, snapshot, position)


def seat_made_by(entry: int) -> Id:
    return f"s{entry}"


def _seen(entries: Iterator[Entry], seat: Id) -> Iterator[SeenEntry]:
    return filter(None, (entry.seen_by(seat) for entry in entries))
