"""The parts of the table page, and which of them a seat needs drawn again."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from hijinks.web.drawing.templates import render
from hijinks.web.drawing.viewpoint import Fact, Viewpoint, drawing_for

PANELS = ("heading", "stage", "desk", "sheets", "party", "board", "seats", "prompt")


class Drawing(NamedTuple):
    html: str
    noted: dict[Fact, Any]


def draw(template: str, viewpoint: Viewpoint, **context: Any) -> Drawing:
    """Render a template for one seat."""
    outer = drawing_for.set(viewpoint)
    try:
        view = viewpoint.watched()
        return Drawing(render(template, view.game, view=view, state=view.state, **context), viewpoint.noted)
    finally:
        drawing_for.reset(outer)


class Easel:
    """The drawings made for one update, so that seats that would see the same share one."""

    def __init__(self) -> None:
        self._drawings: dict[str, list[Drawing]] = {}

    def drawing(self, panel: str, viewpoint: Viewpoint) -> Drawing:
        made = self._drawings.setdefault(panel, [])
        for drawing in made:
            if viewpoint.agrees_with(drawing.noted):
                return drawing
        made.append(draw(f"panels/{panel}.html", viewpoint))
        return made[-1]


class Screen:
    """What one open page shows. It keeps hashes rather than HTML, since a server may hold thousands."""

    def __init__(self) -> None:
        self._shown: dict[str, tuple[int, dict[Fact, Any]]] = {}

    def changes(self, viewpoint: Viewpoint, easel: Easel) -> Iterator[tuple[str, str]]:
        """Each panel that now looks different, with its HTML."""
        for panel in PANELS:
            shown = self._shown.get(panel)
            if not (shown and viewpoint.agrees_with(shown[1])):
                html, noted = easel.drawing(panel, viewpoint)
                self._shown[panel] = hash(html), noted
                if not shown or shown[0] != hash(html):
                    yield panel, html
