"""Tables on disk."""

import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from hijinks.engine import Id
from hijinks.errors import NotFound
from hijinks.tables.entry import Change, Entry, Snapshot

_BATCH = 100
_SCHEMA = """
CREATE TABLE IF NOT EXISTS tables (id TEXT PRIMARY KEY, snapshot TEXT NOT NULL, invite TEXT);
CREATE TABLE IF NOT EXISTS entries (
    table_id TEXT NOT NULL, seq INTEGER NOT NULL, body TEXT NOT NULL, seat TEXT, key TEXT, digest TEXT,
    PRIMARY KEY (table_id, seq)
);
CREATE UNIQUE INDEX IF NOT EXISTS receipts ON entries (table_id, seat, key);
CREATE TABLE IF NOT EXISTS tokens (hash TEXT PRIMARY KEY, table_id TEXT NOT NULL, seat TEXT NOT NULL);
"""


class Overtaken(Exception):
    """Another writer saved an entry with that number first."""


class Store:
    def __init__(self, path: Path | None = None) -> None:
        """With no path, the tables last only as long as the process."""
        self.db = sqlite3.connect(path or ":memory:", check_same_thread=False)
        self.db.executescript(f"PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; {_SCHEMA}")

    def close(self) -> None:
        self.db.close()

    def create(self, table: Id, snapshot: Snapshot, entries: Iterable[Entry]) -> None:
        with self.db:
            self.db.execute("INSERT INTO tables (id, snapshot) VALUES (?, ?)", (table, snapshot.model_dump_json()))
            rows = ((table, entry.seq, _body(entry)) for entry in entries)
            self.db.executemany("INSERT INTO entries (table_id, seq, body) VALUES (?, ?, ?)", rows)

    def append(self, changes: Sequence[Change]) -> None:
        """Save all of the changes or none."""
        try:
            with self.db:
                for change in changes:
                    self._write(change)
        except sqlite3.IntegrityError:
            raise Overtaken from None

    def _write(self, change: Change) -> None:
        table, entry, receipt, amended, snapshot = change
        row = (table, entry.seq, _body(entry), *(receipt or (None, None, None)))
        self.db.execute("INSERT INTO entries VALUES (?, ?, ?, ?, ?, ?)", row)
        if amended:
            self.db.execute(
                "UPDATE entries SET body = ? WHERE table_id = ? AND seq = ?", (_body(amended), table, amended.seq)
            )
        if snapshot:
            self.db.execute("UPDATE tables SET snapshot = ? WHERE id = ?", (snapshot.model_dump_json(), table))

    def snapshot(self, table: Id) -> Snapshot:
        for (saved,) in self.db.execute("SELECT snapshot FROM tables WHERE id = ?", (table,)):
            return Snapshot.model_validate_json(saved)
        raise NotFound("There is no such table here.")

    def receipt(self, table: Id, seat: Id, key: str) -> tuple[int, str] | None:
        """The entry that a key was played as, and the digest of its command."""
        query = "SELECT seq, digest FROM entries WHERE table_id = ? AND seat = ? AND key = ?"
        found: tuple[int, str] | None = self.db.execute(query, (table, seat, key)).fetchone()
        return found

    def entry(self, table: Id, seq: int) -> Entry | None:
        row = self.db.execute("SELECT body FROM entries WHERE table_id = ? AND seq = ?", (table, seq)).fetchone()
        return Entry.model_validate_json(row[0]) if row else None

    def entries(self, table: Id, after: int = 0) -> Iterator[Entry]:
        """Oldest first, read as they are needed."""
        return self._pages(table, after, "seq > ? ORDER BY seq")

    def entries_before(self, table: Id, before: int) -> Iterator[Entry]:
        """Newest first, read as they are needed."""
        return self._pages(table, before, "seq < ? ORDER BY seq DESC")

    def _pages(self, table: Id, edge: int, beyond: str) -> Iterator[Entry]:
        query = f"SELECT seq, body FROM entries WHERE table_id = ? AND {beyond} LIMIT {_BATCH}"
        while rows := self.db.execute(query, (table, edge)).fetchall():
            yield from (Entry.model_validate_json(body) for _, body in rows)
            if len(rows) < _BATCH:
                return
            edge = rows[-1][0]


def _body(entry: Entry) -> str:
    return entry.model_dump_json(exclude_defaults=True)
