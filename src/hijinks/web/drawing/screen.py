"""What one open page shows, and which of its parts must be drawn again."""

from functools import lru_cache
from typing import Any, NamedTuple, Self, TypeVar, cast

from hijinks.web.drawing.sketch import Part, Sketch
from hijinks.web.drawing.sources import EVERYTHING, PERSONAL, Changes, Source
from hijinks.web.drawing.templates import fill_in
from hijinks.web.drawing.viewpoint import Inquiry, Peers, Viewpoint

PANELS = tuple(
    Part(name, f"panels/{name}.html")
    for name in ("heading", "stage", "desk", "sheets", "party", "board", "seats", "prompt")
)

T = TypeVar("T")


class Drawing(NamedTuple):
    """What is kept of a part. That is hashes rather than HTML and choices, since a server may hold thousands."""

    digest: int
    read: frozenset[Source]
    verbs: frozenset[str]
    answers: tuple[tuple[Inquiry, int], ...]
    parts: tuple[Part, ...]

    @classmethod
    def of(cls, sketch: Sketch, html: str) -> Self:
        answers = tuple([_shared((inquiry, _digest(answer))) for inquiry, answer in sketch.answers.items()])
        verbs = frozenset([inquiry[1] for inquiry in sketch.answers])
        return cls(hash(html), _shared(frozenset(sketch.read)), _shared(verbs), answers, tuple(sketch.parts))

    def agrees_with(self, viewpoint: Viewpoint, verbs: frozenset[str] | set[str]) -> bool:
        """Whether what it was told of these moves still holds."""
        if self.verbs.isdisjoint(verbs):
            return True
        for inquiry, digest in self.answers:
            if inquiry[1] in verbs and _digest(viewpoint.answer(inquiry)) != digest:
                return False
        return True


class Easel:
    """The drawings made for one update, so that seats that would see the same share one."""

    def __init__(self) -> None:
        self._shareable: dict[tuple[str, Peers], list[tuple[str, Drawing]]] = {}

    def draw(self, part: Part, viewpoint: Viewpoint) -> tuple[str, Drawing]:
        shareable = self._shareable.setdefault((part.key, viewpoint.peers), [])
        for html, drawing in shareable:
            if drawing.agrees_with(viewpoint, drawing.verbs):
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
        doubted = {verb for verb, grounds in self._grounds.items() if changes.touch(grounds)}
        shown, news, parts = dict[str, Drawing](), dict[str, str](), list(PANELS)
        for part in parts:
            drawing = old = before.get(part.key)
            if not drawing or changes.touch(drawing.read) or not drawing.agrees_with(viewpoint, doubted):
                if old:
                    viewpoint.answers.update(_still_known(old, doubted))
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


def _still_known(drawing: Drawing, doubted: set[str]) -> list[tuple[Inquiry, int]]:
    return [pair for pair in drawing.answers if type(pair[1]) is bool and pair[0][1] not in doubted]


def _digest(answer: object) -> int:
    return answer if type(answer) is bool else hash(answer)


def _shared(value: T) -> T:
    """An equal value that is held already, if there is one. Most tables ask and read the same things."""
    return cast(T, _first_seen(value))


_first_seen = lru_cache(4096)(lambda value: value)
