"""What one open page shows, and what it must be sent to stay up to date."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from hijinks.web.drawing.drawings import Drawing, Easel
from hijinks.web.drawing.sketch import Part
from hijinks.web.drawing.sources import EVERYTHING, Changes, Source
from hijinks.web.drawing.viewpoint import Viewpoint

PANELS = tuple(
    Part(name, f"panels/{name}.html")
    for name in ("heading", "stage", "desk", "sheets", "party", "board", "seats", "prompt")
)

News = dict[str, dict[str, Any]]
"""By each part's key: its new HTML under "parts", and under "hidden" its switches that are now off."""


class Screen:
    __slots__ = ("_grounds", "_shown", "_values")

    def __init__(self) -> None:
        self._shown: dict[str, Drawing] = {}
        self._values: dict[str, Any] = {}
        self._grounds: dict[str, frozenset[Source]] = {}
        """By verb, what was read to answer the inquiries about it."""

    def news(self, viewpoint: Viewpoint, easel: Easel, changes: Changes) -> News:
        """`changes` covers every entry since the last call."""
        changes = changes.and_between(self._values, viewpoint.values)
        if EVERYTHING in changes.outright:
            self._shown, self._grounds = {}, {}
        spares = changes.suspects.isdisjoint  # most parts pass on this alone
        doubted = {verb for verb, read in self._grounds.items() if not spares(read) and changes.touch(read)}
        revision = _Revision(viewpoint, easel, doubted, news={})
        shown, parts = {}, list(PANELS)
        for part in parts:
            drawing = self._shown.get(part.key)
            if not drawing or (not spares(drawing.needs.read) and changes.touch(drawing.needs.read)):
                drawing = revision.redraw(part, drawing)
            elif not doubted.isdisjoint(drawing.needs.verbs):
                drawing = revision.check(part, drawing)
            shown[part.key] = drawing
            parts += drawing.parts
        self._shown, self._values = shown, viewpoint.values
        self._note_grounds(viewpoint, doubted)
        return revision.news

    def _note_grounds(self, viewpoint: Viewpoint, doubted: set[str]) -> None:
        for verb in doubted - viewpoint.grounds.keys():
            del self._grounds[verb]
        for verb, read in viewpoint.grounds.items():
            known = self._grounds.get(verb)
            if known and verb not in doubted:
                read |= known
            if not known or read ^ known:
                self._grounds[verb] = _shared(frozenset(read))


@dataclass(slots=True)
class _Revision:
    viewpoint: Viewpoint
    easel: Easel
    doubted: set[str]
    """The verbs whose answers rested on something that has changed."""
    news: News

    def check(self, part: Part, old: Drawing) -> Drawing:
        if not old.still_holds(self.viewpoint, self.doubted):
            return self.redraw(part, old)
        return self._switch(part, old, old, held=old.hidden)

    def redraw(self, part: Part, old: Drawing | None) -> Drawing:
        html, drawing = self.easel.draw(part, self.viewpoint)
        if old and old.digest == drawing.digest:
            return self._switch(part, drawing, old, held=old.hidden)
        self.news.setdefault("parts", {})[part.key] = html
        return self._switch(part, drawing, old, held=())

    def _switch(self, part: Part, drawing: Drawing, old: Drawing | None, held: tuple[int, ...]) -> Drawing:
        """`held` is what the page would hide, if it were told nothing more."""
        if drawing.needs.switches:
            drawing = drawing.switched(self.viewpoint, self.doubted, old)
        if drawing.hidden != held:
            self.news.setdefault("hidden", {})[part.key] = drawing.hidden
        return drawing


@lru_cache(1024)
def _shared(read: frozenset[Source]) -> frozenset[Source]:
    """An equal set that is held already, if there is one."""
    return read
