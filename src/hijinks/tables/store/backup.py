"""Backups. One is a SQLite file in the store's own format, whichever database it came from."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from hashlib import sha256
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Literal, NamedTuple

from hijinks.engine import Id
from hijinks.engine.words import fold
from hijinks.errors import Refusal
from hijinks.tables.store.database import Row, Transaction
from hijinks.tables.store.schema import CONTENTS, PARTS
from hijinks.tables.store.sqlite import SQLite, explained
from hijinks.tables.store.store import Store

_COLUMNS = ("id", "name", "invite", "deleted_at", "game", "seq", "played_at")
_ROWS_AT_ONCE = 1000


class Restored(NamedTuple):
    id: Id
    name: str
    how: Literal["restored", "already here", "restored as a copy"]


def back_up(store: Store, path: Path) -> int:
    """Write every table, as they all stood at one moment, to a new file. Gives the number that are not deleted."""
    if path.exists():
        raise Refusal(f"{path} already exists, and a backup never overwrites. Choose another name.")
    with TemporaryDirectory(prefix=".hijinks-", dir=path.parent) as folder:
        (draft := Path(folder, "backup")).touch(mode=0o600)
        with closing(Store(draft)) as copy, store.db.reading() as source:
            with copy.db.writing() as target:
                for row in source.rows(f"SELECT {', '.join(_COLUMNS)} FROM tables"):
                    _copy_table(source, row[0], target, row)
            count = copy.count()
        # As one file with no write-ahead log, it can be read from a read-only disk.
        with closing(sqlite3.connect(draft)) as connection:
            connection.execute("PRAGMA journal_mode = DELETE")
        draft.rename(path)
    return count


def restore(store: Store, path: Path, only: str | None = None) -> Iterator[Restored]:
    """Bring back a backup's tables, or `only` those with an id or name, overwriting nothing.

    A table that is missing comes back with its links. One that has since changed comes back beside it, as a copy.
    """
    with _opened(path) as backup, backup.db.reading() as source:
        rows = source.rows(f"SELECT {', '.join(_COLUMNS)} FROM tables ORDER BY played_at DESC")
        if only and not (rows := [row for row in rows if fold(only) in (row[0], fold(row[1]))]):
            raise Refusal(f"The backup has no table with the id or name “{only[:100]}”.")
        for row in rows:
            with store.db.writing() as target:
                restored = _restore_table(source, row, target)
            if restored:
                yield restored


def _restore_table(source: Transaction, row: Row, target: Transaction) -> Restored | None:
    """Gives None for a table that was deleted before the backup, and stays so."""
    id, name, _, deleted_at, *rest = row
    here, contents = id, _fingerprint(source, id)
    while target.rows("SELECT 1 FROM tables WHERE id = ?", [here]):
        if deleted_at:
            return None
        if _fingerprint(target, here) == contents:
            undeleted = target.run("UPDATE tables SET deleted_at = NULL WHERE id = ? AND deleted_at > 0", [here])
            return Restored(here, name, "restored" if undeleted else "already here")
        # Not random, so that restoring twice finds the first copy.
        here = sha256(f"{here} {contents}".encode()).hexdigest()[: len(id)]
    if here != id:
        copy = Restored(here, f"{name} (restored)", "restored as a copy")
        _copy_table(source, id, target, (here, copy.name, None, None, *rest))
        return copy
    _copy_table(source, id, target, row)
    return None if deleted_at else Restored(id, name, "restored")


def _copy_table(source: Transaction, id: Id, target: Transaction, row: Row) -> None:
    """Under a new id, a table gets none of the old one's ways in, which may have been revoked since."""
    target.run(_insert("tables", _COLUMNS), row)
    for part, columns in (PARTS if row[0] == id else CONTENTS).items():
        rows = source.stream(f"SELECT {', '.join(columns)} FROM {part} WHERE table_id = ?", [id])
        while some := [(row[0], *values) for values in islice(rows, _ROWS_AT_ONCE)]:
            target.run_many(f"{_insert(part, ('table_id', *columns))} ON CONFLICT DO NOTHING", some)


def _insert(into: str, columns: Sequence[str]) -> str:
    return f"INSERT INTO {into} ({', '.join(columns)}) VALUES ({', '.join('?' * len(columns))})"


def _fingerprint(transaction: Transaction, table: Id) -> str:
    digest = sha256()
    for query in ["snapshots WHERE table_id = ?", "entries WHERE table_id = ? ORDER BY seq"]:
        for (body,) in transaction.stream(f"SELECT body FROM {query}", [table]):
            digest.update(body.encode())
    return digest.hexdigest()


@contextmanager
def _opened(path: Path) -> Iterator[Store]:
    """A checked copy of a backup, which can be brought up to today's format without touching the file."""
    if not path.is_file():
        raise Refusal(f"There is no file at {path}.")
    unusable = Refusal(f"{path} is not a Hijinks backup, or is damaged. Nothing was restored.")
    with TemporaryDirectory(prefix="hijinks-") as folder:
        copy = Path(folder, "backup")
        try:
            with (
                closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)) as original,
                closing(sqlite3.connect(copy)) as connection,
            ):
                original.backup(connection)
                sound = connection.execute("PRAGMA quick_check").fetchall() == [("ok",)]
                if not (sound and connection.execute(SQLite.find_table, ["hijinks"]).fetchall()):
                    raise unusable
        except sqlite3.OperationalError as error:
            raise explained(error) from error
        except sqlite3.DatabaseError:
            raise unusable from None
        with closing(Store(copy)) as backup:
            yield backup
