"""PostgreSQL: row locks order the moves of several servers, and LISTEN/NOTIFY tells each of the others'."""

import logging
import secrets
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from threading import Event

import psycopg
from psycopg import errors
from psycopg.conninfo import conninfo_to_dict, make_conninfo
from psycopg.pq import TransactionStatus

from hijinks.engine import Id
from hijinks.errors import Refusal, StorageError
from hijinks.tables.store.database import DAMAGED, FULL, LOCK_WAIT_SECONDS, LOCKED, READ_ONLY, Row, Values

log = logging.getLogger(__name__)

_WAKE_SECONDS = 0.25
_MIGRATION_LOCK = int.from_bytes(b"hijinks")
# A URL may override these. They make a silent network an error within seconds.
_DEFAULTS: dict[str, str | int | None] = {
    "application_name": "hijinks",
    "connect_timeout": 3,
    "keepalives_idle": 10,
    "keepalives_interval": 3,
    "tcp_user_timeout": 15_000,
}
# The second keeps a frozen server from holding a table; the third keeps acknowledged moves through a crash.
_SESSION = f"""
SET lock_timeout = '{LOCK_WAIT_SECONDS}s';
SET idle_in_transaction_session_timeout = '30s';
SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off'
"""
_CAUSES = {
    errors.DiskFull: FULL,
    errors.ReadOnlySqlTransaction: READ_ONLY,
    errors.LockNotAvailable: LOCKED,
    errors.DataCorrupted | errors.IndexCorrupted: DAMAGED,
    psycopg.OperationalError: "PostgreSQL cannot be reached. Try again in a moment.",
}

Connection = psycopg.Connection[Row]


def _explained(error: psycopg.Error) -> StorageError:
    known = (cause for kind, cause in _CAUSES.items() if isinstance(error, kind))
    return StorageError(next(known, f"The database failed: {error.diag.message_primary or error}."))


def _marked(statement: str) -> bytes:
    return statement.replace("?", "%s").encode()


class _Transaction:
    def __init__(self, connection: Connection, origin: str) -> None:
        self._connection = connection
        self._origin = origin

    def rows(self, statement: str, values: Values = ()) -> list[Row]:
        return self._connection.execute(_marked(statement), values).fetchall()

    def stream(self, statement: str, values: Values = ()) -> Iterator[Row]:
        with self._connection.cursor("stream") as cursor:
            cursor.itersize = 1000
            yield from cursor.execute(_marked(statement), values)

    def run(self, statement: str, values: Values = ()) -> int:
        return self._connection.execute(_marked(statement), values).rowcount

    def run_many(self, statement: str, rows: Iterable[Values]) -> None:
        self._connection.cursor().executemany(_marked(statement), rows)

    def announce(self, tables: Sequence[Id], *, here: bool = True) -> None:
        notices = [f"{'' if here else self._origin} {table}" for table in tables]
        self.run("SELECT pg_notify('hijinks', notice) FROM unnest(?::text[]) AS notice", [notices])


class Postgres:
    clustered = ""
    find_table = "SELECT 1 FROM pg_tables WHERE tablename = ? AND schemaname = current_schema()"

    def __init__(self, url: str) -> None:
        try:
            self._address = make_conninfo("", **_DEFAULTS | conninfo_to_dict(url))
        except psycopg.ProgrammingError:
            # The driver's own message may quote the password.
            raise Refusal("That database URL cannot be read. Write postgresql://USER:PASSWORD@HOST/NAME.") from None
        self._origin = secrets.token_hex(8)
        try:
            self._idle = [self._connect()]
        except psycopg.Error as error:
            raise StorageError(f"PostgreSQL cannot be reached: {str(error).splitlines()[0]}") from error

    def _connect(self) -> Connection:
        connection = psycopg.connect(self._address, autocommit=True, client_encoding="utf8")
        connection.execute(_SESSION.encode())
        return connection

    def _start(self, statement: str, values: Values) -> psycopg.Cursor[Row]:
        """Run a statement that is safe to repeat, passing over idle connections that a restart has broken."""
        while True:
            try:
                connection, fresh = self._idle.pop(), False
            except IndexError:
                connection, fresh = self._connect(), True
            try:
                return connection.execute(_marked(statement), values)
            except psycopg.Error:
                broken = connection.broken
                connection.close()
                if fresh or not broken:
                    raise

    @contextmanager
    def _started(self, statement: str, values: Values = ()) -> Iterator[psycopg.Cursor[Row]]:
        try:
            cursor = self._start(statement, values)
            try:
                yield cursor
            finally:
                if cursor.connection.info.transaction_status is TransactionStatus.IDLE:
                    self._idle.append(cursor.connection)
                else:
                    cursor.connection.close()
        except psycopg.Error as error:
            raise _explained(error) from error

    @contextmanager
    def _transaction(self, begin: str) -> Iterator[_Transaction]:
        with self._started(begin) as cursor:
            try:
                yield _Transaction(cursor.connection, self._origin)
            except Exception:
                if not cursor.connection.broken:
                    cursor.execute("ROLLBACK")
                raise
            cursor.execute("COMMIT")

    def rows(self, statement: str, values: Values = ()) -> list[Row]:
        with self._started(statement, values) as cursor:
            return cursor.fetchall()

    @contextmanager
    def reading(self) -> Iterator[_Transaction]:
        with self._transaction("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY") as transaction:
            yield transaction

    @contextmanager
    def writing(self) -> Iterator[_Transaction]:
        with self._transaction("BEGIN ISOLATION LEVEL READ COMMITTED") as transaction:
            yield transaction

    @contextmanager
    def migrating(self) -> Iterator[_Transaction]:
        with self.writing() as transaction:
            transaction.run("SELECT pg_advisory_xact_lock(?)", [_MIGRATION_LOCK])
            yield transaction

    def has_room_to_spare(self) -> bool:
        return True  # PostgreSQL does not tell its clients

    def tidy(self) -> None:
        """PostgreSQL does its own upkeep, in the background."""

    def scrub(self) -> None:
        """PostgreSQL vacuums old rows and recycles its log in its own time."""

    def changes(self, stop: Event) -> Iterator[Id | None]:
        lost = False
        while not stop.is_set():
            try:
                with self._connect() as connection:
                    connection.execute("LISTEN hijinks")
                    if lost:
                        log.warning("PostgreSQL is back.")
                    lost = False
                    yield None
                    yield from self._heard(connection, stop)
            except psycopg.Error as error:
                if not lost:
                    log.warning("Lost PostgreSQL, and will keep trying: %s", str(error).splitlines()[0])
                lost = True
                yield None  # other connections may still work, and a revoked link must not wait for this one
                stop.wait(_WAKE_SECONDS)

    def _heard(self, connection: Connection, stop: Event) -> Iterator[Id]:
        while not stop.is_set():
            for notice in connection.notifies(timeout=_WAKE_SECONDS):
                origin, _, table = notice.payload.partition(" ")
                if origin != self._origin:
                    yield table

    def close(self) -> None:
        while self._idle:
            self._idle.pop().close()
