"""Adding or destroying a whole table in short transactions, so that the others play on meanwhile.

A table exists only while it has a row in `tables`. Without one, its parts are out of everyone's reach, and a claim on
them says that they are being worked on.
"""

import secrets
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from time import monotonic, sleep, time

from hijinks.engine import Id
from hijinks.errors import Refusal, StorageError
from hijinks.tables.store import revoked
from hijinks.tables.store.database import FULL, Database, Row, Transaction
from hijinks.tables.store.schema import LISTING, LONG_PARTS, PARTS

SECONDS_UNTIL_ABANDONED = 600
CHARACTERS_AT_ONCE = 200_000
ROWS_DELETED_AT_ONCE = 300
_CHARACTERS_A_ROW = 100  # what one costs, beyond its text
_CLAIM = "claim on "

PartRow = tuple[str, Row]
"""One of `PARTS`, and the values of its columns."""


class Overruled(Refusal):
    def __init__(self) -> None:
        super().__init__("Another restore or purge of that table began meanwhile. Let it finish, and look again.")


def add_table(db: Database, listing: Row, rows: Iterable[PartRow]) -> None:
    """All or nothing. `listing` has the columns of `LISTING`."""
    claim = Claim(db, listing[0])
    with db.writing() as transaction:
        claim.take(transaction)
    try:
        claim.clear()
        for number, batch in enumerate(batches(rows)):
            # On a disk that is quite full, no table could play on, and this one could not even be taken away again.
            if number and not db.has_room_to_spare():
                raise StorageError(FULL)
            with claim.step() as transaction:
                insert_parts(transaction, claim.table, batch)
        with db.writing() as transaction:
            claim.give_up(transaction)
            insert_listing(transaction, listing)
            revoked.end_again(transaction, claim.table)
            transaction.announce([claim.table])
    except BaseException:
        with suppress(StorageError, Overruled):  # then it is left for `clear_abandoned`
            claim.destroy()
        raise


def clear_abandoned(db: Database) -> None:
    """Destroy what is left of tables whose import, restore or purge was cut off."""
    for name, renewed_at in db.rows("SELECT name, value FROM hijinks WHERE name LIKE ?", [f"{_CLAIM}%"]):
        if time() - float(renewed_at) > SECONDS_UNTIL_ABANDONED:
            with suppress(Overruled):
                Claim(db, name.removeprefix(_CLAIM), renewed_at).destroy()


class Claim:
    """The newest claimant wins, so that a restore that was killed can be run again at once."""

    def __init__(self, db: Database, table: Id, renewed_at: str = "") -> None:
        self._db, self.table, self._name = db, table, _CLAIM + table
        self._renewed_at = self._renewing_at = renewed_at
        """Either may be in the database, if Ctrl+C comes during a step."""

    def take(self, transaction: Transaction) -> None:
        self._renewed_at = self._renewing_at = str(time())
        statement = "INSERT INTO hijinks VALUES (?, ?) ON CONFLICT (name) DO UPDATE SET value = excluded.value"
        transaction.run(statement, (self._name, self._renewed_at))
        if transaction.rows("SELECT 1 FROM tables WHERE id = ?", [self.table]):
            raise Overruled

    def give_up(self, transaction: Transaction) -> None:
        self._if_still_ours(transaction, "DELETE FROM hijinks")

    @contextmanager
    def step(self) -> Iterator[Transaction]:
        """It rests for as long as it worked, since SQLite gives a waiting writer no turn of its own."""
        now, began = str(time()), monotonic()
        with self._db.writing() as transaction:
            self._if_still_ours(transaction, "UPDATE hijinks SET value = ?", now)
            self._renewing_at = now
            yield transaction
        self._renewed_at = now
        sleep(monotonic() - began)

    def clear(self) -> None:
        for part in PARTS:
            rows = f"FROM {part} WHERE table_id = ?"
            key = ", ".join(["table_id", *LONG_PARTS.get(part, ())])
            while self._db.rows(f"SELECT 1 {rows} LIMIT 1", [self.table]):
                with self.step() as transaction:
                    some = f"SELECT {key} {rows} LIMIT {ROWS_DELETED_AT_ONCE}"
                    transaction.run(f"DELETE FROM {part} WHERE ({key}) IN ({some})", [self.table])

    def destroy(self) -> None:
        self.clear()
        with self._db.writing() as transaction:
            self.give_up(transaction)
        self._db.scrub()

    def _if_still_ours(self, transaction: Transaction, statement: str, *values: str) -> None:
        ours = (self._name, self._renewed_at, self._renewing_at)
        if not transaction.run(f"{statement} WHERE name = ? AND value IN (?, ?)", (*values, *ours)):
            raise Overruled


def batches(rows: Iterable[PartRow]) -> Iterator[dict[str, list[Row]]]:
    batch, size = defaultdict[str, list[Row]](list), 0
    for part, row in rows:
        batch[part].append(row)
        size += _CHARACTERS_A_ROW + sum(len(value) for value in row if type(value) is str)
        if size >= CHARACTERS_AT_ONCE:
            yield batch
            batch, size = defaultdict(list), 0
    if batch:
        yield batch


def insert_parts(transaction: Transaction, table: Id, batch: dict[str, list[Row]]) -> None:
    for part, rows in batch.items():
        # A channel may have been given to another table since.
        statement = f"{_insert(part, ['table_id', *PARTS[part]])} ON CONFLICT DO NOTHING"
        transaction.run_many(statement, [(table, *row) for row in rows])


def insert_listing(transaction: Transaction, listing: Row) -> None:
    """Its `life` tells it from any table that had the same id, and that some process may still hold in memory."""
    transaction.run(_insert("tables", [*LISTING, "life"]), (*listing, secrets.randbits(62)))


def _insert(into: str, columns: Sequence[str]) -> str:
    return f"INSERT INTO {into} ({', '.join(columns)}) VALUES ({', '.join('?' * len(columns))})"
