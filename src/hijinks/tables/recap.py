"""The story so far: the log without its bookkeeping, chat and undone moves, in paragraphs under acts and scenes."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from hijinks.engine import Id, Line
from hijinks.engine.log import Kind
from hijinks.errors import Forbidden
from hijinks.tables.entry import SeenEntry
from hijinks.tables.search import search
from hijinks.tables.store.passages import EVERYONE
from hijinks.tables.table import Table

ENTRIES_ON_A_PAGE = 600
LONGEST_PARAGRAPH = 8

_HEADINGS = {"act": "## ", "scene": "### "}
_MARKUP = re.compile(r"[\\`*_\[\]<>#|~$]|&(?=#?\w+;)|^[-+=]|(?:(?<=^\d)|(?<=^\d\d))[.)]|(?<=\d{3})[.)](?= )")


class Passage(NamedTuple):
    """A heading or a paragraph. `kind` is "story" for a paragraph of play."""

    kind: Kind
    lines: list[Line]
    secret: bool


class Chapter(NamedTuple):
    """As much of a recap as one page holds."""

    passages: list[Passage]
    earlier: int | None


def reader(table: Table, seat: Id, *, gm: bool) -> Id:
    """Whose recap to tell. The players' version holds only what everyone saw, so it is safe to pass round."""
    if gm and not table.position.view(seat).is_gm:
        raise Forbidden(f"That version of the recap is for the {table.game.gm_title}.")
    return seat if gm else EVERYONE


def recap(table: Table, reader: Id) -> Iterator[Passage]:
    entries = table.store.entries(table.id, seat=reader)
    return _passages(filter(None, (entry.seen_by(reader) for entry in entries)))


def latest(table: Table, reader: Id, before: int = 0) -> Chapter:
    """The end of the recap, or of what lies before an entry. It begins at a heading where there is one."""
    found = search(table, reader, before=before, most=ENTRIES_ON_A_PAGE)
    entries = found.entries[::-1]
    if found.earlier:
        entries = entries[next((index for index, entry in enumerate(entries) if _has_heading(entry)), 0) :]
    return Chapter(list(_passages(entries)), found.earlier and entries[0].seq)


def markdown(table: Table, reader: Id) -> Iterator[str]:
    yield f"# {_escaped(table.position.room.name)}\n"
    for kind, lines, secret in recap(table, reader):
        text = " ".join(_escaped(line.text if kind in _HEADINGS else _with_dice(line)) for line in lines)
        label = {"ruling": "Ruling", "whisper": "Whisper", "note": "Note"}.get(kind, "Secret" if secret else "")
        if kind in _HEADINGS:
            yield f"\n{_HEADINGS[kind]}{text}\n"
        else:
            yield f"\n> **{label}:** {text}\n" if label else f"\n{text}\n"


def _has_heading(entry: SeenEntry) -> bool:
    return not entry.undone and any(line.kind in _HEADINGS for line in entry.lines)


def _passages(entries: Iterable[SeenEntry]) -> Iterator[Passage]:
    """A paragraph follows an action over several moves, and ends with the move that tells how it came out."""
    current, is_over = None, False
    for entry in entries:
        lines = [] if entry.undone else [line for line in entry.lines if line.kind not in ("detail", "chat")]
        is_narration = entry.verb == "narrate"
        for line in lines:
            secret = line.audience is not None
            starts_afresh = line is lines[0] and (is_over or is_narration)
            if current and not starts_afresh and line.kind == current.kind == "story" and secret == current.secret:
                current.lines.append(line)
                continue
            if current:
                yield current
            current = Passage(line.kind, [line], secret)
        if current and lines:
            has_outcome = any(line.tone != "plain" for line in lines)
            is_over = has_outcome or is_narration or len(current.lines) >= LONGEST_PARAGRAPH
    if current:
        yield current


def _with_dice(line: Line) -> str:
    faces = ((f"{die.label} d{die.sides}: " if die.label else "") + "+".join(map(str, die.faces)) for die in line.dice)
    return f"{line.text} ({', '.join(faces)})" if line.dice else line.text


def _escaped(text: str) -> str:
    """On one line, and with nothing that Markdown would act on."""
    return _MARKUP.sub(r"\\\g<0>", " ".join(text.split()))
