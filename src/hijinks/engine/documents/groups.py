"""The shapes that hold other shapes: lists, mappings and unions."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from hijinks.dice import parse_pool
from hijinks.engine.documents.reading import Reading, Spot
from hijinks.engine.documents.syntax import Keyed, Listed, Pair
from hijinks.engine.documents.values import Number, OneOf, Schema, Shape, Size, Text, Value
from hijinks.engine.words import counted, fold
from hijinks.errors import Refusal

MOST_ITEMS = 500
REPEATED = "This is given twice. Keep one."


def is_given(value: Any) -> bool:
    """A blank field or row is not given. An empty list is: it says that there are none."""
    return value in ([], {}) or not _is_blank(value)


def _is_blank(value: Any) -> bool:
    if isinstance(value, dict | list):
        return all(map(_is_blank, value.values() if isinstance(value, dict) else value))
    return value is None or (isinstance(value, str) and not value.strip())


def pairs_in(given: Any) -> list[Pair] | None:
    """The keys and values of a mapping, even one typed with a dash before each key."""
    if isinstance(given, dict):
        return given.pairs if isinstance(given, Keyed) else [Pair(str(key), value) for key, value in given.items()]
    if isinstance(given, list) and all(isinstance(item, dict) for item in given):
        return [pair for item in given for pair in pairs_in(item) or []]
    return None


@dataclass
class ListOf(Shape):
    item: Shape
    fewest: int = 0
    most: int = MOST_ITEMS

    def read(self, given: Any, at: Spot, reading: Reading) -> list[Any]:
        try:
            items = given if isinstance(given, list) else self._items_in(given)
        except Refusal as refusal:
            reading.report(at, str(refusal))
            return self.stand_in()
        rows = [(row, item) for row, item in enumerate(items) if is_given(item)]
        if len(rows) > self.most:
            reading.report(at, f"This holds at most {counted(self.most, 'item')}, not {len(rows):,}.")
        elif len(rows) < self.fewest:
            reading.report(at, f"This needs at least {counted(self.fewest, 'item')}, not {len(rows)}.")
        values: list[Any] = []
        for row, item in rows[: self.most]:
            spot = at.inside(row, items.lines[row] if isinstance(items, Listed) else 0, kept_as=len(values))
            reading.spots[spot.path] = spot
            values.append(self.item.read(item, spot, reading))
        return values + self.stand_in()[len(values) :]

    def _items_in(self, given: Any) -> list[Any]:
        """One item, or several on a line where they cannot be mistaken for one: `d10 2d8`, or `Grifter, Thief`."""
        if isinstance(given, str) and isinstance(self.item, Size):
            return [die.sides for die in parse_pool(given)]
        if isinstance(given, str) and isinstance(self.item, OneOf | Number):
            return re.split(r"[,;\s]+" if isinstance(self.item, Number) else "[,;\n]", given)
        return [given] if given != {} else []

    def stand_in(self) -> list[Any]:
        return [self.item.stand_in() for _ in range(self.fewest)]

    def write(self, value: Any) -> list[Any]:
        return list(map(self.item.write, value))

    def schema(self) -> Schema:
        listed = {"type": "array", "items": self.item.schema(), "minItems": self.fewest, "maxItems": self.most}
        on_a_line = [{"type": "string"}] if isinstance(self.item, Size | Number) else []
        return {"anyOf": [listed, *on_a_line]} if on_a_line else listed


@dataclass
class MapOf(Shape):
    key: Shape
    item: Shape

    def read(self, given: Any, at: Spot, reading: Reading) -> dict[Any, Any]:
        pairs = pairs_in(given)
        if pairs is None or len(pairs) > MOST_ITEMS:
            too_many = f"This holds at most {MOST_ITEMS} items."
            reading.report(at, too_many if pairs else "Give names and values here, one on each line, as “name: value”.")
            return {}
        values, seen = {}, set()
        for typed, item, line in (pair for pair in pairs if is_given(pair.value)):
            faults = len(reading.faults)
            key = self.key.read(typed, at.inside(typed[:40], line), reading)
            known = len(reading.faults) == faults
            spot = at.inside(key if known else typed[:40], line)
            reading.spots[spot.path] = spot
            value = self.item.read(item, spot, reading)
            if known and fold(str(key)) in seen:
                reading.report(spot, REPEATED)
            elif known:
                seen.add(fold(str(key)))
                values[key] = value
        return values

    def stand_in(self) -> dict[Any, Any]:
        return {}

    def write(self, value: Any) -> dict[Any, Any]:
        return {self.key.write(key): self.item.write(item) for key, item in value.items()}

    def schema(self) -> Schema:
        keys = {} if isinstance(self.key, Number) else {"propertyNames": self.key.schema()}
        return {"type": "object", **keys, "additionalProperties": self.item.schema()}


@dataclass
class Either(Shape):
    """A union: whichever of its shapes the value fits, or comes nearest to fitting."""

    shapes: Sequence[Shape]
    optional: bool

    def read(self, given: Any, at: Spot, reading: Reading) -> Any:
        tried = []
        for shape in sorted(self.shapes, key=lambda shape: _unlikeliness(shape, given)):
            trial = reading.trial()
            tried.append((shape.read(given, at, trial), trial))
            if trial.faults == reading.faults:
                break
        value, trial = min(tried, key=lambda each: len(each[1].faults))
        says_none = self.optional and isinstance(given, str) and fold(given[:10]) in ("none", "null")
        if says_none and trial.faults != reading.faults:
            return None
        reading.absorb(trial)
        return value

    def stand_in(self) -> Any:
        return self.shapes[0].stand_in()

    def write(self, value: Any) -> Any:
        if value is None:
            return "none"
        return next((shape for shape in self.shapes if shape.holds(value)), self.shapes[0]).write(value)

    def schema(self) -> Schema:
        return {"anyOf": [*(shape.schema() for shape in self.shapes), *[{"enum": [None, "none"]}] * self.optional]}


def _unlikeliness(shape: Shape, given: Any) -> tuple[bool, bool]:
    """Groups go with groups and values with values, and text, which anything fits, comes last."""
    return isinstance(shape, Value) == isinstance(given, dict | list), isinstance(shape, Text)
