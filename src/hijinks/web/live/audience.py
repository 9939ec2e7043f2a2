"""Everyone who has a table open."""

import asyncio
from collections.abc import AsyncIterator, Coroutine
from contextlib import ExitStack, asynccontextmanager
from dataclasses import dataclass, field
from typing import Any, NamedTuple
from weakref import WeakValueDictionary

from hijinks.engine import Id
from hijinks.rehearsal.seating import bot_seats
from hijinks.tables.entry import Change, Entry
from hijinks.tables.hall import Hall
from hijinks.tables.position import Position
from hijinks.tables.table import Table
from hijinks.web.limits import MOST_SOCKETS_A_SEAT
from hijinks.web.live import bots
from hijinks.web.live.messages import Messages, Watcher, draw_entry, messages_for
from hijinks.web.live.wire import CROWDED_OUT

ENTRIES_ON_ARRIVAL = 40
SECONDS_BETWEEN_ARRIVALS = 0.002
SECONDS_BETWEEN_ROLL_CALLS = 0.25


class _Foreseen(NamedTuple):
    entries: list[Entry]
    position: Position
    messages: Messages


@dataclass
class Audience:
    hall: Hall
    table: Table
    watchers: list[Watcher] = field(default_factory=list)
    listening: ExitStack = field(default_factory=ExitStack)
    _foreseen: _Foreseen | None = None
    _roll_call: asyncio.TimerHandle | None = None
    _bots: asyncio.Task[None] | None = None
    _errands: set[asyncio.Task[None]] = field(default_factory=set)

    @property
    def here(self) -> frozenset[Id]:
        return frozenset([watcher.seat for watcher in self.watchers])

    def add(self, watcher: Watcher) -> None:
        same_seat = [other for other in self.watchers if other.seat == watcher.seat]
        for oldest in same_seat[: 1 - MOST_SOCKETS_A_SEAT]:
            oldest.wire.close(CROWDED_OUT)
        self.watchers.append(watcher)
        if not watcher.wire.is_open:
            watcher.screen = None  # it gave up waiting, so drawing it would only lengthen the queue
        _send(self._drawn_for([watcher], self.table.position, []))
        if foreseen := self._foreseen:
            foreseen.messages.update(self._drawn_for([watcher], foreseen.position, foreseen.entries))

    def call_the_roll_soon(self) -> None:
        """When a room's phones all reconnect, every page is told once, and not once for each."""
        if self._roll_call is None:
            self._roll_call = asyncio.get_running_loop().call_later(SECONDS_BETWEEN_ROLL_CALLS, self._call_the_roll)

    def _call_the_roll(self) -> None:
        self._roll_call = None
        self.update([])

    async def greet(self, watcher: Watcher) -> None:
        """Send a newcomer everything. Entries that overtake this are kept by the page, which sorts them by number."""
        if watcher.screen:
            entries = await self.hall.call(lambda: self.table.recent(watcher.seat, most=ENTRIES_ON_ARRIVAL))
            watcher.wire.send({"history": [draw_entry(self.table.game, entry) for entry in entries]})
        else:
            watcher.wire.send({"seq": self.table.position.seq})

    def hear(self, entries: list[Entry]) -> None:
        for entry in entries:
            if entry.amends:
                self._run(self._amend(entry))
        self.wake_bots()
        self.update(entries)

    def wake_bots(self) -> None:
        if bot_seats(self.table.position.room) and (self._bots is None or self._bots.done()):
            self._bots = asyncio.create_task(bots.play_on(self.hall, self.table, lambda: bool(self.watchers)))

    def foresee(self, change: Change) -> None:
        """Draw a move while the disk takes it. Nothing is sent until it has been saved."""
        if change.position:
            entries = [change.entry]
            self._foreseen = _Foreseen(entries, change.position, self._messages(change.position, entries))

    def update(self, entries: list[Entry]) -> None:
        """With no entries, it is who is here that has changed."""
        if self._foreseen and self._foreseen.entries == entries:
            messages, self._foreseen = self._foreseen.messages, None
        else:
            messages = self._messages(self.table.position, entries)
        _send(messages)

    def _messages(self, position: Position, entries: list[Entry]) -> Messages:
        # The screens may have taken in a move that the pages were never sent.
        if is_afresh := self._foreseen is not None:
            self._foreseen = None
            for watcher in self.watchers:
                watcher.start_afresh()
        return self._drawn_for(self.watchers, position, entries, is_afresh)

    def _drawn_for(
        self, watchers: list[Watcher], position: Position, entries: list[Entry], is_afresh: bool = False
    ) -> Messages:
        redraw = is_afresh or not entries or any(entry.changes_the_table for entry in entries)
        return messages_for(watchers, self.table.id, position, entries, here=self.here, redraw=redraw)

    async def _amend(self, amending: Entry) -> None:
        amended = await self.hall.call(lambda: self.hall.store.entry(self.table.id, amending.amends or 0))
        for watcher in self.watchers:
            if amended and watcher.screen:
                if seen := amended.seen_by(watcher.seat):
                    watcher.wire.send({"amended": draw_entry(self.table.game, seen)})
                elif amending.seen_by(watcher.seat):
                    watcher.wire.send({"erased": amended.seq})

    def _run(self, errand: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(errand)
        self._errands.add(task)
        task.add_done_callback(self._errands.discard)


def _send(messages: Messages) -> None:
    for watcher, message in messages.items():
        watcher.wire.send(message)


class Audiences:
    def __init__(self, hall: Hall) -> None:
        self._hall = hall
        self._by_table: dict[Id, Audience] = {}
        self._door = asyncio.Lock()
        self._queues = WeakValueDictionary[Id, asyncio.Lock]()

    def connected(self, table: Id) -> frozenset[Id]:
        audience = self._by_table.get(table)
        return audience.here if audience else frozenset()

    @asynccontextmanager
    async def joined(self, table: Table, watcher: Watcher) -> AsyncIterator[Audience]:
        # Each arrival is drawn a whole page, so they come in one by one, table by table, with moves in between.
        async with self._queues.setdefault(table.id, asyncio.Lock()), self._door:
            await asyncio.sleep(SECONDS_BETWEEN_ARRIVALS)
        if (audience := self._by_table.get(table.id)) is None:
            audience = self._by_table[table.id] = Audience(self._hall, table)
            audience.listening.enter_context(self._hall.listening(table.id, audience.hear, audience.foresee))
        try:
            audience.add(watcher)
            audience.call_the_roll_soon()
            audience.wake_bots()
            yield audience
        finally:
            audience.watchers.remove(watcher)
            if audience.watchers:
                audience.call_the_roll_soon()
            else:
                del self._by_table[table.id]
                audience.listening.close()
