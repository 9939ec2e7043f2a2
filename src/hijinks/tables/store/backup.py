"""Backups. One is a SQLite file in the store's own format, whichever database it came from."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Literal, NamedTuple

from hijinks.engine import Id
from hijinks.engine.words import fold
from hijinks.errors import Refusal, StorageError
from hijinks.tables.store.bulk import PartRow, add_table, batches, insert_listing, insert_parts
from hijinks.tables.store.database import FULL, Row, Transaction
from hijinks.tables.store.schema import CONTENTS, LISTING, PARTS
from hijinks.tables.store.sqlite import SQLite, explained
from hijinks.tables.store.store import Store

_LISTINGS = f"SELECT {', '.join(LISTING)} FROM tables"


class Restored(NamedTuple):
    id: Id
    name: str
    how: Literal["restored", "already here", "restored as a copy"]


def back_up(store: Store, path: Path) -> int:
    """Write every table, as they all stood at one moment, to a new file. Gives the number that are not deleted."""
    if path.exists():
        raise Refusal(f"{path} already exists, and a backup never overwrites. Choose another name.")
    with _room_in(path.parent), TemporaryDirectory(prefix=".hijinks-", dir=path.parent) as folder:
        (draft := Path(folder, "backup")).touch(mode=0o600)
        with closing(Store(draft)) as copy, store.db.reading() as source:
            with copy.db.writing() as target:
                for listing in source.rows(_LISTINGS):
                    insert_listing(target, listing)
                    for batch in batches(_rows_of(source, listing[0], PARTS)):
                        insert_parts(target, listing[0], batch)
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
        listings = source.rows(f"{_LISTINGS} ORDER BY played_at DESC")
        if only and not (listings := [row for row in listings if fold(only) in (row[0], fold(row[1]))]):
            raise Refusal(f"The backup has no table with the id or name “{only[:100]}”.")
        yield from filter(None, (_restore_table(source, listing, store) for listing in listings))


def _restore_table(source: Transaction, listing: Row, store: Store) -> Restored | None:
    """Gives None for a table that was deleted before the backup, and stays so."""
    id, name, _, deleted_at, *rest = listing
    here, contents = id, _fingerprint(source, id)
    while store.db.rows("SELECT 1 FROM tables WHERE id = ?", [here]):
        if deleted_at:
            return None
        with store.db.reading() as target:
            is_same = _fingerprint(target, here) == contents
        if is_same:
            if store.heads([here]):
                return Restored(here, name, "already here")
            store.undelete(here)
            return Restored(here, name, "restored")
        # Not random, so that restoring twice finds the first copy.
        here = sha256(f"{here} {contents}".encode()).hexdigest()[: len(id)]
    if here != id:
        # A copy gets none of the old table's ways in, which may have been revoked since.
        copy = Restored(here, f"{name} (restored)", "restored as a copy")
        add_table(store.db, (here, copy.name, None, None, *rest), _rows_of(source, id, CONTENTS))
        return copy
    add_table(store.db, listing, _rows_of(source, id, PARTS))
    return None if deleted_at else Restored(id, name, "restored")


def _rows_of(source: Transaction, table: Id, parts: dict[str, list[str]]) -> Iterator[PartRow]:
    for part, columns in parts.items():
        for row in source.stream(f"SELECT {', '.join(columns)} FROM {part} WHERE table_id = ?", [table]):
            yield part, row


@contextmanager
def _room_in(folder: Path) -> Iterator[None]:
    """For work that writes only there, so that the tables' own disk is not blamed."""
    try:
        yield
    except StorageError as error:
        if str(error) != FULL:
            raise
        raise StorageError(f"There is no room in {folder} for a copy of the tables. Free some first.") from error


def _fingerprint(transaction: Transaction, table: Id) -> str:
    digest = sha256()
    for query in ["snapshots WHERE table_id = ?", "entries WHERE table_id = ? ORDER BY seq"]:
        for (body,) in transaction.stream(f"SELECT body FROM {query}", [table]):
            digest.update(body.encode())
    return digest.hexdigest()


@contextmanager
def _opened(path: Path) -> Iterator[Store]:
    """A checked copy of a backup, which can be brought up to today's format without touching the file."""
    try:
        path.open("rb").close()
    except OSError as error:
        raise Refusal(f"{path} cannot be read: {error.strerror}.") from None
    with TemporaryDirectory(prefix="hijinks-") as folder:
        copy = Path(folder, "backup")
        with _room_in(Path(folder).parent):
            _copy_if_sound(path, copy)
        with closing(Store(copy)) as backup:
            yield backup


def _copy_if_sound(path: Path, copy: Path) -> None:
    unusable = Refusal(f"{path} is not a Hijinks backup, or is damaged. Nothing was restored.")
    try:
        with (
            closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)) as original,
            closing(sqlite3.connect(copy)) as connection,
        ):
            connection.execute("PRAGMA synchronous = OFF")  # flushing a scratch copy would make moves wait for the disk
            original.backup(connection)
            sound = connection.execute("PRAGMA quick_check").fetchall() == [("ok",)]
            if not (sound and connection.execute(SQLite.find_table, ["hijinks"]).fetchall()):
                raise unusable
    except sqlite3.OperationalError as error:
        raise explained(error) from error
    except sqlite3.DatabaseError:
        raise unusable from None
