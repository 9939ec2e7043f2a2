"""Writing a sheet or an adventure as a person would, and describing its file as a JSON Schema."""

import json
import re
from functools import lru_cache
from io import StringIO
from typing import Any

import yaml

from hijinks.engine.documents.header import FORMAT, header
from hijinks.engine.documents.records import NAMING_FIELDS, record_of
from hijinks.engine.documents.values import Schema
from hijinks.engine.game import Game
from hijinks.engine.model import Model
from hijinks.engine.sheet import Adventure
from hijinks.engine.state import AnyState

WIDTH = 100
LONGEST_INLINE_LIST = 60
LONGEST_FILE_NAME = 60


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, indentless=False)

    def analyze_scalar(self, scalar: str) -> Any:
        """Keys and dice repeat, and going through them letter by letter is much of the work."""
        return _analysis(scalar)


_analysis = lru_cache(512)(yaml.SafeDumper(StringIO(), allow_unicode=True).analyze_scalar)


def _text(dumper: _Dumper, text: str) -> yaml.Node:
    style = "|" if "\n" in text else ">" if len(text) > WIDTH - 20 else None
    return dumper.represent_scalar("tag:yaml.org,2002:str", text, style)


def _list(dumper: _Dumper, items: list[Any]) -> yaml.Node:
    words = all(isinstance(item, int) or (isinstance(item, str) and item.isalnum()) for item in items)
    return dumper.represent_sequence("tag:yaml.org,2002:seq", items, words and len(str(items)) < LONGEST_INLINE_LIST)


_Dumper.add_representer(str, _text)
_Dumper.add_representer(list, _list)


def to_yaml(document: Model, game: Game | None = None) -> str:
    """With `game`, the file says which game and format it is in."""
    return yaml.dump(_data(document, game), Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=WIDTH)


def to_json(document: Model, game: Game | None = None) -> str:
    return json.dumps(_data(document, game), indent=2, ensure_ascii=False) + "\n"


def file_name(title: str, suffix: str) -> str:
    """A name that is safe on any disk and in any header."""
    return ("-".join(re.findall(r"[^\W_]+", title.lower()))[:LONGEST_FILE_NAME] or "untitled") + suffix


def adventure_on(state: AnyState) -> Adventure[Any]:
    """What is prepared at a table, with its characters as they now are."""
    sheets = [character.sheet for character in state.characters.values()]
    secrets = [handout.as_planned() for handout in state.handouts.values()]
    return state.as_adventure().model_copy(update={"characters": sheets, "secrets": secrets})


def _data(document: Model, game: Game | None) -> dict[str, Any]:
    # Only the game's own kind of adventure knows what is on its sheets.
    kind = game.adventure if game and isinstance(document, Adventure) else type(document)
    data = record_of(kind).write(document)
    name = {key: data[key] for key in NAMING_FIELDS if key in data}
    return name | (header(game.name) if game else {}) | data


def schema(game: Game, *, adventure: bool = False) -> Schema:
    """Describes the spelling that Hijinks writes. It reads more than this."""
    described = record_of(game.adventure if adventure else game.sheet).schema()
    described["properties"] |= {
        "game": {"const": game.name},
        "format": {"const": FORMAT},
        "$schema": {"type": "string"},
    }
    title = f"{game.title}: {game.adventure_title if adventure else 'character'}"
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", "title": title, **described}
