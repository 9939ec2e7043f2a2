"""What is kept of a part once it has been drawn, and the sharing of drawings between seats."""

from collections.abc import Container
from functools import lru_cache
from itertools import count
from typing import NamedTuple, Self

from hijinks.web.drawing.inquiries import NOT_ON_OFFER, Inquiry, Switch
from hijinks.web.drawing.sketch import Part, Sketch
from hijinks.web.drawing.sources import PERSONAL, Source
from hijinks.web.drawing.templates import fill_in
from hijinks.web.drawing.viewpoint import Peers, Viewpoint


class Needs(NamedTuple):
    """All that a drawing depends on. Most tables read and ask the same things, so they share these."""

    read: frozenset[Source]
    inquiries: tuple[Inquiry, ...]
    switches: tuple[Switch, ...]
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

    def switched(self, viewpoint: Viewpoint, doubted: Container[str], old: "Drawing | None") -> "Drawing":
        """With its switches set. Those that the old drawing had can have moved only if their move is doubted."""
        switches, hidden = self.needs.switches, []
        before = {} if old is None else dict(zip(old.needs.switches, count()))
        for place, switch in enumerate(switches):
            if old is None or switch.verb in doubted or (was := before.get(switch)) is None:
                if not switch.is_on(viewpoint):
                    hidden.append(place)
            elif was in old.hidden:
                hidden.append(place)
        return self if tuple(hidden) == self.hidden else Drawing(*self[:-1], tuple(hidden))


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
def _needs(read: frozenset[Source], inquiries: tuple[Inquiry, ...], switches: tuple[Switch, ...]) -> Needs:
    verbs = [inquiry[1] for inquiry in inquiries] + [switch.verb for switch in switches]
    return Needs(read, inquiries, switches, frozenset(verbs))


def _digest(answer: object) -> int:
    return answer if type(answer) is bool else hash(answer)
