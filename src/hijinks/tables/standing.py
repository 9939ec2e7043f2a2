"""The game's state at one position."""

from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any, Self, cast

from pydantic_core import from_json, to_json

from hijinks.engine import Game, GameState, Id
from hijinks.errors import Refusal
from hijinks.tables.patch import Json, Patch, patched

MOST_PARSED = 8

UNFIT = (LookupError, TypeError, ValueError, AttributeError)
"""What comes of applying an entry, or validating a state, that has been damaged."""


@dataclass(frozen=True, eq=False, slots=True)
class Standing:
    """Kept as text, which takes a tenth of the memory of its objects. Shared by positions that only talk apart."""

    game: Game
    text: bytes
    gm: Id

    @classmethod
    def of(cls, game: Game, data: Json) -> Self:
        return cls(game, to_json(data), data["gm"])

    @property
    def data(self) -> Json:
        """As it is saved."""
        return _parsed(self).data

    @property
    def whole(self) -> GameState[Any, Any]:
        return _parsed(self).whole

    @property
    def public(self) -> GameState[Any, Any]:
        return _parsed(self).public

    def draft(self) -> GameState[Any, Any]:
        """A copy that is safe to change."""
        return self.game.state.model_validate_json(self.text)

    def unparsed(self) -> GameState[Any, Any]:
        """Reads like `whole`, but costs nothing until it is read."""
        return cast(GameState[Any, Any], _Unparsed(self, "whole"))

    def check_fit(self, patch: Patch) -> None:
        """An imported table's undo records come from outside, and one that does not fit must never be saved."""
        try:
            self.game.state.model_validate(patched(self.data, patch))
        except UNFIT:
            raise Refusal("That move cannot be undone: its record is damaged.") from None


@dataclass
class _Parsed:
    standing: Standing

    @cached_property
    def data(self) -> Json:
        data: Json = from_json(self.standing.text)
        return data

    @cached_property
    def whole(self) -> GameState[Any, Any]:
        return self.standing.draft()

    @cached_property
    def public(self) -> GameState[Any, Any]:
        return self.whole.without_secrets()


_parsed = lru_cache(MOST_PARSED)(_Parsed)


class _Unparsed:
    def __init__(self, standing: Standing, form: str) -> None:
        self.gm, self._standing, self._form = standing.gm, standing, form

    def known_to(self, seat: Id) -> "_Unparsed":
        return self if seat == self.gm else _Unparsed(self._standing, "public")

    def __getattr__(self, name: str) -> Any:
        return getattr(getattr(self._standing, self._form), name)
