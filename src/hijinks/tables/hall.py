"""The tables that a server has open, shared by its front ends."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Self, TypeVar

from hijinks.engine import Command, Id
from hijinks.tables.access import Access
from hijinks.tables.entry import Change, Entry
from hijinks.tables.store import Store
from hijinks.tables.table import Table

Listener = Callable[[list[Entry]], None]
T = TypeVar("T")


class Hall:
    """Use it as `async with Hall(store) as hall`, on one event loop."""

    def __init__(self, store: Store) -> None:
        self.store = store
        self.access = Access(store)
        self._tables: dict[Id, Table] = {}
        self._listeners: dict[Id, list[Listener]] = {}

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        self._tables.clear()

    async def call(self, work: Callable[[], T]) -> T:
        """Run something that reads or writes the store, such as `access` or a log, without holding up other tables."""
        return work()

    async def open(self, id: Id) -> Table:
        """The table, up to date. Read its `position`; change it only through the hall."""
        if id not in self._tables:
            self._tables[id] = Table(self.store, id)
        return self._tables[id]

    async def play(self, id: Id, seat: Id, command: str | Command, key: str | None = None) -> int:
        return await self.commit(id, lambda table: table.prepare(seat, command, key))

    async def commit(self, id: Id, prepare: Callable[[Table], Change | int]) -> int:
        """Save a change, tell the listeners, and give the entry's number."""
        table = await self.open(id)
        before = table.position.seq
        seq = table.commit(lambda: prepare(table))
        entries = list(self.store.entries(id, after=before))
        for listener in self._listeners.get(id, []):
            listener(entries)
        return seq

    @contextmanager
    def listening(self, id: Id, listener: Listener) -> Iterator[None]:
        """Hear of each saved entry, in order, from any process. The same `Table` stays open meanwhile."""
        self._listeners.setdefault(id, []).append(listener)
        try:
            yield
        finally:
            self._listeners[id].remove(listener)
