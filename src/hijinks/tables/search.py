"""Paging back through a seat's log, or through those of its entries that hold some words."""

from itertools import islice
from typing import NamedTuple

from hijinks.engine import Id
from hijinks.tables.entry import SeenEntry
from hijinks.tables.table import PAGE, Table


class Found(NamedTuple):
    entries: list[SeenEntry]
    """Newest first."""
    earlier: int | None
    """What to give as `before` for the next page, if there is one."""


def search(table: Table, seat: Id, words: str = "", before: int = 0, most: int = PAGE) -> Found:
    """Case and accents are ignored. Only lines that the seat may read are searched."""
    entries = table.store.entries_before(table.id, before or table.position.seq + 1, seat, words)
    found = list(islice(filter(None, (entry.seen_by(seat) for entry in entries)), most + 1))
    return Found(found[:most], found[most - 1].seq if len(found) > most else None)
