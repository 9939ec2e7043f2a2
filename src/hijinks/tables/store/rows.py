"""Turning changes into rows, and rows back into entries."""

from collections.abc import Iterable, Iterator, Sequence
from hashlib import sha256

from pydantic import ValidationError

from hijinks.engine import Id
from hijinks.tables.entry import Change, Entry, Snapshot
from hijinks.tables.store.bulk import PartRow
from hijinks.tables.store.database import Row, Transaction
from hijinks.tables.store.failures import Damaged, NoSuchTable, Overtaken, RolledBack
from hijinks.tables.store.passages import passages

_ADD_PASSAGE = "INSERT INTO passages VALUES (?, ?, ?, ?)"


def add_entries(transaction: Transaction, changes: Sequence[Change]) -> None:
    entries, indexed = list[Row](), list[Row]()
    for change in changes:
        table, entry, receipt = change.table, change.entry, change.receipt
        kept = (receipt_of(receipt.seat, receipt.key), receipt.digest) if receipt else (None, None)
        entries.append((table, entry.seq, _body(entry), *kept))
        indexed += passages(table, entry)
    transaction.run_many("INSERT INTO entries VALUES (?, ?, ?, ?, ?)", entries)
    transaction.run_many(_ADD_PASSAGE, indexed)


def parts_of(table: Id, snapshot: Snapshot, entries: Iterable[Entry]) -> Iterator[PartRow]:
    """The rows of a new table, made as they are needed."""
    yield "snapshots", (snapshot.model_dump_json(),)
    for entry in entries:
        yield "entries", (entry.seq, _body(entry), None, None)
        for passage in passages(table, entry):
            yield "passages", passage[1:]


def advance(transaction: Transaction, change: Change) -> None:
    """Claim the entry's number. Of all the writers that prepared a change from one position, one gets past here."""
    table, entry = change.table, change.entry
    claim = "UPDATE tables SET seq = ?, played_at = ? WHERE id = ? AND life = ? AND seq = ? AND deleted_at IS NULL"
    if transaction.run(claim, (entry.seq, entry.at, table, change.life, entry.seq - 1)):
        return
    if not (lives := transaction.rows("SELECT life FROM tables WHERE id = ? AND deleted_at IS NULL", [table])):
        raise NoSuchTable
    if lives != [(change.life,)]:
        raise RolledBack
    if transaction.rows("SELECT 1 FROM entries WHERE table_id = ? AND seq = ?", (table, entry.seq)):
        raise Overtaken
    raise Damaged(table, "its newest entries are missing")


def amend(transaction: Transaction, table: Id, entry: Entry) -> bool:
    """Rewrite an entry, and say whether any of its words changed."""
    [(body,)] = transaction.rows("SELECT body FROM entries WHERE table_id = ? AND seq = ?", (table, entry.seq))
    transaction.run("UPDATE entries SET body = ? WHERE table_id = ? AND seq = ?", (_body(entry), table, entry.seq))
    old, new = passages(table, parsed(Entry, body, table, f"entry {entry.seq}")), passages(table, entry)
    if old != new:
        keys = [passage[:3] for passage in old]
        transaction.run_many("DELETE FROM passages WHERE table_id = ? AND reader = ? AND seq = ?", keys)
        transaction.run_many(_ADD_PASSAGE, new)
    return old != new


def update_table(transaction: Transaction, table: Id, assignment: str, *values: object) -> None:
    statement = f"UPDATE tables SET {assignment} WHERE id = ? AND deleted_at IS NULL"
    if not transaction.run(statement, [*values, storable(table)]):
        raise NoSuchTable


def parsed[Saved: (Entry, Snapshot)](kind: type[Saved], body: str, table: Id, what: str) -> Saved:
    try:
        return kind.model_validate_json(body)
    except ValidationError:
        # The cause would quote the entry, secrets and all, into the server's log.
        raise Damaged(table, f"{what} cannot be read") from None


def storable(id: str) -> str:
    """An id from outside. One that a database would choke on becomes one that matches nothing."""
    return id if id.isprintable() else ""


def hashed(text: str) -> str:
    return sha256(text.encode(errors="surrogatepass")).hexdigest()


def receipt_of(seat: Id, key: str) -> str:
    """Of one size and alphabet, whatever the client chose as its key."""
    return hashed(f"{seat} {key}")[:32]


def _body(entry: Entry) -> str:
    return entry.model_dump_json(exclude_defaults=True)
