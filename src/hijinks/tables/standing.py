"""The game's state at one position."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import Any, NamedTuple, Self, cast

from hijinks.engine import Game, Id
from hijinks.engine.model import compacted
from hijinks.engine.state import AnyState, keyed_fields
from hijinks.errors import Refusal
from hijinks.tables.folding import Folded, fold, fold_state, size_of, text_of, unfold
from hijinks.tables.patch import Json, Patch, diff, patched

MOST_PARSED = 8

UNFIT = (LookupError, TypeError, ValueError, AttributeError)
"""What comes of applying an entry, or validating a state, that has been damaged."""


class Step(NamedTuple):
    """From one standing to the next, and back."""

    patch: Patch
    reverse: Patch
    to: Standing


@dataclass(frozen=True, eq=False, slots=True)
class Standing:
    """The record is text, which never changes. One parsed copy is handed on from move to move, and changed in place."""

    game: Game
    texts: dict[str, Folded]
    gm: Id
    _spare: list[AnyState] = field(default_factory=list)

    @classmethod
    def of(cls, game: Game, data: Json) -> Self:
        return cls(game, _folded(game, data), data["gm"])

    @property
    def size(self) -> int:
        return size_of(self.texts.items())

    @property
    def data(self) -> Json:
        """As it is saved."""
        return self._read(self.texts)

    @property
    def whole(self) -> AnyState:
        return _parsed(self).whole

    @property
    def public(self) -> AnyState:
        return _parsed(self).public

    def unparsed(self) -> AnyState:
        """Reads like `whole`, but costs nothing until it is read."""
        return cast(AnyState, _Unparsed(self, "whole"))

    def draft(self) -> AnyState:
        """A copy that nobody else holds, and so is safe to change."""
        try:
            return self._spare.pop()
        except IndexError:
            return compacted(self.parse())

    @contextmanager
    def lent(self) -> Iterator[AnyState]:
        """A draft, to be left as it was found."""
        yield (draft := self.draft())
        self._spare[:] = [draft]

    def parse(self) -> AnyState:
        return self.game.state.model_validate_json(text_of(self.texts.items()))

    def after(self, patch: Patch) -> Standing:
        if not all(path for path, *_ in patch):
            return Standing.of(self.game, patched(self.data, patch))
        before = self._read({path[0] for path, *_ in patch})
        return self._with(before, patched(before, patch))

    def step_to(self, draft: AnyState) -> Step:
        """What a move has done to a draft, which then belongs to the new standing."""
        texts = fold_state(draft)
        changed = [name for name, text in texts.items() if text != self.texts.get(name)]
        before = {name: unfold(self.texts[name], but=texts[name]) for name in changed if name in self.texts}
        now = {name: unfold(texts[name], but=self.texts.get(name)) for name in changed}
        patch = diff(before, before | now)
        # Once patched, it shares all that is unchanged, which is then skipped at a glance.
        after = patched(before, patch)
        standing = self._with(before, after)
        if standing.texts != texts:
            # Dicts count as equal even with their keys in another order.
            standing = Standing(self.game, texts, draft.gm)
            return Step(standing._setting(changed), self._setting(changed), standing)
        standing._spare.append(draft)
        return Step(standing._spelled_out(patch), self._spelled_out(diff(after, before)), standing)

    def undone_by(self, patch: Patch) -> Standing:
        """An imported table's undo records come from outside, and one that does not fit must never be saved."""
        try:
            with (standing := self.after(patch)).lent():
                return standing
        except UNFIT:
            raise Refusal("That move cannot be undone: its record is damaged.") from None

    def _read(self, names: Iterable[str]) -> Json:
        return {name: unfold(self.texts[name]) for name in names if name in self.texts}

    def _setting(self, names: Iterable[str]) -> Patch:
        """The patch that makes these fields as they are here, whatever they were."""
        return [[[name], *self._read([name]).values()] for name in names]

    def _spelled_out(self, patch: Patch) -> Patch:
        """Of a patch that leads here. A step that sets a whole field may hold things that are still text."""
        for step in patch:
            if len(path := step[0]) == 1 and step[1:] and type(self.texts[path[0]]) is list:
                step[1] = unfold(self.texts[path[0]])
        return patch

    def _with(self, before: Json, after: Json) -> Standing:
        texts = self.texts | _folded(self.game, after)
        for name in before.keys() - after.keys():
            del texts[name]
        return Standing(self.game, texts, after["gm"] if "gm" in before else self.gm)


def _folded(game: Game, data: Json) -> dict[str, Folded]:
    keyed = keyed_fields(game.state)
    return {name: fold(value, keyed=name in keyed) for name, value in data.items()}


@dataclass
class _Parsed:
    """Copies that are shared, and so only read."""

    standing: Standing

    @cached_property
    def whole(self) -> AnyState:
        return self.standing.parse()

    @cached_property
    def public(self) -> AnyState:
        return self.whole.without_secrets()


_parsed = lru_cache(MOST_PARSED)(_Parsed)


class _Unparsed:
    def __init__(self, standing: Standing, form: str) -> None:
        self.gm, self._standing, self._form = standing.gm, standing, form

    def known_to(self, seat: Id) -> _Unparsed:
        return self if seat == self.gm else _Unparsed(self._standing, "public")

    def __getattr__(self, name: str) -> Any:
        return getattr(getattr(self._standing, self._form), name)
