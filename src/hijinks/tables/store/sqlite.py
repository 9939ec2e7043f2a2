"""SQLite: one connection that writes, and as many as are needed that read."""

import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from shutil import disk_usage
from threading import Event, Lock
from time import monotonic, sleep

from hijinks.engine import Id
from hijinks.errors import StorageError
from hijinks.tables.store.database import DAMAGED, FULL, LOCK_WAIT_SECONDS, LOCKED, READ_ONLY, Row, Values

POLL_SECONDS = 0.05
CACHE_KB = 256  # for each connection; the system caches the file anyway
SPARE_BYTES = 20_000_000
_COMMITS_BETWEEN_CHECKPOINTS = 80  # SQLite's own comes about every 150, in the middle of a commit
_SCRUB_WAIT_MS = 20

_GONE = "The database has been removed or replaced while in use, so nothing was saved. Start Hijinks again."
_PERMISSIONS = "Let Hijinks read and write it, its folder, and any -wal and -shm files beside it, and start again."
_CAUSES = {
    sqlite3.SQLITE_FULL: FULL,
    sqlite3.SQLITE_READONLY: f"{READ_ONLY} {_PERMISSIONS}",
    sqlite3.SQLITE_CANTOPEN: f"The database cannot be opened: it may be read-only or out of reach. {_PERMISSIONS}",
    sqlite3.SQLITE_IOERR: "The disk that holds the tables failed to read or write. See whether it is full.",
    sqlite3.SQLITE_BUSY: LOCKED,
    sqlite3.SQLITE_CORRUPT: DAMAGED,
    sqlite3.SQLITE_NOTADB: DAMAGED,
}


def _code(error: sqlite3.Error) -> int:
    """The primary result code. Errors raised by Python's driver have none."""
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def explained(error: sqlite3.Error) -> StorageError:
    return StorageError(_CAUSES.get(_code(error), f"The database failed: {error}."))


class _Transaction:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection = connection
        self.announced: list[Id] = []

    def rows(self, statement: str, values: Values = ()) -> list[Row]:
        return self._connection.execute(statement, values).fetchall()

    def stream(self, statement: str, values: Values = ()) -> Iterator[Row]:
        return self._connection.execute(statement, values)

    def run(self, statement: str, values: Values = ()) -> int:
        return self._connection.execute(statement, values).rowcount

    def run_many(self, statement: str, rows: Iterable[Values]) -> None:
        self._connection.executemany(statement, rows)

    def announce(self, tables: Sequence[Id], *, here: bool = True) -> None:
        # Other processes need no telling: they notice every commit.
        if here:
            self.announced += tables


class SQLite:
    clustered = "WITHOUT ROWID"
    find_table = "SELECT 1 FROM sqlite_master WHERE name = ?"

    def __init__(self, path: Path | None = None) -> None:
        """With no path, the database lasts only as long as the process."""
        self._path = path
        self._lock = Lock()
        self._idle_readers: list[sqlite3.Connection] = []
        self._tidyings = 0
        self._is_scrub_due = False
        self._watchers: list[SimpleQueue[Id]] = []
        try:
            self._writer = self._connect()
        except sqlite3.Error as error:
            raise explained(error) from error
        self._file = self._file_now()

    def _file_now(self) -> int | None:
        """Which file the path leads to. SQLite would go on saving to one that has been removed."""
        try:
            return self._path.stat().st_ino if self._path else None
        except OSError:
            return None

    def _connect(self) -> sqlite3.Connection:
        connection = sqlite3.connect(
            self._path or ":memory:", timeout=LOCK_WAIT_SECONDS, isolation_level=None, check_same_thread=False
        )
        # Without `fullfsync`, macOS leaves a commit in the drive's cache.
        connection.executescript("PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA secure_delete = ON")
        connection.execute(f"PRAGMA cache_size = -{CACHE_KB}")
        return connection

    @contextmanager
    def _connection(self, *, to_write: bool) -> Iterator[sqlite3.Connection]:
        if self._file_now() != self._file:
            raise StorageError(_GONE)
        try:
            if to_write or not self._path:
                with self._lock:
                    yield self._writer
                return
            try:
                reader = self._idle_readers.pop()
            except IndexError:
                reader = self._connect()
            try:
                yield reader
            finally:
                self._idle_readers.append(reader)
        except sqlite3.Error as error:
            raise explained(error) from error

    def rows(self, statement: str, values: Values = ()) -> list[Row]:
        with self._connection(to_write=False) as connection:
            return connection.execute(statement, values).fetchall()

    @contextmanager
    def reading(self) -> Iterator[_Transaction]:
        with self._connection(to_write=False) as connection, connection:
            connection.execute("BEGIN")
            yield _Transaction(connection)

    @contextmanager
    def writing(self) -> Iterator[_Transaction]:
        with self._connection(to_write=True) as connection, connection:
            connection.execute("BEGIN IMMEDIATE")
            yield (transaction := _Transaction(connection))
        for table in transaction.announced:
            for watcher in self._watchers:
                watcher.put(table)

    @contextmanager
    def migrating(self) -> Iterator[_Transaction]:
        with self._connection(to_write=True) as connection:
            _use_write_ahead_log(connection)
        with self.writing() as transaction:
            yield transaction

    def has_room_to_spare(self) -> bool:
        return not self._path or disk_usage(self._path.parent).free > SPARE_BYTES

    def tidy(self) -> None:
        self._tidyings += 1
        if self._tidyings % _COMMITS_BETWEEN_CHECKPOINTS == 0:
            self._checkpoint()

    def scrub(self) -> None:
        # `secure_delete` has blanked the newest pages; the older ones last until the log is emptied.
        self._is_scrub_due = True
        self._checkpoint()

    def _checkpoint(self) -> None:
        """Every table waits for this, so a long reader, such as a backup, puts a scrub off until the next."""
        with suppress(StorageError), self._connection(to_write=True) as connection:
            if not self._is_scrub_due:
                connection.execute("PRAGMA wal_checkpoint(PASSIVE)")
                return
            connection.execute(f"PRAGMA busy_timeout = {_SCRUB_WAIT_MS}")
            try:
                self._is_scrub_due = bool(connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0])
            finally:
                connection.execute(f"PRAGMA busy_timeout = {LOCK_WAIT_SECONDS * 1000}")

    def changes(self, stop: Event) -> Iterator[Id | None]:
        announced: SimpleQueue[Id] = SimpleQueue()
        self._watchers.append(announced)
        seen = None
        try:
            while not stop.is_set():
                before = seen
                # Asked of the writer, this changes only when another process commits.
                with suppress(StorageError), self._connection(to_write=True) as connection:
                    seen = connection.execute("PRAGMA data_version").fetchone()
                if seen != before:
                    yield None
                with suppress(Empty):
                    yield announced.get(timeout=POLL_SECONDS)
        finally:
            self._watchers.remove(announced)

    def close(self) -> None:
        with self._lock:
            for connection in [*self._idle_readers, self._writer]:
                connection.close()


def _use_write_ahead_log(connection: sqlite3.Connection) -> None:
    """The file remembers this. SQLite does not wait its turn to make the change, as it does for other writes."""
    deadline = monotonic() + LOCK_WAIT_SECONDS
    while True:
        try:
            connection.execute("PRAGMA journal_mode = WAL")
            return
        except sqlite3.OperationalError as error:
            if _code(error) != sqlite3.SQLITE_BUSY or monotonic() > deadline:
                raise
            sleep(POLL_SECONDS)
