"""What one open page shows, and what it must be sent to stay up to date."""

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

    def news(self, viewpoint: Viewpoint, easel: Easel, changes: Changes) -> News:
        """`changes` covers every entry since the last call."""
        changes = changes.and_between(self._values, viewpoint.values)
        if EVERYTHING in changes.outright:
            self._shown, self._grounds = {}, {}
        spares = changes.suspects.isdisjoint  # most parts pass on this alone
        doubted = {verb for verb, read in self._grounds.items() if not spares(read) and changes.touch(read)}
        news: News = {}
        shown, parts = {}, list(PANELS)
        for part in parts:
            drawing = self._shown.get(part.key)
            if not drawing or (not spares(drawing.needs.read) and changes.touch(drawing.needs.read)):
                drawing = self._revise(part, viewpoint, doubted, news, easel)
            elif not doubted.isdisjoint(drawing.needs.verbs):
                holds = drawing.still_holds(viewpoint, doubted)
                drawing = self._revise(part, viewpoint, doubted, news, None if holds else easel)
            shown[part.key] = drawing
            parts += drawing.parts
        self._shown, self._values = shown, viewpoint.values
        self._note_grounds(viewpoint, doubted)
        return news

    def _revise(self, part: Part, viewpoint: Viewpoint, doubted: set[str], news: News, easel: Easel | None) -> Drawing:
        """Set a part's switches, after drawing it if there is an easel."""
        old = self._shown.get(part.key)
        if easel:
            html, drawing = easel.draw(part, viewpoint)
            if not old or old.digest != drawing.digest:
                news.setdefault("parts", {})[part.key] = html
        else:
            drawing = self._shown[part.key]
        if drawing.needs.switches:
            drawing = drawing.switched(viewpoint, doubted, old)
        if (drawing.hidden != old.hidden) if old else drawing.needs.switches:
            news.setdefault("hidden", {})[part.key] = drawing.hidden
        return drawing

    def _note_grounds(self, viewpoint: Viewpoint, doubted: set[str]) -> None:
        for verb in doubted - viewpoint.grounds.keys():
            del self._grounds[verb]
        for verb, read in viewpoint.grounds.items():
            known = self._grounds.get(verb)
            if known and verb not in doubted:
                read |= known
            if not known or read ^ known:
                self._grounds[verb] = _shared(frozenset(read))


@lru_cache(1024)
def _shared(read: frozenset[Source]) -> frozenset[Source]:
    """An equal set that is held already, if there is one."""
    return read
