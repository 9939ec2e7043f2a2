"""A seat's view for templates. It notes what they read, so that a panel is drawn only when that changes."""

from collections.abc import Collection, Hashable
from contextvars import ContextVar
from functools import cache
from typing import Any

from hijinks.engine import Game, GameState, Id, Offer, View
from hijinks.tables.position import Position, gate_of

Fact = tuple[Any, ...]
"""The name of one of `Viewpoint`'s readers, and its arguments."""

drawing_for: ContextVar["Viewpoint"] = ContextVar("drawing_for")


class Viewpoint:
    """One seat at one position."""

    def __init__(self, position: Position, seat: Id, here: Collection[Id] = ()) -> None:
        self.view = position.view(seat)
        self.is_gm = self.view.is_gm
        self.noted: dict[Fact, Any] = {}
        self._saved = position.standing.data
        self._here = here
        self._known: dict[Fact, Any] = {}

    def watched(self) -> View[Any]:
        """The view, with nothing noted yet."""
        self.noted = {("is_gm",): self.is_gm}
        return _WatchedView(self)

    def note(self, *fact: Hashable) -> Any:
        self.noted[fact] = value = self._value(fact)
        return value

    def agrees_with(self, noted: dict[Fact, Any]) -> bool:
        """Whether a template that read these facts would come out the same here."""
        return all((now := self._value(fact)) is then or now == then for fact, then in noted.items())

    def _value(self, fact: Fact) -> Any:
        if fact not in self._known:
            self._known[fact] = getattr(self, f"_read_{fact[0]}")(*fact[1:])
        return self._known[fact]

    def _read_is_gm(self) -> bool:
        return self.is_gm

    def _read_here(self) -> Collection[Id]:
        return self._here

    def _read_view(self, name: str) -> Any:
        return getattr(self.view, name)

    def _read_state(self, field: str) -> Any:
        # Saved branches that a move left alone are the same objects, which makes comparing them free.
        return self._saved[field]

    def _read_character(self, id: Id) -> Any:
        return self._saved["characters"].get(id)

    def _read_own_characters(self) -> list[Id]:
        return [character.id for character in self.view.own_characters()]

    def _read_offer(self, verb: str, question: Id | None) -> Offer | None:
        offers = gate_of(self.view.game).offers_of(self.view, verb)
        return next((offer for offer in offers if question in (None, offer.question and offer.question.id)), None)

    def _read_choices(self, verb: str, question: Id | None, name: str, chosen: tuple[tuple[str, Any], ...]) -> Any:
        offer = self._value(("offer", verb, question))
        return offer.choices(name, dict(chosen)) if offer else []

    def _read_can(self, verb: str, question: Id | None, args: tuple[tuple[str, Any], ...]) -> bool:
        if (offer := self._value(("offer", verb, question))) is None:
            return False
        params = offer.move.params()
        for name, value in args:
            if (param := params[name]).kind == "choice":
                chosen = tuple(pair for pair in args if pair[0] != name) if param.pick.after else ()
                choices = self._value(("choices", verb, question, name, chosen))
                if not any(choice.value == str(value) and not choice.refusal for choice in choices):
                    return False
        return True


class _WatchedView(View[Any]):
    def __init__(self, viewpoint: Viewpoint) -> None:
        self.game, self.question, self._viewpoint = viewpoint.view.game, None, viewpoint
        self.state = object.__new__(_watched(viewpoint.view.game))

    @property
    def is_gm(self) -> bool:
        return self._viewpoint.is_gm

    def __getattr__(self, name: str) -> Any:
        if name not in ("room", "seat", "undoable"):
            raise AttributeError(name)
        return self._viewpoint.note("view", name)


@cache
def _watched(game: Game) -> type[GameState[Any, Any]]:
    """A subclass whose instances start empty, and fetch each field, with a note, when it is first read."""

    def fetch(self: GameState[Any, Any], name: str) -> Any:
        viewpoint = drawing_for.get()
        if name not in viewpoint.view.state.__dict__:
            return getattr(viewpoint.view.state, name)
        viewpoint.note("state", name)
        self.__dict__[name] = value = viewpoint.view.state.__dict__[name]
        return value

    return type(game.state.__name__, (game.state,), {"__getattr__": fetch, "__module__": __name__})
