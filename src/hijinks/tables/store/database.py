"""The little that the store asks of a database. Statements mark their parameters with `?`."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import AbstractContextManager
from threading import Event
from typing import Any, Protocol

from hijinks.engine import Id

Row = tuple[Any, ...]
Values = Sequence[object]

LOCK_WAIT_SECONDS = 5

FULL = "The disk that holds the tables is full, so nothing was saved. Free some space and try again."
READ_ONLY = "The database is read-only, so nothing can be saved."
LOCKED = "Another program has the database locked, so nothing was saved. Close it, or try again in a moment."
DAMAGED = "The database is damaged. Keep it, and run “hijinks restore” on a backup into a new one."


class Transaction(Protocol):
    def rows(self, statement: str, values: Values = ()) -> list[Row]: ...

    def stream(self, statement: str, values: Values = ()) -> Iterator[Row]:
        """Rows as they are needed. Read them all before the next statement."""

    def run(self, statement: str, values: Values = ()) -> int:
        """Gives the number of rows changed."""

    def run_many(self, statement: str, rows: Iterable[Values]) -> None: ...

    def announce(self, tables: Sequence[Id], *, here: bool = True) -> None:
        """On commit, wake whoever watches for changes: in other processes and, if `here`, in this one."""


class Database(Protocol):
    """Safe to use from several threads. Every failure is a `StorageError`."""

    clustered: str
    """What `CREATE TABLE` ends with to keep rows in the order of their key."""
    find_table: str
    """A query that gives a row if the named SQL table exists."""

    def rows(self, statement: str, values: Values = ()) -> list[Row]:
        """One read, which waits for no writer."""

    def reading(self) -> AbstractContextManager[Transaction]:
        """Several reads that all see the same moment."""

    def writing(self) -> AbstractContextManager[Transaction]:
        """All or nothing, and on disk when it ends."""

    def migrating(self) -> AbstractContextManager[Transaction]:
        """As `writing`, for one process at a time."""

    def has_room_to_spare(self) -> bool:
        """False if the disk is known to be nearly full."""

    def tidy(self) -> None:
        """Do now, between moves, the upkeep that would otherwise hold one up."""

    def scrub(self) -> None:
        """Clear away what is left on disk of deleted text, as far as the database allows."""

    def changes(self, stop: Event) -> Iterator[Id | None]:
        """Each announced table, or None when any may have changed, until `stop` is set. Outlasts any failure."""

    def close(self) -> None: ...
