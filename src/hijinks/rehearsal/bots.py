"""A game's bot, and whose turn it is when several seats have one."""

from collections.abc import Callable, Iterable, Iterator
from functools import cache
from random import Random
from typing import Any, Protocol, cast

from hijinks.engine import Command, Id, View
from hijinks.errors import NotFound
from hijinks.tables.catalogue import game_module


class Bot(Protocol):
    """The `bot` module beside a game. It may list in `LOST_BY` the `Measure`s that lose it, if not every hurt does."""

    ASSUMES: list[str]

    def players_needed(self, view: View[Any]) -> int: ...

    def choose(self, view: View[Any], rng: Random) -> Command | None: ...


@cache
def has_bot(game: str) -> bool:
    return game_module(game, "bot") is not None


def bot_of(game: str) -> Bot:
    if not has_bot(game):
        raise NotFound(f"The game “{game}” has no bot, so it cannot be rehearsed or have bots at its seats.")
    return cast(Bot, game_module(game, "bot"))


def first_move(bot: Bot, views: Iterable[View[Any]], rng: Random) -> tuple[View[Any], Command] | None:
    """The move of the first seat that has one to make."""
    for view in views:
        if command := bot.choose(view, rng):
            return view, command
    return None


def in_turn(whole: View[Any], seats: list[Id], view_of: Callable[[Id], View[Any]], rng: Random) -> Iterator[View[Any]]:
    """Those being asked come first, so that no chance is missed, and the GM goes on only when the players are done."""
    asked = {whole.addressee(question).id for question in whole.state.questions}
    gm, start = whole.state.gm, rng.randrange(len(seats))
    return map(view_of, sorted(seats[start:] + seats[:start], key=lambda seat: (seat not in asked, seat == gm)))
