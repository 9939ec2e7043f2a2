"""The one way to the terminal, so that nothing anyone typed can drive it."""

import sys
from collections.abc import Iterable

from rich.console import Console, RenderableType
from rich.padding import Padding
from rich.segment import Segment, Segments
from rich.table import Column, Table
from rich.text import Text

from hijinks.text import printable

_WIDEST = 110
_UNWRAPPED = 100_000


class Screen:
    """Wraps and colours for a person. A pipe gets plain, whole lines."""

    def __init__(self) -> None:
        self._console = Console(markup=False, emoji=False, highlight=False)
        self._wraps = sys.stdout.isatty()

    def show(self, *parts: RenderableType) -> None:
        console = self._console
        options = console.options.update_width(min(console.width, _WIDEST) if self._wraps else _UNWRAPPED)
        lines = (line for part in parts for line in console.render_lines(part, options, pad=False))
        console.print(Segments([segment for line in lines for segment in _cleaned(line)]), end="", crop=False)


def heading(title: str) -> Text:
    return Text(f"\n{title}", "bold cyan")


def pairs(rows: Iterable[tuple[RenderableType, RenderableType]], gap: int = 2) -> Padding:
    """Two columns, which wrap rather than cut anything short."""
    grid = Table.grid(Column(overflow="fold"), Column(overflow="fold"), padding=(0, gap))
    for row in rows:
        grid.add_row(*row)
    return indented(grid)


def indented(part: RenderableType, by: int = 2) -> Padding:
    return Padding(part, (0, 0, 0, by), expand=False)


def _cleaned(line: list[Segment]) -> list[Segment]:
    segments = [Segment(printable(segment.text), segment.style) for segment in line]
    while segments and not segments[-1].text.strip():
        segments.pop()
    if segments:
        segments[-1] = Segment(segments[-1].text.rstrip(), segments[-1].style)
    return [*segments, Segment.line()]
