"""A rehearsal's report, as tables and bar charts."""

from collections.abc import Iterator

from rich.bar import Bar
from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from hijinks.engine.words import counted, listed
from hijinks.rehearsal.estimates import Estimate
from hijinks.rehearsal.report import Report
from hijinks.terminal.screen import heading, indented, pairs


def draw_report(report: Report) -> Iterator[RenderableType]:
    yield Text(report.adventure, "bold")
    yield Text(f"{listed(report.party)} · {counted(report.runs, 'run')} · seed {report.seed}", "dim")
    yield Text(f"\n{report.verdict}", "bold")
    yield Text(report.warning)
    yield from _troubles(report)
    if comparison := report.comparison:
        yield Text(comparison.verdict, "bold")
        yield from _troubles(comparison.report)
    yield from _titled("In an average run, with 95% confidence intervals", _figures(report))
    yield from _titled("How long it takes", _lengths(report))
    yield from _titled("Step by step", _steps(report))
    yield heading("What the bots assume")
    yield pairs((("•", sentence) for sentence in report.assumes), gap=1)


def _titled(title: str, table: Table) -> list[RenderableType]:
    return [heading(title), indented(table)]


def _troubles(report: Report) -> Iterator[Text]:
    for trouble, runs in report.troubles.items():
        yield Text(f"{counted(runs, 'run')} did not finish, which counts as not won. {trouble}", "yellow")


def _table(*headings: str) -> Table:
    return Table(*headings, box=None, pad_edge=False, header_style="dim")


def _figure(estimate: Estimate, sign: str = "") -> Text:
    return Text.assemble(estimate.written(estimate.value, sign), (f" ({estimate.interval(sign)})", "dim"))


def _figures(report: Report) -> Table:
    comparison = report.comparison
    table = _table("", "As it is", comparison.changed, "Change") if comparison else Table.grid(padding=(0, 2))
    for label, estimate in report.figures.items():
        cells = [_figure(estimate)]
        if comparison:
            cells += [_figure(comparison.report.figures[label]), _figure(comparison.figures[label], "+")]
        table.add_row(label, *cells)
    return table


def _lengths(report: Report) -> Table:
    table, most = _table("Moves", "Runs", ""), max(band.runs for band in report.lengths)
    for band in report.lengths:
        table.add_row(str(band), str(band.runs), Bar(most, 0, band.runs, width=30, color="cyan"))
    return table


def _steps(report: Report) -> Table:
    worst = max((step.hurt for step in report.steps), default=0) or 1
    deadly = bool(report.per_run["deaths"].value)
    table = _table("Step", "Reached", "Lost here", "Setbacks", *["Deaths"] * deadly, "")
    for step in report.steps:
        hurts = map(_figure, [step.setbacks, *[step.deaths] * deadly])
        bar = Bar(worst, 0, step.hurt, width=10, color="red")
        name = Text(step.name, "bold" if step.name == report.hurts_most else "")
        table.add_row(name, str(step.reached), str(step.lost_here), *hurts, bar)
    return table
