"""A view that notes what is read from it, so that what was made from it is made again only when that changes."""

from collections.abc import Hashable, Iterable, Iterator, Mapping
from contextvars import ContextVar
from functools import cache
from typing import Any, get_origin

from hijinks.engine import Game, GameState, Id, Question, View
from hijinks.engine.room import Room, Seat
from hijinks.engine.view import Undoable
from hijinks.tables.entry import Entry

Source = Hashable
"""Something that can be read: a field of the state, a field and one of its keys, or one of the names below."""

EVERYTHING, ROOM = ":everything", ":room"
SEAT, UNDOABLE, OWN_CHARACTERS, OWN_QUESTIONS = PERSONAL = (":seat", ":undoable", ":characters", ":questions")
_EVERY_KEY = ":every"

_SUMMARIES = ("busy", "whereabouts")
"""Properties of the state that change far less often than the fields that they are made from."""

reading: ContextVar[set[Source]] = ContextVar("reading")
"""Where reads are noted."""


def changed_by(entries: Iterable[Entry]) -> set[Source]:
    changed: set[Source] = set()
    for entry in entries:
        if entry.room_patch:
            changed |= {ROOM, SEAT}
        for path, *_ in entry.patch:
            changed |= {path[0], (path[0], path[1] if path[1:] else _EVERY_KEY)} if path else {EVERYTHING}
    return changed


class WatchedView(View[Any]):
    def __init__(self, view: View[Any]) -> None:
        self.game, self.question, self.unwatched = view.game, None, view
        self._is_gm, self._is_screen, self._questions = view.is_gm, view.is_screen, view.own_questions()
        self._characters = tuple([character.id for character in view.own_characters()])
        self.derived: dict[Source, Any] = {name: getattr(view.state, name) for name in _SUMMARIES} | {
            EVERYTHING: self._is_gm,
            UNDOABLE: view.undoable,
            OWN_CHARACTERS: self._characters,
            OWN_QUESTIONS: hash(tuple([question.model_dump_json() for question in self._questions])),
        }
        """The sources that no patch names. They have changed when their values here have."""
        self.state = object.__new__(_watched(view.game))
        object.__setattr__(self.state, "__dict__", view.state.__dict__)
        object.__setattr__(self.state, "_watching", (view.state, self.derived))

    @property
    def is_gm(self) -> bool:
        return self._is_gm

    @property
    def is_screen(self) -> bool:
        return self._is_screen

    @property
    def room(self) -> Room:  # type: ignore[override]
        reading.get().add(ROOM)
        return self.unwatched.room

    @property
    def seat(self) -> Seat:  # type: ignore[override]
        reading.get().add(SEAT)
        return self.unwatched.seat

    @property
    def undoable(self) -> Undoable | None:  # type: ignore[override]
        reading.get().add(UNDOABLE)
        return self.unwatched.undoable

    def own_characters(self) -> list[Any]:
        reading.get().add(OWN_CHARACTERS)
        return [self.state.characters[id] for id in self._characters]

    def own_questions(self) -> list[Question]:
        reading.get().add(OWN_QUESTIONS)
        return self._questions


@cache
def _watched(game: Game) -> type[GameState[Any, Any]]:
    """A subclass, so that the state's own methods are watched too."""
    watched = type(game.state.__name__, (game.state,), {"__slots__": ("_watching",), "__module__": __name__})
    for name, field in game.state.model_fields.items():
        setattr(watched, name, _keyed_field(name) if get_origin(field.annotation) is dict else _field(name))
    for name in _SUMMARIES:
        setattr(watched, name, _summary(name))
    for name in ("without_secrets", "model_copy", "model_dump", "model_dump_json"):
        setattr(watched, name, _of_the_whole(name))
    return watched


def _field(name: str) -> property:
    def read(state: Any) -> Any:
        reading.get().add(name)
        return state.__dict__[name]

    return property(read)


def _keyed_field(name: str) -> property:
    return property(lambda state: _WatchedDict(name, state.__dict__[name]))


def _summary(name: str) -> property:
    def read(state: Any) -> Any:
        reading.get().add(name)
        return state._watching[1][name]

    return property(read)


def _of_the_whole(method: str) -> property:
    def read(state: Any) -> Any:
        reading.get().update(state.__dict__)
        return getattr(state._watching[0], method)

    return property(read)


class _WatchedDict(Mapping[Id, Any]):
    """Looking one key up reads that key alone. Anything else reads the whole field."""

    __slots__ = ("_field", "_items")

    def __init__(self, field: str, items: dict[Id, Any]) -> None:
        self._field, self._items = field, items

    def _at(self, key: object) -> dict[Id, Any]:
        reading.get().update(((self._field, key), (self._field, _EVERY_KEY)))
        return self._items

    def _whole(self) -> dict[Id, Any]:
        reading.get().add(self._field)
        return self._items

    def __getitem__(self, key: Id) -> Any:
        return self._at(key)[key]

    def __contains__(self, key: object) -> bool:
        return key in self._at(key)

    def get(self, key: Id, default: Any = None) -> Any:
        return self._at(key).get(key, default)

    def __iter__(self) -> Iterator[Id]:
        return iter(self._whole())

    def __len__(self) -> int:
        return len(self._whole())

    def __or__(self, other: Mapping[Id, Any]) -> dict[Id, Any]:
        return {**self._whole(), **other}

    def values(self) -> Any:
        return self._whole().values()

    def items(self) -> Any:
        return self._whole().items()
