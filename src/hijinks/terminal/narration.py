"""The log, and the dice in it."""

from collections.abc import Iterable, Iterator

from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from hijinks.dice import RolledDie
from hijinks.engine import Line
from hijinks.tables.entry import SeenEntry
from hijinks.terminal.screen import indented

_SHAPES = {4: ("/", "\\"), 6: ("[", "]"), 8: ("<", ">"), 10: ("{", "}")}
_ROUND = ("(", ")")
_FACE_STYLES = {"plain": "bold", "counted": "bold reverse", "aside": "dim"}
_TONES = {"good": ("✓", "green"), "bad": ("✗", "red")}
_KINDS = {
    "act": ("══", "bold magenta"),
    "scene": ("──", "bold cyan"),
    "story": ("•", ""),
    "detail": ("·", "dim"),
    "ruling": ("!", "yellow"),
    "chat": ("»", "cyan"),
    "whisper": ("»", "italic magenta"),
    "note": ("»", "italic"),
}


def draw_log(entries: Iterable[SeenEntry]) -> Iterator[RenderableType]:
    for entry in entries:
        for line in entry.lines:
            yield from _line(line, undone=entry.undone)


def _line(line: Line, *, undone: bool) -> Iterator[RenderableType]:
    if line.kind in ("act", "scene"):
        yield ""
    sign, style = _TONES.get(line.tone) or _KINDS[line.kind]
    text = Text.assemble((line.text, "dim strike" if undone else style))
    if line.audience is not None:
        text.append(f" ({line.kind if line.kind in ('whisper', 'note') else 'secret'})", "dim")
    if undone:
        text.append(" (undone)", "dim")
    # Text hangs beside its sign, so a message of several lines cannot pass for the table's own words.
    row = Table.grid(padding=(0, 1))
    row.add_column(no_wrap=True)
    row.add_column(overflow="fold")
    row.add_row(Text(sign, style), text)
    yield row
    if line.dice:
        dice = Text("   ").join(map(draw_die, line.dice))
        yield indented(Text.assemble(dice, ("   (real dice)" if line.real_dice else "", "dim")), 4)


def draw_die(die: RolledDie) -> Text:
    """`Thief d10 {7}*` is counted, and `Wild d6 [6]→[6]→[2] = 14` has aced twice."""
    left, right = _SHAPES.get(die.sides, _ROUND)
    faces = Text("→").join(Text(f"{left}{face}{right}", _FACE_STYLES[die.mark]) for face in die.faces)
    drawn = Text.assemble((f"{die.label} d{die.sides} ".lstrip(), "dim"), faces)
    if len(die.faces) > 1:
        drawn.append(f" = {die.value}", "bold")
    return drawn.append({"plain": "", "counted": "*", "aside": " set aside"}[die.mark], "dim")
