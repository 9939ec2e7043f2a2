"""What each open socket is to be told of some entries."""

import logging
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from hijinks.engine import Game, Id
from hijinks.tables.entry import Entry, SeenEntry
from hijinks.tables.position import Position
from hijinks.web.drawing.screen import Screen
from hijinks.web.drawing.sources import Changes
from hijinks.web.drawing.templates import render
from hijinks.web.drawing.viewpoint import viewpoints_on
from hijinks.web.live.wire import Wire

log = logging.getLogger("hijinks")


@dataclass(eq=False, slots=True)
class Watcher:
    """An open socket. A browser has a `screen`; a program is told only the number of each entry that it may see."""

    seat: Id
    wire: Wire
    screen: Screen | None

    def start_afresh(self) -> None:
        """Its next message will hold the whole page."""
        self.screen = self.screen and Screen()


Messages = dict[Watcher, dict[str, Any]]


def messages_for(
    watchers: Iterable[Watcher],
    table: Id,
    position: Position,
    entries: list[Entry],
    *,
    here: frozenset[Id],
    redraw: bool,
) -> Messages:
    """Screens take these as sent. A seat that may see nothing of a change gets none, and so cannot tell."""
    messages: Messages = {watcher: {} for watcher in watchers if watcher.seat in position.room.seats}
    _add_entries(messages, position.game, entries)
    if redraw and any(watcher.screen for watcher in messages):
        _add_parts(messages, table, position, entries, here)
    return {watcher: message for watcher, message in messages.items() if message}


def draw_entry(game: Game, entry: SeenEntry) -> str:
    return render("entry.html", game, entry=entry)


def _add_entries(messages: Messages, game: Game, entries: list[Entry]) -> None:
    drawn: dict[tuple[int, ...], str] = {}
    for entry in entries:
        for watcher, message in messages.items():
            if not (seen := entry.seen_by(watcher.seat)):
                continue
            message["seq"] = seen.seq
            if watcher.screen:
                if (lines := tuple(map(id, seen.lines))) not in drawn:
                    drawn[lines] = draw_entry(game, seen)
                message.setdefault("log", []).append(drawn[lines])


def _add_parts(messages: Messages, table: Id, position: Position, entries: list[Entry], here: frozenset[Id]) -> None:
    changes, gm = Changes.made_by(entries, position.game), position.standing.gm
    with viewpoints_on(position, here) as viewpoints:
        for watcher in sorted(messages, key=lambda watcher: watcher.seat == gm):
            try:
                if watcher.screen:
                    messages[watcher] |= watcher.screen.news(viewpoints.of(watcher.seat), changes)
            except Exception:
                # A faulty template must not make the move a failure, or leave a page stale.
                log.exception("Table %s could not be drawn", table)
                watcher.start_afresh()
