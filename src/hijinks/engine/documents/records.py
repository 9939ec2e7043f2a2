"""The shape of a model, worked out from the types of its fields."""

from dataclasses import dataclass
from enum import Enum
from functools import cache, cached_property
from types import NoneType
from typing import Annotated, Any, Literal, TypeVar, Union, get_args, get_origin

from pydantic import BaseModel, ValidationError
from pydantic.fields import FieldInfo

from hijinks.engine.documents.groups import MOST_ITEMS, REPEATED, Either, ListOf, MapOf, is_given, pairs_in
from hijinks.engine.documents.header import without_header
from hijinks.engine.documents.reading import Reading, Spot
from hijinks.engine.documents.syntax import Pair
from hijinks.engine.documents.values import Flag, Number, OneOf, Schema, Shape, Size, Text
from hijinks.engine.params import LONGEST_TEXT, DieSize, Pick
from hijinks.engine.sheet import Adventure, Sheet
from hijinks.engine.words import did_you_mean, fold, listed

LONGEST_PASSAGE = 10_000
LARGEST_NUMBER = 1_000_000
NAMING_FIELDS = ("name", "title")


@dataclass
class Record(Shape):
    model: type[BaseModel]

    @cached_property
    def fields(self) -> dict[str, FieldInfo]:
        self.model.model_rebuild()
        typed = [each for each in self.model.model_fields.items() if each[0] != "id"]  # the table gives out ids
        return dict(sorted(typed, key=lambda each: (each[0] not in NAMING_FIELDS, each[0] == "hidden")))

    @cached_property
    def shapes(self) -> dict[str, Shape]:
        return {name: _shape(field.annotation, field.metadata, name) for name, field in self.fields.items()}

    @cached_property
    def _names(self) -> dict[str, str]:
        """Each field's name, by every way of spelling it."""
        titles = {fold(field.title): name for name, field in self.fields.items() if field.title}
        return titles | {fold(name): name for name in self.fields}

    @cached_property
    def _headline(self) -> str | None:
        """The field that bare text stands for, when it is all that must be given: a Talent's name, say."""
        first, *others = self.fields
        stands_alone = self.fields[first].is_required() and not any(self.fields[name].is_required() for name in others)
        return first if stands_alone and isinstance(self.shapes[first], Text | OneOf) else None

    def read(self, given: Any, at: Spot, reading: Reading) -> BaseModel:
        pairs = pairs_in({self._headline: given} if self._headline and isinstance(given, str | int) else given)
        if pairs is None:
            reading.report(at, f"Give keys and values here, as “key: value”. The keys are {listed(self.fields)}.")
            return self.stand_in()
        if issubclass(self.model, Sheet | Adventure):
            pairs = without_header(pairs, reading.game)
        if pairs and at.is_row:
            at = at._replace(line=pairs[0].line or at.line)
        values, by_name = {}, self._by_name(pairs, at, reading)
        for name, shape in self.shapes.items():
            _, value, line = by_name.get(name, Pair(name, None))
            spot = at.inside(name, line)
            reading.spots[spot.path] = spot
            if is_given(value):
                values[name] = shape.read(value, spot, reading)
            elif self.fields[name].is_required():
                values[name] = _missing(shape, value, spot, reading)
        return self._built(values, at, reading)

    def _by_name(self, pairs: list[Pair], at: Spot, reading: Reading) -> dict[str, Pair]:
        found: dict[str, Pair] = {}
        for pair in sorted(pairs, key=lambda pair: fold(pair.key[:80]) not in self._names):
            if name := self._names.get(fold(pair.key[:80])):
                if found.setdefault(name, pair) is not pair:
                    reading.report(at.inside(name, pair.line), REPEATED)
                continue
            hint = did_you_mean(pair.key, self.fields) or f" The keys here are {listed(self.fields, most=20)}."
            reading.report(at.inside(pair.key[:40], pair.line), f"There is no “{pair.key[:40]}” here.{hint}")
            # Reading it as the field that was meant spares a second fault, for that one being missing.
            if meant := next((name for name in self.fields if f"“{name}”" in hint), None):
                found.setdefault(meant, pair)
        return found

    def _built(self, values: dict[str, Any], at: Spot, reading: Reading) -> BaseModel:
        """What is left for the model to find is what its own validators and patterns check."""
        try:
            return self.model.model_validate(values, by_name=True)
        except ValidationError as invalid:
            for error in invalid.errors():
                spot = reading.spots.get(at.inside(error["loc"][0]).path, at) if error["loc"] else at
                own_words = error["type"] in ("value_error", "assertion_error")
                if spot.path not in reading.guessed:
                    unfit = f"“{str(error['input'])[:40]}” does not fit here."
                    reading.report(spot, error["msg"].partition(", ")[2] if own_words else unfit)
            reading.whole = False
            return self.model.model_construct(**values)

    def stand_in(self) -> BaseModel:
        required = {name: shape.stand_in() for name, shape in self.shapes.items() if self.fields[name].is_required()}
        return self.model.model_construct(**required)

    def write(self, value: Any) -> dict[str, Any]:
        """What is at its default is left out, but for the tag that tells apart the members of a union."""
        return {
            name: shape.write(getattr(value, name))
            for name, shape in self.shapes.items()
            if getattr(value, name) != self.fields[name].get_default(call_default_factory=True)
            or (isinstance(shape, OneOf) and len(shape.options) == 1)
        }

    def schema(self) -> Schema:
        properties = {}
        for name, field in self.fields.items():
            notes = {"title": field.title, "description": field.description}
            properties[name] = {key: note for key, note in notes.items() if note} | self.shapes[name].schema()
        required = [name for name, field in self.fields.items() if field.is_required()]
        record = {"type": "object", "properties": properties, "required": required, "additionalProperties": False}
        in_a_word = self._headline and not issubclass(self.model, Sheet | Adventure)
        return {"anyOf": [record, self.shapes[str(self._headline)].schema()]} if in_a_word else record


@cache
def record_of(model: type[BaseModel]) -> Record:
    return Record(model)


def _missing(shape: Shape, blank: Any, at: Spot, reading: Reading) -> Any:
    if isinstance(shape, Record | ListOf | MapOf) and (blank or not isinstance(shape, Record)):
        return shape.read(blank or {}, at, reading)
    options = f" Use {listed(map(str, shape.options), 'or', most=20)}." if isinstance(shape, OneOf) else ""
    keys = f" Its keys are {listed(shape.fields)}." if isinstance(shape, Record) else ""
    reading.report(at, f"This is missing.{options}{keys}")
    return shape.stand_in()


def _shape(kind: Any, marks: list[Any], name: str = "") -> Shape:
    origin, inner = get_origin(kind), get_args(kind)
    if origin is Annotated:
        opened = [mark for each in inner[1:] for mark in (each.metadata if isinstance(each, FieldInfo) else [each])]
        return _shape(inner[0], [*opened, *marks], name)
    if origin is Union:
        return Either([_shape(each, marks, name) for each in inner if each is not NoneType], NoneType in inner)
    if origin is Literal:
        return OneOf({option: option for option in inner})
    if origin is dict:
        return MapOf(_shape(inner[0], [], "name"), _shape(inner[1], []))
    if origin is tuple and inner[-1] is not ...:
        return ListOf(_shape(inner[0], []), len(inner), len(inner))
    if origin in (list, tuple):
        return ListOf(_shape(inner[0], []), _limit(marks, "min_length", 0), _limit(marks, "max_length", MOST_ITEMS))
    return _shape(kind.__bound__, marks) if isinstance(kind, TypeVar) else _plain_shape(kind, marks, name)


def _plain_shape(kind: Any, marks: list[Any], name: str) -> Shape:
    if names := next((mark.names for mark in marks if isinstance(mark, Pick)), ()):
        return OneOf({name: name for name in names})
    if kind is str:
        is_name = name in NAMING_FIELDS
        return Text(_limit(marks, "max_length", LONGEST_TEXT if is_name else LONGEST_PASSAGE), one_line=is_name)
    if kind is bool:
        return Flag()
    if kind is int:
        is_die = any(mark is get_args(DieSize)[1] for mark in marks)
        return Size() if is_die else Number(_limit(marks, "ge", -LARGEST_NUMBER), _limit(marks, "le", LARGEST_NUMBER))
    if isinstance(kind, type) and issubclass(kind, Enum):
        return OneOf({member.value: member for member in kind})
    if isinstance(kind, type) and issubclass(kind, BaseModel):
        return record_of(kind)
    raise TypeError(f"A file cannot hold {kind!r}. Use text, numbers, flags, choices, lists, dicts and models.")


def _limit(marks: list[Any], bound: str, usual: int) -> int:
    return next((getattr(mark, bound) for mark in reversed(marks) if getattr(mark, bound, None) is not None), usual)
