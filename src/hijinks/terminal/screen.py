"""The one way to the terminal, so that nothing anyone typed can drive it."""

import sys
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import zip_longest

from rich.console import Console, ConsoleOptions, RenderableType
from rich.padding import Padding
from rich.segment import Segment, Segments
from rich.text import Text

from hijinks.text import printable

_INDENT = 2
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


def pairs(rows: Iterable[tuple[Text | str, Text | str]], gap: int = 2) -> RenderableType:
    """Two columns, which wrap rather than cut anything short."""
    return _Columns([(Text.assemble(left), Text.assemble(right)) for left, right in rows], gap)


@dataclass
class _Columns:
    """Rich's own table takes three times as long, which a long status would feel."""

    rows: list[tuple[Text, Text]]
    gap: int

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> Iterator[Segment]:
        width = min(max((left.cell_len for left, _ in self.rows), default=0), options.max_width // 2)
        widths = (width, options.max_width - _INDENT - width - self.gap)
        for row in self.rows:
            cells = map(_wrapped, [console] * 2, row, widths, strict=True)
            for left, right in zip_longest(*cells, fillvalue=Text()):
                yield Segment(" " * _INDENT)
                yield from left.render(console)
                yield Segment(" " * (width - left.cell_len + self.gap))
                yield from right.render(console, end="\n")


def _wrapped(console: Console, text: Text, width: int) -> Iterable[Text]:
    return [text] if text.cell_len <= width and "\n" not in text.plain else text.wrap(console, width, overflow="fold")


def indented(part: RenderableType, by: int = _INDENT) -> Padding:
    return Padding(part, (0, 0, 0, by), expand=False)


def _cleaned(line: list[Segment]) -> list[Segment]:
    segments = [Segment(printable(segment.text), segment.style) for segment in line]
    while segments and not segments[-1].text.strip():
        segments.pop()
    if segments:
        segments[-1] = Segment(segments[-1].text.rstrip(), segments[-1].style)
    return [*segments, Segment.line()]
