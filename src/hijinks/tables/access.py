"""Who may come in: each seat's tokens, each table's invite, and the host's key."""

import os
import secrets

from hijinks.engine import Id
from hijinks.errors import Refusal
from hijinks.tables.store import NoSuchTable, Store, revoked
from hijinks.tables.store.rows import hashed, storable, update_table

HOST_KEY_VARIABLE = "HIJINKS_HOST_KEY"
SHORTEST_HOST_KEY = 16

# No 0, O, 1, I or L, since an invite may be read aloud or copied from a screen.
_INVITE_LETTERS = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"
_INVITE_LENGTH = 10


class Access:
    def __init__(self, store: Store) -> None:
        self._db = store.db

    def issue_token(self, table: Id, seat: Id, *, replace: bool = False) -> str:
        """A new token for a seat. Only its hash is kept. With `replace`, the seat's older tokens stop at once."""
        token = secrets.token_urlsafe(24)
        with self._db.writing() as transaction:
            if replace:
                update_table(transaction, table, "revocations = revocations + 1")
                revoked.record_tokens(transaction, table, storable(seat))
                transaction.run("DELETE FROM tokens WHERE table_id = ? AND seat = ?", (table, storable(seat)))
                transaction.announce([table])
            transaction.run("INSERT INTO tokens VALUES (?, ?, ?)", (table, hashed(token), seat))
        return token

    def seat_of(self, table: Id, token: str) -> Id | None:
        query = "SELECT seat FROM tokens WHERE table_id = ? AND hash = ?"
        return next((seat for (seat,) in self._db.rows(query, (storable(table), hashed(token)))), None)

    def invite(self, table: Id) -> str:
        query = "SELECT invite FROM tables WHERE id = ? AND deleted_at IS NULL"
        if not (rows := self._db.rows(query, [storable(table)])):
            raise NoSuchTable
        return rows[0][0] or self._set_invite(table, replace=False)

    def replace_invite(self, table: Id) -> str:
        return self._set_invite(table, replace=True)

    def _set_invite(self, table: Id, *, replace: bool) -> str:
        fresh = "".join(secrets.choice(_INVITE_LETTERS) for _ in range(_INVITE_LENGTH))
        with self._db.writing() as transaction:
            if replace:
                revoked.record_invite(transaction, storable(table))
            update_table(transaction, table, "invite = ?" if replace else "invite = coalesce(invite, ?)", fresh)
            return str(transaction.rows("SELECT invite FROM tables WHERE id = ?", [table])[0][0])

    def table_of(self, invite: str) -> Id | None:
        """The table that an invite opens, however its letters were cased or spaced."""
        code = "".join(letter for letter in invite.upper() if letter in _INVITE_LETTERS)
        query = "SELECT id FROM tables WHERE invite = ? AND deleted_at IS NULL"
        return next((table for (table,) in self._db.rows(query, [code])), None)

    def host_key(self) -> str:
        """The secret in the host link. Choosing one ends the stored one for good, in case that has leaked."""
        if chosen := _chosen_host_key():
            with self._db.writing() as transaction:
                transaction.run("DELETE FROM hijinks WHERE name = 'host key'")
        return chosen or self._stored_host_key()

    def is_host_key(self, text: str) -> bool:
        return secrets.compare_digest(hashed(text), hashed(_chosen_host_key() or self._stored_host_key()))

    def _stored_host_key(self) -> str:
        """In the database, it outlasts a restart and servers share it."""
        while not (rows := self._db.rows("SELECT value FROM hijinks WHERE name = 'host key'")):
            with self._db.writing() as transaction:
                statement = "INSERT INTO hijinks VALUES ('host key', ?) ON CONFLICT DO NOTHING"
                transaction.run(statement, [secrets.token_urlsafe(24)])
        return str(rows[0][0])


def _chosen_host_key() -> str:
    chosen = os.environ.get(HOST_KEY_VARIABLE, "").strip()
    if 0 < len(chosen) < SHORTEST_HOST_KEY:
        raise Refusal(f"{HOST_KEY_VARIABLE} is too easy to guess: use {SHORTEST_HOST_KEY} characters or more.")
    if not chosen.isascii():
        raise Refusal(f"{HOST_KEY_VARIABLE} travels in headers, so keep it to ASCII letters, digits and punctuation.")
    return chosen
