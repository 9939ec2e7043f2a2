"""What one open page shows, and what it must be sent to stay up to date."""

from dataclasses import dataclass
from functools import lru_cache
from sys import intern
from typing import Any

from hijinks.web.drawing.drawings import Drawing, draw_part
from hijinks.web.drawing.sketch import Part
from hijinks.web.drawing.sources import EVERYTHING, Changes, Source, Values, differing
from hijinks.web.drawing.viewpoint import Viewpoint

PANELS = tuple(
    Part(name, f"panels/{name}.html")
    for name in ("heading", "stage", "desk", "sheets", "party", "board", "seats", "prompt")
)

News = dict[str, dict[str, Any]]
"""By each part's path: its new HTML under "parts", and under "hidden" its switches that are now off.

A path is the keys of the parts that hold it, and then its own.
"""


class Screen:
    __slots__ = ("_grounds", "_personal", "_shown", "_values")

    def __init__(self) -> None:
        self._shown: dict[str, Drawing] = {}
        """By path. Each part comes after the one that holds it."""
        self._values: Values = {}
        self._personal: Values = {}
        self._grounds: dict[str, frozenset[Source]] = {}
        """By verb, what was read to answer the inquiries about it."""

    def news(self, viewpoint: Viewpoint, changes: Changes) -> News:
        """`changes` covers every entry since the last call."""
        values, personal = viewpoint.peers.values, viewpoint.view.personal()
        changes = changes.and_also(differing(self._values, values) | differing(self._personal, personal))
        if EVERYTHING in changes.outright:
            self._shown, self._grounds = {}, {}
        spares = changes.suspects.isdisjoint
        doubted = {verb for verb, read in self._grounds.items() if not spares(read) and changes.touch(read)}
        revision = _Revision(self._shown, viewpoint, doubted, news={})
        if self._shown:
            revision.follow(changes)
        else:
            revision.rearrange("", (), PANELS)
        self._values, self._personal = values, personal
        self._note_grounds(viewpoint, doubted)
        return revision.news

    def _note_grounds(self, viewpoint: Viewpoint, doubted: set[str]) -> None:
        for verb in doubted - viewpoint.grounds.keys():
            del self._grounds[verb]
        for verb, read in viewpoint.grounds.items():
            known = self._grounds.get(verb)
            if known and verb not in doubted:
                read |= known
            if known is None or known ^ read:
                self._grounds[verb] = _shared(frozenset(read))


@dataclass(slots=True)
class _Revision:
    shown: dict[str, Drawing]
    viewpoint: Viewpoint
    doubted: set[str]
    """The verbs whose answers rested on something that has changed."""
    news: News

    def follow(self, changes: Changes) -> None:
        spares = (changes.suspects | self.doubted).isdisjoint  # most parts pass on this alone
        for path in [path for path, drawing in self.shown.items() if not spares(drawing.needs.concerns)]:
            if not (old := self.shown.get(path)):
                continue
            if changes.touch(old.needs.read) or not old.still_holds(self.viewpoint, self.doubted):
                self._redraw(path, old.part, old)
            elif old.needs.switches:
                self._show(path, old, old, held=old.hidden)

    def _redraw(self, path: str, part: Part, old: Drawing | None = None) -> None:
        html, drawing = draw_part(part, self.viewpoint)
        if old and old.digest == drawing.digest:
            self._show(path, drawing, old, held=old.hidden)
            return
        self.news.setdefault("parts", {})[path] = html
        self._show(path, drawing, old, held=())
        if drawing.parts != (before := old.parts if old else ()):
            self.rearrange(path, before, drawing.parts)

    def rearrange(self, path: str, before: tuple[Part, ...], now: tuple[Part, ...]) -> None:
        for key in {part.key for part in before} - {part.key for part in now}:
            self.rearrange(path + key, self.shown.pop(path + key).parts, ())
        for part in now:
            if path + part.key not in self.shown:
                self._redraw(intern(path + part.key), part)

    def _show(self, path: str, drawing: Drawing, old: Drawing | None, held: tuple[int, ...]) -> None:
        """`held` is what the page would hide, if it were told nothing more."""
        if drawing.needs.switches:
            drawing = drawing.switched(self.viewpoint, self.doubted, old)
        if drawing.hidden != held:
            self.news.setdefault("hidden", {})[path] = drawing.hidden
        self.shown[path] = drawing


@lru_cache(1024)
def _shared(read: frozenset[Source]) -> frozenset[Source]:
    """An equal set that is held already, if there is one."""
    return read
