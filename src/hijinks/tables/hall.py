"""The tables that a server has open, shared by its front ends."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, contextmanager, suppress
from dataclasses import dataclass, field
from threading import Event, Thread
from time import monotonic
from typing import NamedTuple, Self

from hijinks.engine import Command, Id
from hijinks.errors import Forbidden, Refusal, StorageError
from hijinks.tables.access import Access
from hijinks.tables.entry import Change, Entry
from hijinks.tables.scribe import Prepare, Scribe
from hijinks.tables.store import Head, NoSuchTable, RolledBack, Store
from hijinks.tables.store.bulk import clear_abandoned
from hijinks.tables.table import Table

log = logging.getLogger(__name__)

IDLE_SECONDS = 60.0
READING_THREADS = 4

Listener = Callable[[list[Entry]], None]

_BAD_TOKEN = "That link no longer opens a seat at this table. Ask for a new one."


@dataclass(eq=False)
class _Guest:
    token: str
    dismissed: Callable[[Refusal], None]
    seat: Id | None = None
    """None until the guest is admitted."""


class _Listening(NamedTuple):
    saved: Listener
    saving: Callable[[Change], None] | None


@dataclass
class _Open:
    table: Table
    used_at: float = 0
    revocations: int = 0
    guests: set[_Guest] = field(default_factory=set)

    @property
    def head(self) -> Head:
        return Head(self.table.position.seq, self.revocations, self.table.life)

    def dismiss(self, guests: Iterable[_Guest], why: Refusal) -> None:
        for guest in self.guests.intersection(guests):
            self.guests.remove(guest)
            if guest.seat:
                _tell(guest.dismissed, why)


class Hall:
    """Use it as `async with Hall(store) as hall`, on one event loop."""

    def __init__(self, store: Store, idle_seconds: float = IDLE_SECONDS) -> None:
        self.store = store
        self.access = Access(store)
        self._idle_seconds = idle_seconds
        self._open: dict[Id, _Open] = {}
        self._listeners: dict[Id, list[_Listening]] = {}
        self._readers = ThreadPoolExecutor(READING_THREADS, "hijinks-reader")
        self._hints: asyncio.Queue[Id | None] = asyncio.Queue()
        self._closing = Event()
        self._is_cut_off = False

    async def __aenter__(self) -> Self:
        self._scribe = Scribe(self.store, self._foretell, self._publish)
        self._watcher = Thread(target=self._watch, args=[asyncio.get_running_loop()], name="hijinks-watch", daemon=True)
        self._watcher.start()
        self._chores = [asyncio.create_task(self._follow_hints()), asyncio.create_task(self._sweep())]
        return self

    async def __aexit__(self, *_: object) -> None:
        self._closing.set()
        for chore in self._chores:
            chore.cancel()
        await self._scribe.finish()
        await self.call(self._watcher.join)
        self._readers.shutdown()
        self._open.clear()

    async def call[T](self, work: Callable[[], T]) -> T:
        """Run something that reads or writes the store, such as `access` or a log, without holding up other tables."""
        return await asyncio.get_running_loop().run_in_executor(self._readers, work)

    async def open(self, id: Id) -> Table:
        """The table, up to date at the cost of one small read. Read its `position`; change it only through the hall."""
        opened = await self._load(id)
        await self._match(opened, (await self.call(lambda: self.store.heads([id]))).get(id))
        return opened.table

    async def play(self, id: Id, seat: Id, command: str | Command, key: str | None = None) -> int:
        return await self.commit(id, lambda table: table.prepare(seat, command, key))

    async def commit(self, id: Id, prepare: Prepare) -> int:
        """Save a change, tell the listeners, and give the entry's number.

        `prepare` runs on another thread, and runs again if another process has written first.
        """
        return await self._scribe.submit((await self._load(id)).table, prepare)

    async def lull(self) -> None:
        """Wait until no move is under way, at any table."""
        await self._scribe.lull()

    @contextmanager
    def listening(self, id: Id, saved: Listener, saving: Callable[[Change], None] | None = None) -> Iterator[None]:
        """Hear of each entry saved at an open table, in order, from any process. The same `Table` stays open.

        `saving` may get ready for a change while the disk takes it. It must tell nobody, since the disk can still fail.
        """
        self._listeners.setdefault(id, []).append(listener := _Listening(saved, saving))
        try:
            yield
        finally:
            self._listeners[id].remove(listener)
            if not self._listeners[id]:
                del self._listeners[id]

    @asynccontextmanager
    async def admit(self, id: Id, token: str, dismissed: Callable[[Refusal], None]) -> AsyncIterator[Id]:
        """Give a token's seat, and call `dismissed` once if the token, the seat or the table goes meanwhile."""
        opened = await self._load(id)
        # In before the token is checked, so that no revocation falls between the two.
        opened.guests.add(guest := _Guest(token, dismissed))
        try:
            seat, heads = await self.call(lambda: (self.access.seat_of(id, token), self.store.heads([id])))
            await self._match(opened, heads.get(id))
            if seat is None or seat not in opened.table.position.room.seats or guest not in opened.guests:
                raise Forbidden(_BAD_TOKEN)
            guest.seat = seat
            yield seat
        finally:
            opened.guests.discard(guest)

    async def _load(self, id: Id) -> _Open:
        if id not in self._open:
            table = await self.call(lambda: Table(self.store, id))
            self._open.setdefault(id, _Open(table))
            # A hint that came while it was being read was passed over.
            self._hints.put_nowait(id)
        self._open[id].used_at = monotonic()
        return self._open[id]

    async def _match(self, opened: _Open, head: Head | None) -> None:
        """Bring a table and its guests into line with what the database has just said of it."""
        table = opened.table
        if head is None:
            opened.dismiss(opened.guests, NoSuchTable())
            raise NoSuchTable
        if head.life != table.life:
            opened.dismiss([guest for guest in opened.guests if guest.seat], RolledBack())
            opened.revocations = 0
            await self._scribe.submit(table, Table.follow_rollback)
        if head.revocations > opened.revocations:
            guests = list(opened.guests)
            revoked = await self.call(
                lambda: [each for each in guests if not self.access.seat_of(table.id, each.token)]
            )
            opened.dismiss(revoked, Forbidden(_BAD_TOKEN))
            opened.revocations = head.revocations
        if head.seq > table.position.seq:
            await self._scribe.submit(table, lambda table: table.position.seq)

    def _foretell(self, change: Change) -> None:
        for listener in self._listeners.get(change.table, ()):
            if listener.saving:
                _tell(listener.saving, change)

    def _publish(self, table: Table, entries: list[Entry]) -> None:
        if any(entry.room_patch for entry in entries):
            opened, seats = self._open[table.id], table.position.room.seats
            removed = [guest for guest in opened.guests if guest.seat and guest.seat not in seats]
            opened.dismiss(removed, Forbidden("That seat is no longer at this table."))
        for listener in list(self._listeners.get(table.id, ())):
            _tell(listener.saved, entries)

    def _watch(self, loop: asyncio.AbstractEventLoop) -> None:
        for hint in self.store.db.changes(self._closing):
            loop.call_soon_threadsafe(self._hints.put_nowait, hint)

    async def _follow_hints(self) -> None:
        while True:
            hints = {await self._hints.get(), *(self._hints.get_nowait() for _ in range(self._hints.qsize()))}
            await self._refresh([id for id in (self._open if None in hints else hints) if id and id in self._open])

    async def _refresh(self, ids: list[Id]) -> None:
        try:
            heads = await self.call(lambda: self.store.heads(ids)) if ids else {}
        except StorageError as error:
            if not self._is_cut_off:
                log.warning("Could not look for other processes' moves: %s", error)
            self._is_cut_off = True
            return
        self._is_cut_off = False
        behind = [
            self._match(opened, heads.get(id))
            for id in ids
            if (opened := self._open.get(id)) and heads.get(id) != opened.head
        ]
        for failure in await asyncio.gather(*behind, return_exceptions=True):
            if failure and not isinstance(failure, NoSuchTable):
                log.warning("Could not catch up with a table: %s", failure)

    async def _sweep(self) -> None:
        """Let idle tables go, look over the rest in case a hint was lost, and clear away any that are half written."""
        while True:
            await asyncio.sleep(self._idle_seconds / 4)
            for id, opened in list(self._open.items()):
                if opened.guests or id in self._listeners or self._scribe.is_busy_with(id):
                    opened.used_at = monotonic()
                elif monotonic() - opened.used_at > self._idle_seconds:
                    del self._open[id]
            self._hints.put_nowait(None)
            with suppress(StorageError):
                await self.call(lambda: clear_abandoned(self.store.db))


def _tell[T](listener: Callable[[T], None], news: T) -> None:
    """A front end's fault must not reach the move, which is saved, or the other listeners."""
    try:
        listener(news)
    except Exception:
        log.exception("A listener failed.")
