"""The shapes of single values. Each knows how it is typed, written and described in a schema."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from hijinks.dice import LADDER
from hijinks.engine.documents.reading import Reading, Spot
from hijinks.engine.offer import read_flag, read_number
from hijinks.engine.words import did_you_mean, fold, listed
from hijinks.errors import Refusal

Schema = dict[str, Any]


class Shape:
    """What a field's type means in a file."""

    def read(self, given: Any, at: Spot, reading: Reading) -> Any:
        """The value that was meant or, with a fault reported, a stand-in."""
        raise NotImplementedError

    def stand_in(self) -> Any:
        raise NotImplementedError

    def holds(self, value: Any) -> bool:
        """Whether a model's value is of this shape, rather than another in a union."""
        return type(value) is type(self.stand_in())

    def write(self, value: Any) -> Any:
        return value

    def schema(self) -> Schema:
        raise NotImplementedError


class Value(Shape):
    def read(self, given: Any, at: Spot, reading: Reading) -> Any:
        try:
            return self.understand(_as_text(given))
        except Refusal as refusal:
            reading.report(at, str(refusal))
            return self.stand_in()

    def understand(self, text: str) -> Any:
        raise NotImplementedError


def _as_text(given: Any) -> str:
    if isinstance(given, list) and len(given) == 1:
        return _as_text(given[0])
    if isinstance(given, list | dict):
        raise Refusal(f"Give one value here, not a {'list' if isinstance(given, list) else 'group of keys'}.")
    return str(given).lower() if isinstance(given, bool) else str(given).strip()


@dataclass
class Text(Value):
    longest: int
    one_line: bool = False

    def read(self, given: Any, at: Spot, reading: Reading) -> Any:
        # To YAML, the unquoted item `- Rule one: never run` is a key and a value.
        if isinstance(given, dict) and len(given) == 1 and at.is_row:
            [(before, after)] = given.items()
            given = f"{before}: {after or ''}" if isinstance(after, str | None) else given
        return super().read(given, at, reading)

    def understand(self, text: str) -> str:
        if len(text) > self.longest:
            raise Refusal(f"This holds at most {self.longest:,} characters, not {len(text):,}.")
        return " ".join(text.split()) if self.one_line else text

    def stand_in(self) -> str:
        return "…"

    def schema(self) -> Schema:
        return {"type": "string", "maxLength": self.longest}


@dataclass
class Number(Value):
    low: int
    high: int

    def understand(self, text: str) -> int:
        whole = re.sub(r"(?<=\d)\.00?$", "", text.replace("–", "-"))
        return read_number(whole, "this", self.low, self.high)

    def stand_in(self) -> int:
        return max(self.low, min(1, self.high))

    def schema(self) -> Schema:
        return {"type": "integer", "minimum": self.low, "maximum": self.high}


class Flag(Value):
    def understand(self, text: str) -> bool:
        return read_flag({"y": "yes", "n": "no"}.get(text.lower(), text), "this")

    def stand_in(self) -> bool:
        return False

    def schema(self) -> Schema:
        return {"type": "boolean"}


@dataclass
class OneOf(Value):
    options: Mapping[Any, Any]
    """By how each is written."""

    @cached_property
    def _by_spelling(self) -> dict[str, Any]:
        return {_spelling(str(written)): option for written, option in self.options.items()}

    def understand(self, text: str) -> Any:
        if (spelling := _spelling(text[:200])) in self._by_spelling:
            return self._by_spelling[spelling]
        names = list(map(str, self.options))
        hint = "" if re.search(r"\d", text) else did_you_mean(text, names)
        raise Refusal(f"“{text[:40]}” is not a choice here.{hint or ' Use ' + listed(names, 'or', most=20) + '.'}")

    def stand_in(self) -> Any:
        return next(iter(self.options.values()))

    def holds(self, value: Any) -> bool:
        return value in self.options.values()

    def write(self, value: Any) -> Any:
        return next((written for written, option in self.options.items() if option == value), value)

    def schema(self) -> Schema:
        return {"enum": list(self.options)}


class Size(OneOf):
    """The size of a die."""

    def __init__(self) -> None:
        super().__init__({f"d{sides}": sides for sides in LADDER})

    def schema(self) -> Schema:
        return {"enum": [*self.options, *LADDER]}


def _spelling(text: str) -> str:
    """Words are folded. Dice and numbers keep their signs, since `d4-2` is not `d4+2`."""
    if dice := re.fullmatch(r"(?:1?d)?([-+]?\d[-+.\d]*)", "".join(text.lower().replace("−", "-").split())):
        return dice[1].removeprefix("+").removesuffix(".0")
    return fold(text)
