"""A sheet in the builder: what has been filled in so far, and what is wrong with it."""

import json
import re
from collections.abc import Mapping
from functools import cached_property
from typing import Any
from urllib.parse import quote, unquote

from hijinks.engine import Game, HouseRules, documents
from hijinks.engine.params import Param, unwrap
from hijinks.engine.words import spoken
from hijinks.errors import Fault, Refusal

_PATH = re.compile(r"[^.]{1,1000}(\.[^.]{1,1000}){0,5}")
_MOST_ROWS = 100


class Draft:
    """Values are reached by dotted paths, in which a number is a row of a list."""

    def __init__(self, game: Game, rules: HouseRules, data: dict[str, Any], *, new: bool) -> None:
        self._game, self._rules, self._new = game, rules, new
        self._advice_shown: set[str] = set()
        self.data = data

    def fill(self, values: Mapping[str, Any]) -> None:
        """None removes a value or a row."""
        for path, value in values.items():
            if not _PATH.fullmatch(path):
                raise Refusal("That is not a part of a sheet.")
            self.data = _with(self.data, _keys(path), value)

    @cached_property
    def checked(self) -> documents.CheckedSheet:
        return documents.check_sheet(self._game, json.dumps(self.data), self._rules, new=self._new)

    def value(self, path: str) -> Any:
        node: Any = self.data
        for key in _keys(path):
            if isinstance(node, list):
                node = dict(enumerate(node)).get(_row(key))
            else:
                node = node.get(key) if isinstance(node, dict) else None
        return node

    @staticmethod
    def key(name: str) -> str:
        """A user's own word as one step of a path, whatever dots or colons it has."""
        return quote(name).replace(".", "%2E")

    def text(self, path: str) -> str:
        return str(value) if isinstance(value := self.value(path), str | int) else ""

    def number(self, path: str, default: int = 0) -> int:
        return int(text) if re.fullmatch(r"-?[0-9]{1,6}", text := self.text(path)) else default

    def numbers(self, path: str) -> dict[str, int]:
        return {name: self.number(f"{path}.{self.key(name)}") for name in self.names(path)}

    def names(self, path: str) -> list[str]:
        """The items of a list, or the keys of a group."""
        return list(map(str, value)) if isinstance(value := self.value(path), list | dict) else []

    def rows(self, path: str, least: int = 0) -> range:
        value = self.value(path)
        return range(max(least, len(value) if isinstance(value, list) else 0))

    def faults_at(self, path: str) -> list[str]:
        """What is merely missing is left to the list at the foot, so that a blank form is not all warnings."""
        faults = self.checked.faults if self.value(path) else []
        return [fault.problem for fault in faults if fault.place == unquote(path)]

    def advice_at(self, path: str) -> list[str]:
        self._advice_shown.add(place := unquote(path))
        return [fault.problem for fault in self.checked.advice if fault.place == place]

    def unshown_advice(self) -> list[Fault]:
        return [fault for fault in self.checked.advice if fault.place not in self._advice_shown]

    @staticmethod
    def named(place: str) -> str:
        return " ".join(str(int(key) + 1) if key.isdecimal() else spoken(key) for key in place.split(".")).capitalize()

    def plain_fields(self) -> list[Param]:
        """For a game with no builder of its own."""
        fields = self._game.sheet.model_fields.items()
        return [Param.of(name, field) for name, field in fields if unwrap(field.annotation)[0] in (str, int, bool)]


def merged(original: Any, edited: Any, current: Any) -> Any:
    """The edits, laid over whatever has changed since they were begun. None stands for a value that is absent."""
    if all(isinstance(each, dict) for each in (original, edited, current)):
        values = {key: merged(original.get(key), edited.get(key), current.get(key)) for key in current | edited}
        return {key: value for key, value in values.items() if value is not None}
    if edited == original:
        return current
    if all(isinstance(each, list) for each in (original, edited, current)):
        gained = [row for row in current if row not in original and row not in edited]
        return [row for row in edited if row in current or row not in original] + gained
    return edited


def _keys(path: str) -> list[str]:
    return [unquote(key) for key in path.split(".")]


def _row(key: str) -> int:
    return int(key) if key.isascii() and key.isdecimal() and int(key) < _MOST_ROWS else -1


def _with(node: Any, path: list[str], value: Any) -> Any:
    if not path:
        return value
    key, *rest = path
    if (row := _row(key)) < 0 or isinstance(node, dict):
        # A row that is only a name is saved as plain text.
        values = dict(node) if isinstance(node, dict) else {"name": node} if node and isinstance(node, str) else {}
        values[key] = _with(values.get(key), rest, value)
        return {key: value for key, value in values.items() if value is not None}
    rows = list(node) if isinstance(node, list) else []
    rows += [""] * (row + 1 - len(rows))
    rows[row] = _with(rows[row], rest, value)
    return [each for each in rows if each is not None]
