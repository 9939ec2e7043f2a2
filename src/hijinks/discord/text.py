"""The table in Discord's Markdown. Everything that came from a person or a game is escaped."""

import re
from collections.abc import Iterable, Iterator

from hijinks.dice import RolledDie
from hijinks.engine import Forecast, Line
from hijinks.tables.summary import CardSummary, CharacterSummary, Summary

LONGEST_MESSAGE = 2_000

_MARKUP = re.compile(r"[\\*_~`|<>\[\]#]|^[-+]|(?<=^\d)\.|(?<=^\d\d)\.")
_HEADINGS = {"act": "## ", "scene": "### ", "detail": "-# ", "ruling": "*Ruling:* ", "whisper": "*Whisper:* "}
_TONES = {"good": "✅ ", "bad": "❌ ", "plain": ""}


def escaped(text: str) -> str:
    """On one line. A zero-width space breaks mentions and links, which no backslash can."""
    return re.sub("@|:(?=//)", "\\g<0>\u200b", _MARKUP.sub(r"\\\g<0>", " ".join(text.split())))


def clipped(text: str, longest: int) -> str:
    return text if len(text) <= longest else f"{text[: longest - 1]}…"


def _size(text: str) -> int:
    """Discord may count an emoji twice."""
    return len(text.encode("utf-16-le")) // 2


def pages(lines: Iterable[str]) -> list[str]:
    """Split between lines where possible, and never just after a backslash."""
    found = [""]
    for line in lines:
        pieces = [line] if _size(line) <= LONGEST_MESSAGE else re.findall(r"(?:\\.|.){1,480}", line)
        for number, piece in enumerate(pieces):
            joined = found[-1] + ("\n" if found[-1] and not number else "") + piece
            found[-1:] = [joined] if _size(joined) <= LONGEST_MESSAGE else [found[-1], piece]
    return [page for page in found if page]


def _die(die: RolledDie) -> str:
    faces = "+".join(map(str, die.faces))
    shown = {"plain": faces, "counted": f"**{faces}**", "aside": f"~~{faces}~~"}[die.mark]
    return f"{escaped(die.label)} d{die.sides} {shown}".lstrip()


def told(lines: Iterable[Line]) -> Iterator[str]:
    for line in lines:
        yield f"{_HEADINGS.get(line.kind, '')}{_TONES[line.tone]}{escaped(line.text)}"
        if line.dice:
            yield f"> 🎲 {' · '.join(map(_die, line.dice))}{' (real dice)' * line.real_dice}"


def odds(forecast: Forecast | None) -> list[str]:
    if forecast is None:
        return []
    chances = " · ".join(f"**{chance.percent}** {escaped(chance.label)}" for chance in forecast.chances)
    return [line for line in (chances, *map(escaped, forecast.note.splitlines())) if line]


def _card(card: CardSummary) -> str:
    parts = [card.subtitle, *(f"{name} {value}" for name, value in card.facts), "hidden" * card.hidden]
    return f"- **{escaped(card.title)}** {escaped(' · '.join(filter(None, parts)))}"


def status(summary: Summary) -> Iterator[str]:
    yield f"## {escaped(summary.name)}"
    yield escaped(" · ".join(filter(None, [summary.game_title, summary.whereabouts, "paused" * summary.paused])))
    yield f"### {escaped(summary.party_title)}"
    yield from (_card(each.card) + " (unclaimed)" * (not each.seat) for each in summary.characters)
    for section in summary.sections:
        if section.cards:
            yield f"### {escaped(section.title)}"
            yield from map(_card, section.cards)
    for question in summary.waiting:
        yield f"❓ **{escaped(summary.seats[question.seat].name)}:** {escaped(question.text)}"


def sheet(character: CharacterSummary) -> Iterator[str]:
    yield f"## {escaped(character.name)}"
    yield escaped(character.sheet.subtitle)
    yield from (
        f"**{escaped(name)}:** {escaped(value)}" for name, value in character.sheet.facts + character.card.facts
    )
