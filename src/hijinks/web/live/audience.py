"""Everyone who has a table open."""

import asyncio
from collections.abc import Coroutine, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from typing import Any

from hijinks.engine import Id
from hijinks.rehearsal.seating import bot_seats
from hijinks.tables.entry import Change, Entry
from hijinks.tables.hall import Hall
from hijinks.tables.position import Position
from hijinks.tables.table import Table
from hijinks.web.limits import MOST_SOCKETS_A_SEAT
from hijinks.web.live import bots
from hijinks.web.live.messages import Messages, Watcher, draw_entry, messages_for
from hijinks.web.live.wire import TRY_AGAIN

ENTRIES_ON_ARRIVAL = 40


@dataclass
class Audience:
    hall: Hall
    table: Table
    watchers: list[Watcher] = field(default_factory=list)
    listening: ExitStack = field(default_factory=ExitStack)
    _foreseen: tuple[list[Entry], Messages] | None = None
    _bots: asyncio.Task[None] | None = None
    _errands: set[asyncio.Task[None]] = field(default_factory=set)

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
            self._bots = asyncio.create_task(bots.play_on(self.hall, self.table))

    def foresee(self, change: Change) -> None:
        """Draw a move while the disk takes it. Nothing is sent until it has been saved."""
        if change.position:
            self._foreseen = [change.entry], self._messages(change.position, [change.entry])

    def update(self, entries: list[Entry]) -> None:
        """With no entries, it is who is here that has changed."""
        if self._foreseen and self._foreseen[0] == entries:
            messages, self._foreseen = self._foreseen[1], None
        else:
            messages = self._messages(self.table.position, entries)
        for watcher, message in messages.items():
            watcher.wire.send(message)

    def _messages(self, position: Position, entries: list[Entry]) -> Messages:
        redraw = not entries or any(entry.changes_the_table for entry in entries)
        if self._foreseen:
            # The screens have taken in a move that the pages were never sent.
            self._foreseen, redraw = None, True
            for watcher in self.watchers:
                watcher.start_afresh()
        return messages_for(self.watchers, self.table.id, position, entries, redraw=redraw)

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


class Audiences:
    def __init__(self, hall: Hall) -> None:
        self._hall = hall
        self._by_table: dict[Id, Audience] = {}

    def connected(self, table: Id) -> frozenset[Id]:
        audience = self._by_table.get(table)
        return frozenset(watcher.seat for watcher in audience.watchers) if audience else frozenset()

    @contextmanager
    def joined(self, table: Table, watcher: Watcher) -> Iterator[Audience]:
        if (audience := self._by_table.get(table.id)) is None:
            audience = self._by_table[table.id] = Audience(self._hall, table)
            audience.listening.enter_context(self._hall.listening(table.id, audience.hear, audience.foresee))
        same_seat = [other for other in audience.watchers if other.seat == watcher.seat]
        for oldest in same_seat[: 1 - MOST_SOCKETS_A_SEAT]:
            oldest.wire.close(TRY_AGAIN)
        audience.watchers.append(watcher)
        try:
            audience.update([])
            audience.wake_bots()
            yield audience
        finally:
            audience.watchers.remove(watcher)
            if audience.watchers:
                audience.update([])
            else:
                del self._by_table[table.id]
                audience.listening.close()
