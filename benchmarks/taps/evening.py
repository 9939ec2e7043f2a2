"""An example adventure made larger, with a player for each character and bots to choose their moves."""

import gc
import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from random import Random
from time import perf_counter
from typing import Any

from benchmarks.load.ours import next_game_move
from hijinks.engine import Command, documents
from hijinks.engine.moves.characters import MOST_CHARACTERS
from hijinks.tables.catalogue import example_adventure
from hijinks.tables.store import Store
from hijinks.tables.table import OWNER, Table
from tests.support.server import Server

PLAYERS = 5


Times = dict[str, list[tuple[float, str]]]
"""By feature: each time in milliseconds, and the game that it was in."""


@contextmanager
def without_collecting() -> Iterator[None]:
    """Most of this process's garbage is the bots'. The server's is its own affair, and is counted."""
    gc.disable()
    yield
    gc.enable()


def enlarged(game: str, times: int) -> str:
    """With so many of each character, NPC, scene and so on."""
    adventure = documents.parse(example_adventure(game))
    for field, things in adventure.items():
        if isinstance(things, list) and isinstance(things[0], dict):
            copies = [_renamed(thing, copy) for copy in range(1, times) for thing in things]
            adventure[field] = (things + copies)[: MOST_CHARACTERS - 1]
    return json.dumps(adventure)


def _renamed(thing: dict[str, Any], copy: int) -> dict[str, Any]:
    return thing | {key: f"{thing[key]} {copy}" for key in ("name", "cell") if key in thing}


class Evening:
    def __init__(self, server: Server, store: Store, game: str, size: int, seed: int, times: Times) -> None:
        self.game, self._times, self._rng = game, times, Random(seed)
        self.owner = server.new_table(game, example=False)
        self.table = Table(store, self.owner.table)
        self.table.play(OWNER, Command("load-adventure", {"adventure": enlarged(game, size)}))
        self.seats = {OWNER: self.owner}
        for number in range(PLAYERS * size):
            seat = self.owner.join(f"Player {number}")
            self.seats[seat.id] = seat

    @property
    def gm(self) -> str:
        self.table.catch_up()
        return self.table.position.standing.gm

    def moves(self, count: int) -> Iterator[tuple[str, Command]]:
        """Once the adventure is over, its last move is undone and made again."""
        for _ in range(count):
            yield next_game_move(self.table, list(self.seats), self._rng) or (OWNER, Command("undo", {}))

    def has_odds(self, command: Command) -> bool:
        return self.table.gate.find(command.verb).has_odds()

    def time(self, feature: str, work: Callable[..., object], *arguments: object) -> None:
        with without_collecting():
            start = perf_counter()
            work(*arguments)
            self.note(feature, perf_counter() - start)

    def note(self, feature: str, seconds: float) -> None:
        self._times.setdefault(feature, []).append((seconds * 1000, self.game))
