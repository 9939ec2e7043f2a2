"""What is kept of a part once it has been drawn, and the sharing of drawings between seats."""

from collections.abc import Container
from functools import lru_cache
from typing import NamedTuple, Self

from hijinks.web.drawing.sketch import Part, Sketch
from hijinks.web.drawing.sources import PERSONAL, Source
from hijinks.web.drawing.templates import fill_in
from hijinks.web.drawing.viewpoint import NOT_ON_OFFER, Inquiry, Peers, Viewpoint


class Needs(NamedTuple):
    """All that a drawing depends on. Most tables read and ask the same things, so they share these."""

    read: frozenset[Source]
    inquiries: tuple[Inquiry, ...]
    switches: tuple[Inquiry, ...]
    """For each button and form in turn, the inquiry that says whether it shows."""
    verbs: frozenset[str]


class Drawing(NamedTuple):
    """It holds hashes rather than HTML and choices, since a server may hold thousands."""

    digest: int
    needs: Needs
    answers: tuple[int, ...]
    parts: tuple[Part, ...]
    hidden: tuple[int, ...] = ()
    """The switches that are off."""

    @classmethod
    def of(cls, sketch: Sketch, html: str) -> Self:
        needs = _needs(frozenset(sketch.read), tuple(sketch.answers), tuple(sketch.switches))
        return cls(hash(html), needs, tuple(map(_digest, sketch.answers.values())), tuple(sketch.parts))

    def still_holds(self, viewpoint: Viewpoint, doubted: Container[str]) -> bool:
        """The choices of a move that is not on offer can stay as they are, since its controls are hidden."""
        for inquiry, digest in zip(self.needs.inquiries, self.answers, strict=True):
            if inquiry[1] in doubted:
                answer = viewpoint.answer(inquiry)
                if answer is not NOT_ON_OFFER and _digest(answer) != digest:
                    return False
        return True

    def suits(self, viewpoint: Viewpoint) -> bool:
        """Whether another seat would be told just the same."""
        for inquiry, digest in zip(self.needs.inquiries, self.answers, strict=True):
            if _digest(viewpoint.answer(inquiry)) != digest:
                return False
        return True

    def remind(self, viewpoint: Viewpoint, doubted: Container[str]) -> None:
        """Spare a viewpoint from working out again the switches that cannot have moved."""
        for place, switch in enumerate(self.needs.switches):
            if switch[1] not in doubted:
                viewpoint.answers[switch] = place not in self.hidden

    def switched(self, viewpoint: Viewpoint) -> Self:
        hidden = tuple([place for place, switch in enumerate(self.needs.switches) if not viewpoint.answer(switch)])
        return self if hidden == self.hidden else self._replace(hidden=hidden)


class Easel:
    """The drawings made for one update, so that seats that would see the same share one."""

    def __init__(self) -> None:
        self._shareable: dict[tuple[str, Peers], list[tuple[str, Drawing]]] = {}

    def draw(self, part: Part, viewpoint: Viewpoint) -> tuple[str, Drawing]:
        shareable = self._shareable.setdefault((part.key, viewpoint.peers), [])
        for html, drawing in shareable:
            if drawing.suits(viewpoint):
                return html, drawing
        sketch = Sketch(viewpoint, in_parts=True)
        html = fill_in(sketch, part.template, part.arguments)
        made = html, Drawing.of(sketch, html)
        if sketch.read.isdisjoint(PERSONAL):
            shareable.append(made)
        return made


@lru_cache(2048)
def _needs(read: frozenset[Source], inquiries: tuple[Inquiry, ...], switches: tuple[Inquiry, ...]) -> Needs:
    return Needs(read, inquiries, switches, frozenset([inquiry[1] for inquiry in inquiries + switches]))


def _digest(answer: object) -> int:
    return answer if type(answer) is bool else hash(answer)
