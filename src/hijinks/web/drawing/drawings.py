"""What is kept of a part once it has been drawn, and the sharing of drawings between seats."""

from collections.abc import Container
from dataclasses import dataclass
from functools import lru_cache
from typing import Self

from hijinks.web.drawing.inquiries import NOT_ON_OFFER, Inquiry, Switch
from hijinks.web.drawing.sketch import Part, Sketch
from hijinks.web.drawing.sources import PERSONAL, Source
from hijinks.web.drawing.templates import fill_in
from hijinks.web.drawing.viewpoint import Viewpoint


@dataclass(frozen=True, slots=True)
class Needs:
    """All that a drawing depends on. Most tables read and ask the same things, so they share these."""

    read: frozenset[Source]
    inquiries: tuple[Inquiry, ...]
    switches: tuple[Switch, ...]
    concerns: frozenset[Source]
    """What it read and the verbs that it asked about, for ruling it out with one test."""


@dataclass(slots=True)
class Drawing:
    """It holds hashes rather than HTML and choices, since a server may hold thousands. Seats share it, unchanged."""

    part: Part
    digest: int
    needs: Needs
    answers: tuple[int, ...]
    parts: tuple[Part, ...]
    hidden: tuple[int, ...] = ()
    """The switches that are off."""

    @classmethod
    def of(cls, part: Part, sketch: Sketch, html: str) -> Self:
        needs = _needs(frozenset(sketch.read), tuple(sketch.answers), tuple(sketch.switches))
        return cls(part, hash(html), needs, tuple(map(hash, sketch.answers.values())), tuple(sketch.parts))

    def still_holds(self, viewpoint: Viewpoint, doubted: Container[str]) -> bool:
        """The choices of a move that is not on offer can stay as they are, since its controls are hidden."""
        for place, inquiry in enumerate(self.needs.inquiries):
            if inquiry[1] in doubted:
                answer = viewpoint.answer(inquiry)
                if answer is not NOT_ON_OFFER and hash(answer) != self.answers[place]:
                    return False
        return True

    def suits(self, viewpoint: Viewpoint) -> bool:
        """Whether another seat would be told just the same."""
        return not self.answers or self.answers == tuple(map(hash, map(viewpoint.answer, self.needs.inquiries)))

    def switched(self, viewpoint: Viewpoint, doubted: Container[str], old: Drawing | None) -> Drawing:
        """With its switches set. If the old drawing had the same ones, only those of doubted moves can have moved."""
        was_hidden = old.hidden if old and old.needs.switches == self.needs.switches else None
        hidden: tuple[int, ...] = ()
        for place, switch in enumerate(self.needs.switches):
            is_on = switch.is_on(viewpoint) if was_hidden is None or switch.verb in doubted else place not in was_hidden
            if not is_on:
                hidden += (place,)
        if hidden == self.hidden:
            return self
        return Drawing(self.part, self.digest, self.needs, self.answers, self.parts, hidden)


def draw_part(part: Part, viewpoint: Viewpoint) -> tuple[str, Drawing]:
    """Its HTML, and what to keep of it. Seats that would see the same share one drawing."""
    shareable = viewpoint.peers.drawings.setdefault(part.key, [])
    for made in shareable:
        if made[1].suits(viewpoint):
            return made
    sketch = Sketch(viewpoint, in_parts=True)
    html = fill_in(sketch, part.template, part.arguments)
    made = html, Drawing.of(part, sketch, html)
    if sketch.read.isdisjoint(PERSONAL):
        shareable.append(made)
    return made


@lru_cache(2048)
def _needs(read: frozenset[Source], inquiries: tuple[Inquiry, ...], switches: tuple[Switch, ...]) -> Needs:
    verbs = [inquiry[1] for inquiry in inquiries] + [switch.verb for switch in switches]
    return Needs(read, inquiries, switches, read.union(verbs) if verbs else read)
