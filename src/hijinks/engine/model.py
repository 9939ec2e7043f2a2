"""What stored state is made of."""

from dataclasses import dataclass
from functools import cache
from typing import Annotated, Any, Self

from pydantic import BaseModel, BeforeValidator, ConfigDict, SerializeAsAny

Id = str


class Model(BaseModel):
    """Stored data. Validation checks its shape only: the limits of the rules live in moves."""

    model_config = ConfigDict(extra="forbid", defer_build=True)


def compacted[T](value: T) -> T:
    """The same value, in under half the memory. Each model in it would otherwise keep its own set of its fields."""
    found: list[Any] = [value]
    for each in found:
        if (kind := type(each)) is dict:
            found += each.values()
        elif kind is list:
            found += each
        elif kind is not str and isinstance(each, Model):
            if len(each.__pydantic_fields_set__) == len(every_field := _every_field(type(each))):
                object.__setattr__(each, "__pydantic_fields_set__", every_field)
            found += each.__dict__.values()
    return value


@cache
def _every_field(kind: type[Model]) -> set[str]:
    return set(kind.model_fields)


class Secret(Model):
    """Something that the GM can keep from the players."""

    hidden: bool = False

    def without_secrets(self) -> Self:
        """What players see once it is revealed. Override to hold parts back; return a copy, changing nothing."""
        return self


class Tagged(Model):
    """Something whose subclass must survive saving. Each gives `tag` a default, such as "leverage.turn", for good."""

    tag: str = ""

    @classmethod
    def __pydantic_init_subclass__(cls, **kwargs: Any) -> None:
        if tag := cls.model_fields["tag"].default:
            known = _BY_TAG.setdefault(tag, cls)
            if known.__qualname__ != cls.__qualname__:
                raise TypeError(f"{cls.__name__} needs a tag of its own: {tag!r} belongs to {known.__name__}")


def _by_tag(saved: Any) -> Any:
    if not isinstance(saved, dict):
        return saved
    if (kind := _BY_TAG.get(str(saved.get("tag")))) is None:
        raise ValueError(f"no game has anything tagged {saved.get('tag')!r}")
    return kind.model_validate(saved)


_BY_TAG: dict[str, type[Tagged]] = {}

type ByTag[T: Tagged] = Annotated[T, SerializeAsAny(), BeforeValidator(_by_tag)]
"""A field that holds any subclass of a `Tagged`."""


@dataclass(frozen=True)
class Settable:
    """Marks a number, flag or text (or a list or dict of them) that the GM may correct with `set`."""

    low: int = 0
    high: int = 999
    options: tuple[int | str, ...] = ()
