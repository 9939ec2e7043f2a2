"""Finding the values in a state that the GM may correct."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any

from pydantic import BaseModel

from hijinks.engine.model import Settable
from hijinks.engine.offer import read_flag, read_number
from hijinks.engine.params import unwrap
from hijinks.engine.words import fold, listed, spoken
from hijinks.errors import Refusal


@dataclass(frozen=True)
class Slot:
    """One value: where it is kept, and what people call it."""

    path: str
    label: str
    holder: Any
    key: Any
    limits: Settable

    @property
    def value(self) -> Any:
        return self.holder[self.key]

    def assign(self, text: str) -> None:
        self.holder[self.key] = self._read(text)

    def _read(self, text: str) -> Any:
        if options := self.limits.options:
            for option in options:
                if fold(text) in (fold(str(option)), f"d{option}"):
                    return option
            raise Refusal(f"{self.label} can be {listed(map(str, options), 'or')}.")
        if isinstance(self.value, bool):
            return read_flag(text, self.label)
        if isinstance(self.value, int):
            return read_number(text, self.label, self.limits.low, self.limits.high)
        return text


def slots(model: BaseModel, path: str = "", owner: str = "") -> Iterator[Slot]:
    """Every filled field marked `Settable`, however deep. Each is labelled after the named things that hold it."""
    name = getattr(model, "name", "")
    owner = owner if not isinstance(name, str) or owner.endswith(name) else f"{owner} {name}".strip()
    for field, (title, limits) in _fields(type(model)).items():
        value, here = getattr(model, field), f"{path}.{field}".lstrip(".")
        if isinstance(value, list | Mapping):
            for key in value if isinstance(value, Mapping) else range(len(value)):
                word = spoken(key) if isinstance(key, str) else f"{title} {key + 1}"
                if isinstance(value[key], BaseModel):
                    yield from slots(value[key], f"{here}.{key}", owner)
                elif limits and value[key] is not None:
                    yield Slot(f"{here}.{key}", f"{owner} {word}".strip(), value, key, limits)
        elif isinstance(value, BaseModel):
            yield from slots(value, here, owner)
        elif limits and value is not None:
            yield Slot(here, f"{owner} {title}".strip(), model.__dict__, field, limits)


@cache
def _fields(model: type[BaseModel]) -> dict[str, tuple[str, Settable | None]]:
    return {
        name: (
            field.title or spoken(name),
            next((mark for mark in unwrap(field.annotation, field.metadata)[1] if isinstance(mark, Settable)), None),
        )
        for name, field in model.model_fields.items()
    }
