"""Ending links and invites for good. The record outlasts its table, so that no backup can bring one back."""

from hijinks.engine import Id
from hijinks.tables.store.database import Transaction


def revoke_tokens(transaction: Transaction, table: Id, seat: Id) -> None:
    _remember(transaction, "hash FROM tokens WHERE table_id = ? AND seat = ?", table, seat)
    transaction.run("DELETE FROM tokens WHERE table_id = ? AND seat = ?", (table, seat))


def revoke_invite(transaction: Transaction, table: Id) -> None:
    _remember(transaction, "invite FROM tables WHERE id = ? AND invite IS NOT NULL", table)
    transaction.run("UPDATE tables SET invite = NULL WHERE id = ?", [table])


def revoke_again(transaction: Transaction, table: Id) -> None:
    """For a table that has come from a backup."""
    transaction.run("DELETE FROM tokens WHERE table_id = ? AND hash IN (SELECT code FROM revoked)", [table])
    transaction.run("UPDATE tables SET invite = NULL WHERE id = ? AND invite IN (SELECT code FROM revoked)", [table])


def _remember(transaction: Transaction, codes: str, *values: str) -> None:
    transaction.run(f"INSERT INTO revoked SELECT {codes} ON CONFLICT DO NOTHING", values)
