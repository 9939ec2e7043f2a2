"""A move's parameters, read from its fields. Forms, menus, completion and help are all made from these."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from types import NoneType
from typing import Annotated, Any, Literal, NamedTuple, Union, get_args, get_origin

from annotated_types import Ge, Le, MaxLen
from pydantic.fields import FieldInfo

from hijinks.dice import LADDER
from hijinks.engine.words import spoken

LONGEST_TEXT = 300
LONGEST_PROSE = 4_000
LARGEST_NUMBER = 999

Kind = Literal["text", "prose", "number", "flag", "choice", "choices"]


class Choice(NamedTuple):
    """One thing that a parameter can be. One with a `refusal` is known but cannot be picked now, for that reason."""

    value: str
    label: str
    detail: str = ""
    group: str = ""
    die: int | None = None
    refusal: str | None = None


@dataclass(frozen=True)
class Pick:
    """The parameter is one of `choices(view)`, or several if it is a list. Yield them: often one is enough.

    With `after`, they are `choices(view, value)`, given the value of that earlier, required parameter.
    """

    choices: Callable[..., Iterable[Choice]]
    after: str | None = None
    names: tuple[str, ...] = ()
    """All that it can ever be, where that is known beforehand."""


class Suggest(Pick):
    """The parameter is free text, and these are offered."""


@dataclass(frozen=True)
class Named:
    """The parameter is typed as `name=value`, never by position."""


@dataclass(frozen=True)
class Verbatim:
    """The parameter takes the rest of the line as typed, quotes and all."""

    longest: int = LONGEST_PROSE


def _fixed(choices: Iterable[Choice]) -> Pick:
    known = tuple(choices)
    return Pick(lambda _view: known)


def one_of(names: Iterable[str]) -> Pick:
    """Marks text that is one of some names, in a move or in a file."""
    known = tuple(names)
    return replace(_fixed(Choice(name, name) for name in known), names=known)


Prose = Annotated[str, Verbatim()]
DieSize = Annotated[int, _fixed(Choice(str(sides), f"d{sides}", die=sides) for sides in LADDER)]


@dataclass(frozen=True)
class Param:
    name: str
    label: str
    help: str
    kind: Kind
    required: bool
    default: Any
    positional: bool
    pick: Pick | None
    low: int
    high: int
    """For text, the greatest length."""

    @classmethod
    def of(cls, name: str, field: FieldInfo) -> Param:
        annotation, marks = unwrap(field.annotation, field.metadata)
        pick = _find(marks, Pick)
        if get_origin(annotation) is Literal:
            pick = pick or _fixed(Choice(value, spoken(value).capitalize()) for value in get_args(annotation))
        verbatim, low, high, length = (_find(marks, mark) for mark in (Verbatim, Ge, Le, MaxLen))
        kind = _kind(annotation, pick, verbatim)
        longest = verbatim.longest if verbatim else length.max_length if length else LONGEST_TEXT
        return cls(
            name=name,
            label=field.title or spoken(name).capitalize(),
            help=field.description or "",
            kind=kind,
            required=field.is_required(),
            default=None if field.is_required() else field.get_default(call_default_factory=True),
            positional=kind != "flag" and not _find(marks, Named),
            pick=pick,
            low=low.ge if low else -LARGEST_NUMBER,
            high=(high.le if high else LARGEST_NUMBER) if kind == "number" else longest,
        )

    @property
    def must_pick(self) -> bool:
        return self.required and self.kind in ("choice", "choices")


def unwrap(annotation: Any, marks: Iterable[Any] = ()) -> tuple[Any, list[Any]]:
    """The type inside `Annotated[...]` and `... | None`, and the marks met on the way."""
    if get_origin(annotation) is Annotated:
        inner, *more = get_args(annotation)
        opened = [mark for each in more for mark in (each.metadata if isinstance(each, FieldInfo) else [each])]
        return unwrap(inner, [*opened, *marks])
    if get_origin(annotation) is Union:
        return unwrap(next(member for member in get_args(annotation) if member is not NoneType), marks)
    return annotation, list(marks)


def _find(marks: list[Any], kind: type) -> Any:
    return next((mark for mark in reversed(marks) if isinstance(mark, kind)), None)


def _kind(annotation: Any, pick: Pick | None, verbatim: Verbatim | None) -> Kind:
    if pick and not isinstance(pick, Suggest):
        return "choices" if get_origin(annotation) is list else "choice"
    kinds: dict[type, Kind] = {bool: "flag", int: "number", str: "prose" if verbatim else "text"}
    return kinds[annotation]
