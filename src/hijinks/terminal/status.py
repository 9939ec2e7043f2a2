"""How the table stands: its people, its cards and its odds."""

from collections.abc import Iterable, Iterator

from rich.bar import Bar
from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from hijinks.engine.words import listed
from hijinks.tables.summary import CardSummary, CharacterSummary, Summary
from hijinks.terminal.connection import Outlook
from hijinks.terminal.screen import heading, indented, pairs


def draw_status(summary: Summary) -> Iterator[RenderableType]:
    yield draw_title(summary)
    if summary.topics_to_avoid:
        yield Text(f"Topics to leave out: {listed(summary.topics_to_avoid, most=100)}.", "dim")
    if summary.characters:
        yield heading(summary.party_title)
        yield _cards((character.card, _played_by(summary, character)) for character in summary.characters)
    for section in summary.sections:
        if section.cards:
            yield heading(section.title)
            yield _cards((card, "hidden" if card.hidden else "") for card in section.cards)


def draw_title(summary: Summary) -> Text:
    game = "" if summary.game_title in summary.name else summary.game_title
    parts = [game, summary.whereabouts, summary.ending, "paused" if summary.paused else ""]
    return Text.assemble((summary.name, "bold"), *(f" · {part}" for part in parts if part))


def _played_by(summary: Summary, character: CharacterSummary) -> str:
    if character.seat == summary.seat:
        return "you"
    return summary.seats[character.seat].name if character.seat else "unclaimed"


def _cards(cards: Iterable[tuple[CardSummary, str]]) -> RenderableType:
    return pairs((_name(card.title, remark), _in_a_line(card)) for card, remark in cards)


def _name(name: str, remark: str) -> Text:
    return Text.assemble((name, "bold"), (f" ({remark})" if remark else "", "dim"))


def _in_a_line(card: CardSummary) -> Text:
    facts = [Text.assemble((f"{name} " if name else "", "dim"), value) for name, value in card.facts]
    return Text(" · ").join([Text(card.subtitle, "italic"), *facts] if card.subtitle else facts)


def draw_sheet(summary: Summary, character: CharacterSummary) -> Iterator[RenderableType]:
    sheet = character.sheet
    yield _name(character.name, _played_by(summary, character))
    if sheet.subtitle:
        yield Text(sheet.subtitle, "italic")
    facts = [*sheet.facts, *(fact for fact in character.card.facts if fact not in sheet.facts)]
    yield pairs((Text(name, "dim"), value) for name, value in facts)


def draw_seats(summary: Summary) -> RenderableType:
    rows = []
    for id, seat in summary.seats.items():
        remarks = {
            summary.gm_title: id == summary.gm,
            "owner": id == summary.owner,
            "away": seat.away,
            "real dice": seat.real_dice,
            "only watches": seat.kind == "screen",
        }
        plays = [character.name for character in summary.characters if character.seat == id]
        about = [remark for remark, holds in remarks.items() if holds] + [f"plays {listed(plays)}"] * bool(plays)
        rows.append((_name(seat.name, "you" if id == summary.seat else ""), " · ".join(about)))
    return pairs(rows)


def draw_outlook(outlook: Outlook) -> Iterator[RenderableType]:
    chart = Table.grid(padding=(0, 2))
    for justify in ("left", "right", "left"):
        chart.add_column(justify=justify)
    for chance in outlook.chances:
        chart.add_row(
            chance.label, Text(chance.percent, "bold"), Bar(1, 0, float(chance.value), width=24, color="cyan")
        )
    yield indented(chart)
    if outlook.note:
        yield indented(Text(outlook.note, "dim"))
    if outlook.suggestion:
        yield indented(Text.assemble("To do that: ", (outlook.suggestion, "bold")))


def in_brief(outlook: Outlook) -> str:
    return " · ".join(map(str, outlook.chances)) or outlook.note
