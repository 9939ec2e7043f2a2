"""The links and invites that have been ended. The record outlasts its table, so that no backup brings one back."""

from hijinks.engine import Id
from hijinks.tables.store.database import Transaction


def record_tokens(transaction: Transaction, table: Id, seat: Id) -> None:
    _record(transaction, "hash FROM tokens WHERE table_id = ? AND seat = ?", table, seat)


def record_invite(transaction: Transaction, table: Id) -> None:
    _record(transaction, "invite FROM tables WHERE id = ? AND invite IS NOT NULL", table)


def end_again(transaction: Transaction, table: Id) -> None:
    """For a table that has come from a backup."""
    transaction.run("DELETE FROM tokens WHERE table_id = ? AND hash IN (SELECT code FROM revoked)", [table])
    transaction.run("UPDATE tables SET invite = NULL WHERE id = ? AND invite IN (SELECT code FROM revoked)", [table])


def _record(transaction: Transaction, codes: str, *values: str) -> None:
    transaction.run(f"INSERT INTO revoked SELECT {codes} ON CONFLICT DO NOTHING", values)
