"""The links, invites and seats that were ended. The record outlasts its table, so that no backup brings one back."""

from hijinks.engine import Id
from hijinks.tables.store.database import Transaction
lazy from hijinks.tables.store.rows import hashed

_NO_SEAT = "removed"


def record_tokens(transaction: Transaction, table: Id, seat: Id) -> None:
    _record(transaction, "hash FROM tokens WHERE table_id = ? AND seat = ?", table, seat)


def record_seat(transaction: Transaction, table: Id, seat: Id) -> None:
    record_tokens(transaction, table, seat)
    members = transaction.rows("SELECT member FROM members WHERE table_id = ? AND seat = ?", (table, seat))
    for (member,) in members:
        _record(transaction, "?", _code_of(table, member, seat))


def record_invite(transaction: Transaction, table: Id) -> None:
    _record(transaction, "invite FROM tables WHERE id = ? AND invite IS NOT NULL", table)


def end_again(transaction: Transaction, table: Id) -> None:
    """For a table that has come from a backup."""
    transaction.run("DELETE FROM tokens WHERE table_id = ? AND hash IN (SELECT code FROM revoked)", [table])
    transaction.run("UPDATE tables SET invite = NULL WHERE id = ? AND invite IN (SELECT code FROM revoked)", [table])
    unseat = "UPDATE members SET seat = ? WHERE table_id = ? AND member = ? AND ? IN (SELECT code FROM revoked)"
    for member, seat in transaction.rows("SELECT member, seat FROM members WHERE table_id = ?", [table]):
        transaction.run(unseat, (_NO_SEAT, table, member, _code_of(table, member, seat)))


def _code_of(table: Id, member: str, seat: Id) -> str:
    return hashed(f"{table} {member} {seat}")


def _record(transaction: Transaction, codes: str, *values: str) -> None:
    transaction.run(f"INSERT INTO revoked SELECT {codes} ON CONFLICT DO NOTHING", values)
