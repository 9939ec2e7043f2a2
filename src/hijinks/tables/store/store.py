"""Saving and reading tables, written once for both databases."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from pathlib import Path
from time import time
from typing import NamedTuple

from hijinks.engine import Id
from hijinks.errors import NotFound, Refusal
from hijinks.tables.entry import Change, Entry, Snapshot
from hijinks.tables.store import revoked
from hijinks.tables.store.bulk import Claim, add_table
from hijinks.tables.store.database import Database, Transaction
from hijinks.tables.store.failures import Damaged, NoSuchTable, RolledBack
from hijinks.tables.store.passages import EVERYONE, patterns
from hijinks.tables.store.rows import add_entries, advance, amend, parsed, parts_of, receipt_of, storable, update_table
from hijinks.tables.store.schema import migrate
from hijinks.tables.store.sqlite import SQLite

MOST_TABLES = 10_000

_PAGE = 100
_LARGEST_SEQ = 2**62


class Listing(NamedTuple):
    id: Id
    name: str
    game: str
    played_at: float
    seq: int


class Head(NamedTuple):
    """How far a table has got: its newest entry, and how often tokens have been revoked."""

    seq: int
    revocations: int
    life: int
    """Changes when the table is purged and restored, after which its entries' numbers are used again."""


class Store:
    """Safe to use from several threads and processes. To everything but listing, a deleted table is not found."""

    def __init__(self, place: Path | Database | None = None) -> None:
        """A path is a SQLite file. With no place, the tables last only as long as the process."""
        self.db: Database = SQLite(place) if place is None or isinstance(place, Path) else place
        try:
            migrate(self.db)
        except BaseException:
            self.close()
            raise

    def close(self) -> None:
        self.db.close()

    def check(self) -> None:
        """Raise `StorageError` unless the database answers."""
        self.db.rows("SELECT 1 FROM tables LIMIT 1")

    def check_writing(self) -> None:
        """Raise `StorageError` unless a move could be saved."""
        with self.db.writing() as transaction:
            transaction.run("UPDATE hijinks SET value = value WHERE name = 'format'")

    def tables(self, *, deleted: bool = False) -> list[Listing]:
        """The most recently played first."""
        which = "deleted_at IS NOT NULL" if deleted else "deleted_at IS NULL"
        rows = self.db.rows(f"SELECT id, name, game, played_at, seq FROM tables WHERE {which} ORDER BY played_at DESC")
        return [Listing(*row) for row in rows]

    def count(self) -> int:
        return int(self.db.rows("SELECT count(*) FROM tables WHERE deleted_at IS NULL")[0][0])

    def heads(self, tables: Collection[Id]) -> dict[Id, Head]:
        marks = ", ".join("?" * len(tables))
        query = f"SELECT id, seq, revocations, life FROM tables WHERE id IN ({marks}) AND deleted_at IS NULL"
        return {id: Head(*head) for id, *head in self.db.rows(query, list(tables))} if tables else {}

    def life(self, table: Id) -> int:
        if not (head := self.heads([storable(table)]).get(table)):
            raise NoSuchTable
        return head.life

    def news(self, table: Id, life: int, after: int) -> list[Entry]:
        """The entries that follow on from one that was read in this life."""
        entries = list(self.entries(table, after))
        if (head := self.heads([table]).get(table)) and head.life != life:
            raise RolledBack
        return entries if head else []

    def create(self, table: Id, snapshot: Snapshot, entries: Iterable[Entry]) -> None:
        """Save a new table, whose entries are numbered from 1 to that of its snapshot."""
        if self.count() >= MOST_TABLES:
            raise Refusal(f"This server is full: it has {MOST_TABLES:,} tables. Delete one first.")
        listing = (table, snapshot.room["name"], None, None, snapshot.game, snapshot.seq, time())
        add_table(self.db, listing, parts_of(table, snapshot, entries))

    def delete(self, table: Id) -> None:
        """Put a table out of reach, keeping all of it for `undelete`."""
        with self.db.writing() as transaction:
            update_table(transaction, table, "deleted_at = ?", time())
            transaction.announce([table])

    def undelete(self, table: Id) -> None:
        with self.db.writing() as transaction:
            _take_deleted(transaction, "UPDATE tables SET deleted_at = NULL", table)

    def purge(self, table: Id) -> None:
        """Destroy a deleted table for good."""
        claim = Claim(self.db, table)
        with self.db.writing() as transaction:
            _take_deleted(transaction, "DELETE FROM tables", table)
            claim.take(transaction)
        claim.destroy()

    def append(
        self, changes: Sequence[Change], *, announce_here: bool = True, committing: Callable[[], object] = lambda: None
    ) -> None:
        """Save all of the changes or none. `committing` is called when only the wait for the disk is left."""
        erased = False
        with self.db.writing() as transaction:
            # In one order everywhere, so that two servers never each hold a table that the other wants.
            for change in sorted(changes, key=lambda change: change.table):
                advance(transaction, change)
                if change.amended:
                    erased |= amend(transaction, change.table, change.amended)
                for seat in change.entry.seats_removed:
                    revoked.record_seat(transaction, change.table, seat)
                if change.snapshot:
                    values = (change.snapshot.model_dump_json(), change.table)
                    transaction.run("UPDATE snapshots SET body = ? WHERE table_id = ?", values)
            add_entries(transaction, changes)
            transaction.announce([change.table for change in changes], here=announce_here)
            committing()
        if erased:
            self.db.scrub()

    def snapshot(self, table: Id) -> Snapshot:
        query = "SELECT body FROM tables LEFT JOIN snapshots ON table_id = id WHERE id = ? AND deleted_at IS NULL"
        for (body,) in self.db.rows(query, [storable(table)]):
            return parsed(Snapshot, body or "", table, "its saved state")
        raise NoSuchTable

    def receipt(self, table: Id, seat: Id, key: str) -> tuple[int, str] | None:
        """The entry that a key was played as, and the digest of its command."""
        query = "SELECT seq, digest FROM entries WHERE table_id = ? AND receipt = ?"
        return next(iter(self.db.rows(query, (table, receipt_of(seat, key)))), None)

    def entry(self, table: Id, seq: int) -> Entry | None:
        rows = self.db.rows("SELECT body FROM entries WHERE table_id = ? AND seq = ?", (table, _bounded(seq)))
        return parsed(Entry, rows[0][0], table, f"entry {seq}") if rows else None

    def entries(self, table: Id, after: int = 0, seat: Id | None = None) -> Iterator[Entry]:
        """Oldest first, read as they are needed. With a `seat`, only those that tell it something."""
        for expected, entry in enumerate(self._pages(table, after, "seq > ?", "seq", seat), max(after, 0) + 1):
            if seat is None and entry.seq != expected:
                raise Damaged(table, f"entry {expected} is missing")
            yield entry

    def entries_before(self, table: Id, before: int, seat: Id | None = None, containing: str = "") -> Iterator[Entry]:
        """Newest first. With a `seat`, only those that tell it something with every word of `containing` in it."""
        return self._pages(table, before, "seq < ?", "seq DESC", seat, patterns(containing))

    def secrets(self, table: Id, seat: Id, most: int) -> Iterator[Entry]:
        """The last entries that tell a seat more than they tell everyone, oldest first."""
        told = "SELECT seq FROM passages WHERE table_id = ? AND reader = ? ORDER BY seq DESC LIMIT ?"
        query = f"SELECT seq, body FROM entries WHERE table_id = ? AND seq IN ({told}) ORDER BY seq"
        rows = self.db.rows(query, (table, table, seat, most))
        return (parsed(Entry, body, table, f"entry {seq}") for seq, body in rows)

    def _pages(
        self, table: Id, edge: int, beyond: str, order: str, seat: Id | None, like: Sequence[str] = ()
    ) -> Iterator[Entry]:
        page = f"ORDER BY {order} LIMIT {_PAGE}"
        if seat is not None:
            words = r" AND words LIKE ? ESCAPE '\'" * len(like)
            told = f"(SELECT seq FROM passages WHERE table_id = ? AND reader = ? AND {beyond}{words} {page})"
            beyond = f"seq IN (SELECT seq FROM {told} AS everyone UNION SELECT seq FROM {told} AS seat)"
        query = f"SELECT seq, body FROM entries WHERE table_id = ? AND {beyond} {page}"
        edge = _bounded(edge)
        while True:
            values = [edge] if seat is None else [table, EVERYONE, edge, *like, table, seat, edge, *like]
            rows = self.db.rows(query, [table, *values])
            for edge, body in rows:
                yield parsed(Entry, body, table, f"entry {edge}")
            if len(rows) < _PAGE:
                return


def _take_deleted(transaction: Transaction, statement: str, table: Id) -> None:
    if not transaction.run(f"{statement} WHERE id = ? AND deleted_at IS NOT NULL", [storable(table)]):
        raise NotFound("There is no such deleted table here.")


def _bounded(seq: int) -> int:
    return max(0, min(seq, _LARGEST_SEQ))
