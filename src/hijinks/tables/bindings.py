"""A chat service's place at the tables: which channel is which table, and which of its users has which seat."""

from typing import NamedTuple

from hijinks.engine import Id
from hijinks.tables.store import Store

_BOUND = "SELECT channel, id, life FROM channels JOIN tables ON id = table_id WHERE deleted_at IS NULL"


class Binding(NamedTuple):
    channel: str
    table: Id
    life: int


class Bindings:
    def __init__(self, store: Store) -> None:
        self._db = store.db

    def bind(self, channel: str, table: Id) -> None:
        """Make a channel this table, in place of any other."""
        self._write(
            "INSERT INTO channels VALUES (?, ?) ON CONFLICT (channel) DO UPDATE SET table_id = excluded.table_id",
            table,
            channel,
        )

    def table_of(self, channel: str) -> Id | None:
        return next((table for _, table, _ in self._db.rows(f"{_BOUND} AND channel = ?", [channel])), None)

    def channels(self) -> set[Binding]:
        return {Binding(*row) for row in self._db.rows(_BOUND)}

    def seat(self, table: Id, user: str, seat: Id) -> None:
        """Give a user this seat, in place of any other at the table."""
        self._write(
            "INSERT INTO members VALUES (?, ?, ?) ON CONFLICT (table_id, member) DO UPDATE SET seat = excluded.seat",
            table,
            user,
            seat,
        )

    def seat_of(self, table: Id, user: str) -> Id | None:
        query = "SELECT seat FROM members WHERE table_id = ? AND member = ?"
        return next((seat for (seat,) in self._db.rows(query, (table, user))), None)

    def _write(self, statement: str, *values: str) -> None:
        with self._db.writing() as transaction:
            transaction.run(statement, values)
