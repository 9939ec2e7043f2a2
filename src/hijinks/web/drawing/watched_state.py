"""A state that notes what is read from it, even by its own methods."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cache, partial
from typing import Any

from hijinks.engine import Id
from hijinks.engine.state import AnyState, keyed_fields
from hijinks.web.drawing.sources import EVERY_ATTRIBUTE, EVERY_KEY, SHEETS, Source, attribute, fields_of_things, reading

_WITH_KEYS = (frozenset, dict)
_READ_ALL = ("__iter__", "model_copy", "model_dump", "model_dump_json")
"""A model's methods that go straight to its values."""


def watch(state: AnyState, summaries: dict[str, Any]) -> AnyState:
    """The things in the state are changed until `stop_watching`, so give a copy that nobody else uses."""
    for field, things in _things_in(state):
        for thing in things:
            object.__setattr__(thing, "__class__", _watched_thing(thing.__class__, field))
    watched: AnyState = object.__new__(_watched_state(type(state)))
    keyed = {name: _Keyed(name, state.__dict__[name]) for name in keyed_fields(type(state))}
    summaries = {name: _Keyed(name, each) if type(each) in _WITH_KEYS else each for name, each in summaries.items()}
    object.__setattr__(watched, "__dict__", state.__dict__ | keyed)
    object.__setattr__(watched, "_watching", (state, summaries))
    return watched


def stop_watching(state: AnyState) -> None:
    for _, things in _things_in(state):
        for thing in things:
            if thing.__class__.__module__ == __name__:
                object.__setattr__(thing, "__class__", thing.__class__.__base__)


def _things_in(state: AnyState) -> Iterator[tuple[str, Iterable[Any]]]:
    """Those whose attributes are followed one by one, by where they lie."""
    for field in fields_of_things(type(state)):
        yield field, state.__dict__[field].values()
    yield SHEETS, [character.__dict__["sheet"] for character in state.characters.values()]


@cache
def _watched_thing(kind: Any, field: str) -> Any:
    if kind.__module__ == __name__:
        return kind  # players share it with the GM
    changeable = kind.model_fields.keys() - {"id"}
    readers = {name: _noted(name, attribute(field, name)) for name in changeable}
    return _subclass(kind, (), readers | {name: _of_every_attribute(getattr(kind, name)) for name in _READ_ALL})


@cache
def _watched_state(kind: type[AnyState]) -> Any:
    readers = {name: _noted(name, name) for name in kind.model_fields if name not in keyed_fields(kind)}
    readers |= {name: _summary(name) for name in kind.summaries}
    readers |= {name: _of_the_whole(name) for name in ("without_secrets", *_READ_ALL)}
    return _subclass(kind, ("_watching",), readers)


def _subclass(kind: type, slots: tuple[str, ...], readers: dict[str, Callable[[Any], Any]]) -> Any:
    subclass = type(kind.__name__, (kind,), {"__slots__": slots, "__module__": __name__})
    for name, reader in readers.items():
        setattr(subclass, name, property(reader))
    return subclass


def _noted(name: str, source: Source) -> Callable[[Any], Any]:
    def read(model: Any) -> Any:
        reading.get().add(source)
        return model.__dict__[name]

    return read


def _of_every_attribute(method: Callable[..., Any]) -> Callable[[Any], Any]:
    def read(model: Any) -> Any:
        reading.get().add(EVERY_ATTRIBUTE)
        return partial(method, model)

    return read


def _summary(name: str) -> Callable[[Any], Any]:
    def read(state: Any) -> Any:
        if type(value := state._watching[1][name]) is not _Keyed:
            reading.get().add(name)
        return value

    return read


def _of_the_whole(method: str) -> Callable[[Any], Any]:
    def read(state: Any) -> Any:
        reading.get().update(state.__dict__, [EVERY_ATTRIBUTE])
        return getattr(state._watching[0], method)

    return read


class _Keyed(Mapping[Id, Any]):
    """A dict or a set. Looking one key up reads that key alone; anything else reads the whole."""

    __slots__ = ("_items", "_name")

    def __init__(self, name: str, items: Any) -> None:
        self._name, self._items = name, items

    def _at(self, key: object) -> Any:
        reading.get().update(((self._name, key), (self._name, EVERY_KEY)))
        return self._items

    def _whole(self) -> Any:
        reading.get().add(self._name)
        return self._items

    def __getitem__(self, key: Id) -> Any:
        return self._at(key)[key]

    def __contains__(self, key: object) -> bool:
        return key in self._at(key)

    def get(self, key: Id, default: Any = None) -> Any:
        return self._at(key).get(key, default)

    def __iter__(self) -> Iterator[Id]:
        yield from self._whole()

    def __len__(self) -> int:
        return len(self._whole())

    def __or__(self, other: Mapping[Id, Any]) -> dict[Id, Any]:
        return {**self._whole(), **other}

    def values(self) -> Any:
        return self._whole().values()

    def items(self) -> Any:
        return self._whole().items()
