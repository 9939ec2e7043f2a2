"""Who may come in: each seat's tokens, and each table's invite."""

import secrets
from hashlib import sha256

from hijinks.engine import Id
from hijinks.errors import NotFound
from hijinks.tables.store import Store

# No 0, O, 1, I or L, since an invite may be read aloud or copied from a screen.
_INVITE_LETTERS = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"
_INVITE_LENGTH = 10


class Access:
    def __init__(self, store: Store) -> None:
        self._db = store.db

    def issue_token(self, table: Id, seat: Id, *, replace: bool = False) -> str:
        """A new token for a seat. Only its hash is kept. With `replace`, the seat's older tokens stop working."""
        token = secrets.token_urlsafe(24)
        with self._db:
            if replace:
                self._db.execute("DELETE FROM tokens WHERE table_id = ? AND seat = ?", (table, seat))
            self._db.execute("INSERT INTO tokens VALUES (?, ?, ?)", (_hashed(token), table, seat))
        return token

    def seat_of(self, table: Id, token: str) -> Id | None:
        query = "SELECT seat FROM tokens WHERE hash = ? AND table_id = ?"
        return next((seat for (seat,) in self._db.execute(query, (_hashed(token), table))), None)

    def invite(self, table: Id) -> str:
        for (invite,) in self._db.execute("SELECT invite FROM tables WHERE id = ?", (table,)).fetchall():
            return str(invite or self.replace_invite(table))
        raise NotFound("There is no such table here.")

    def replace_invite(self, table: Id) -> str:
        invite = "".join(secrets.choice(_INVITE_LETTERS) for _ in range(_INVITE_LENGTH))
        with self._db:
            self._db.execute("UPDATE tables SET invite = ? WHERE id = ?", (invite, table))
        return invite

    def table_of(self, invite: str) -> Id | None:
        """The table that an invite opens, however its letters were cased or spaced."""
        code = "".join(letter for letter in invite.upper() if letter in _INVITE_LETTERS)
        return next((table for (table,) in self._db.execute("SELECT id FROM tables WHERE invite = ?", (code,))), None)


def _hashed(token: str) -> str:
    return sha256(token.encode(errors="replace")).hexdigest()
