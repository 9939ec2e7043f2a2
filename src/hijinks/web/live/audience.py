"""Everyone who has a table open, and what each is sent when it changes."""

import asyncio
import logging
from collections.abc import Coroutine, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from typing import Any

from hijinks.engine import Id
from hijinks.rehearsal.seating import bot_seats
from hijinks.tables.entry import Entry, SeenEntry
from hijinks.tables.hall import Hall
from hijinks.tables.table import Table
from hijinks.web.drawing.drawings import Easel
from hijinks.web.drawing.screen import News, Screen
from hijinks.web.drawing.sources import Changes
from hijinks.web.drawing.templates import render
from hijinks.web.drawing.viewpoint import viewpoints_on
from hijinks.web.limits import MOST_SOCKETS_A_SEAT
from hijinks.web.live import bots
from hijinks.web.live.wire import TRY_AGAIN, Wire

log = logging.getLogger("hijinks")

ENTRIES_ON_ARRIVAL = 40


@dataclass(eq=False, slots=True)
class Watcher:
    """An open socket. A browser has a `screen`; a program is told only the number of each entry that it may see."""

    seat: Id
    wire: Wire
    screen: Screen | None


@dataclass
class Audience:
    hall: Hall
    table: Table
    watchers: list[Watcher] = field(default_factory=list)
    listening: ExitStack = field(default_factory=ExitStack)
    _bots: asyncio.Task[None] | None = None
    _errands: set[asyncio.Task[None]] = field(default_factory=set)

    async def greet(self, watcher: Watcher) -> None:
        """Send a newcomer everything. Entries that overtake this are kept by the page, which sorts them by number."""
        if watcher.screen:
            entries = await self.hall.call(lambda: self.table.recent(watcher.seat, most=ENTRIES_ON_ARRIVAL))
            watcher.wire.send({"history": [self._draw_entry(entry) for entry in entries]})
        else:
            watcher.wire.send({"seq": self.table.position.seq})

    def hear(self, entries: list[Entry]) -> None:
        for entry in entries:
            if entry.amends:
                self._run(self._amend(entry))
        self.wake_bots()
        self.update(entries, redraw=any(entry.changes_the_table for entry in entries))

    def wake_bots(self) -> None:
        if bot_seats(self.table.position.room) and (self._bots is None or self._bots.done()):
            self._bots = asyncio.create_task(bots.play_on(self.hall, self.table))

    def update(self, entries: list[Entry], *, redraw: bool) -> None:
        """A seat that may see nothing of a change is sent nothing, and so cannot tell that it happened."""
        watchers = [watcher for watcher in self.watchers if watcher.seat in self.table.position.room.seats]
        news = self._redraw(watchers, entries) if redraw else {}
        drawn: dict[tuple[int, ...], str] = {}
        for watcher in watchers:
            seen = [each for entry in entries if (each := entry.seen_by(watcher.seat))]
            message: dict[str, Any] = {"seq": seen[-1].seq} if seen else {}
            if watcher.screen and seen:
                message["log"] = [self._draw_once(entry, drawn) for entry in seen]
            message |= news.get(watcher, {})
            if message:
                watcher.wire.send(message)

    def _redraw(self, watchers: list[Watcher], entries: list[Entry]) -> dict[Watcher, News]:
        screens = {watcher: watcher.screen for watcher in watchers if watcher.screen}
        if not screens:
            return {}
        easel, here = Easel(), frozenset([watcher.seat for watcher in watchers])
        changes = Changes.made_by(entries, self.table.game)
        news = {}
        with viewpoints_on(self.table.position, here) as viewpoints:
            for watcher, screen in screens.items():
                try:
                    news[watcher] = screen.news(viewpoints.of(watcher.seat), easel, changes)
                except Exception:
                    # The move is saved, so a faulty template must not make it a failure, or leave a page stale.
                    log.exception("Table %s could not be drawn", self.table.id)
                    watcher.screen = Screen()
        return news

    def _draw_once(self, entry: SeenEntry, drawn: dict[tuple[int, ...], str]) -> str:
        lines = tuple(map(id, entry.lines))
        if lines not in drawn:
            drawn[lines] = self._draw_entry(entry)
        return drawn[lines]

    def _draw_entry(self, entry: SeenEntry) -> str:
        return render("entry.html", self.table.game, entry=entry)

    async def _amend(self, amending: Entry) -> None:
        amended = await self.hall.call(lambda: self.hall.store.entry(self.table.id, amending.amends or 0))
        for watcher in self.watchers:
            if amended and watcher.screen:
                if seen := amended.seen_by(watcher.seat):
                    watcher.wire.send({"amended": self._draw_entry(seen)})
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
            audience.listening.enter_context(self._hall.listening(table.id, audience.hear))
        same_seat = [other for other in audience.watchers if other.seat == watcher.seat]
        for oldest in same_seat[: 1 - MOST_SOCKETS_A_SEAT]:
            oldest.wire.close(TRY_AGAIN)
        audience.watchers.append(watcher)
        try:
            audience.update([], redraw=True)
            audience.wake_bots()
            yield audience
        finally:
            audience.watchers.remove(watcher)
            if audience.watchers:
                audience.update([], redraw=True)
            else:
                del self._by_table[table.id]
                audience.listening.close()
