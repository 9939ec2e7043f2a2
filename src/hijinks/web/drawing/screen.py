"""What one open page shows, and which of its parts must be drawn again."""

from functools import lru_cache
from typing import Any, NamedTuple, Self

from hijinks.web.drawing.sketch import Part, Sketch
from hijinks.web.drawing.sources import EVERYTHING, PERSONAL, Changes, Source
from hijinks.web.drawing.templates import fill_in
from hijinks.web.drawing.viewpoint import Inquiry, Peers, Viewpoint

PANELS = tuple(
    Part(name, f"panels/{name}.html")
    for name in ("heading", "stage", "desk", "sheets", "party", "board", "seats", "prompt")
)


class Asked(NamedTuple):
    """What a part asked about moves. Most tables ask the same things, so they share these."""

    inquiries: tuple[Inquiry, ...]
    verbs: frozenset[str]


class Drawing(NamedTuple):
    """What is kept of a part. That is hashes rather than HTML and choices, since a server may hold thousands."""

    digest: int
    read: frozenset[Source]
    asked: Asked
    answers: tuple[int, ...]
    parts: tuple[Part, ...]

    @classmethod
    def of(cls, sketch: Sketch, html: str) -> Self:
        asked, answers = _asked(tuple(sketch.answers)), tuple(map(_digest, sketch.answers.values()))
        return cls(hash(html), _shared(frozenset(sketch.read)), asked, answers, tuple(sketch.parts))

    def agrees_with(self, viewpoint: Viewpoint, verbs: frozenset[str] | set[str]) -> bool:
        """Whether what it was told of these moves still holds."""
        for inquiry, digest in zip(self.asked.inquiries, self.answers, strict=True):
            if inquiry[1] in verbs and _digest(viewpoint.answer(inquiry)) != digest:
                return False
        return True

    def still_known(self, doubted: set[str]) -> list[tuple[Inquiry, int]]:
        told = zip(self.asked.inquiries, self.answers, strict=True)
        return [pair for pair in told if type(pair[1]) is bool and pair[0][1] not in doubted]


class Easel:
    """The drawings made for one update, so that seats that would see the same share one."""

    def __init__(self) -> None:
        self._shareable: dict[tuple[str, Peers], list[tuple[str, Drawing]]] = {}

    def draw(self, part: Part, viewpoint: Viewpoint) -> tuple[str, Drawing]:
        shareable = self._shareable.setdefault((part.key, viewpoint.peers), [])
        for html, drawing in shareable:
            if drawing.agrees_with(viewpoint, drawing.asked.verbs):
                return html, drawing
        sketch = Sketch(viewpoint, in_parts=True)
        html = fill_in(sketch, part.template, part.context)
        made = html, Drawing.of(sketch, html)
        if sketch.read.isdisjoint(PERSONAL):
            shareable.append(made)
        return made


class Screen:
    __slots__ = ("_grounds", "_shown", "_values")

    def __init__(self) -> None:
        self._shown: dict[str, Drawing] = {}
        self._values: dict[str, Any] = {}
        self._grounds: dict[str, frozenset[Source]] = {}

    def news(self, viewpoint: Viewpoint, easel: Easel, changes: Changes) -> dict[str, str]:
        """The HTML of each part that now looks different. `changes` covers every entry since the last call."""
        changes = changes.and_between(self._values, viewpoint.values)
        before = {} if EVERYTHING in changes.outright else self._shown
        spares = changes.suspects.isdisjoint  # most parts are passed on this alone
        doubted = {verb for verb, grounds in self._grounds.items() if not spares(grounds) and changes.touch(grounds)}
        shown, news, parts = {}, {}, list(PANELS)
        for part in parts:
            drawing = old = before.get(part.key)
            if (
                not drawing
                or (not spares(drawing.read) and changes.touch(drawing.read))
                or not (doubted.isdisjoint(drawing.asked.verbs) or drawing.agrees_with(viewpoint, doubted))
            ):
                if old:
                    viewpoint.answers.update(old.still_known(doubted))
                html, drawing = easel.draw(part, viewpoint)
                if not old or old.digest != drawing.digest:
                    news[part.key] = html
            shown[part.key] = drawing
            parts += drawing.parts
        self._shown, self._values = shown, viewpoint.values
        self._note_grounds(viewpoint, doubted)
        return news

    def _note_grounds(self, viewpoint: Viewpoint, doubted: set[str]) -> None:
        for verb in doubted:
            del self._grounds[verb]
        for verb, read in viewpoint.grounds.items():
            self._grounds[verb] = _shared(frozenset(read.union(self._grounds.get(verb, ()))))


@lru_cache(2048)
def _asked(inquiries: tuple[Inquiry, ...]) -> Asked:
    return Asked(inquiries, frozenset([inquiry[1] for inquiry in inquiries]))


def _digest(answer: object) -> int:
    return answer if type(answer) is bool else hash(answer)


@lru_cache(2048)
def _shared(read: frozenset[Source]) -> frozenset[Source]:
    """An equal set that is held already, if there is one."""
    return read
