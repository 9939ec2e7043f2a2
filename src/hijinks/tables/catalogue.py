"""The installed games, and the files and modules that lie beside each."""

from collections import Counter
from functools import cache
from importlib import import_module
from importlib.metadata import EntryPoint, entry_points
from importlib.util import find_spec
from pathlib import Path
from threading import RLock
from types import ModuleType

from hijinks.errors import NotFound
lazy from hijinks.engine import Game

_EXAMPLE = "example.yaml"
# Two threads that import one package by different ways in can each be handed a module that is half made.
_importing = RLock()


@cache
def _entry_points() -> dict[str, EntryPoint]:
    return {_spelt(point.name): point for point in entry_points(group="hijinks.games")}


def _spelt(name: str) -> str:
    return name.casefold().replace("_", "-")


def game_names() -> list[str]:
    return sorted(point.name for point in _entry_points().values())


def _entry_point(name: str) -> EntryPoint:
    if (point := _entry_points().get(_spelt(name))) is None:
        raise NotFound(f"There is no game called “{name[:40]}”. The games are {', '.join(game_names())}.")
    return point


def load_game(name: str) -> Game:
    with _importing:
        game: Game = _entry_point(name).load()
    return game


def games() -> list[Game]:
    """Each followed by its hacks, and the largest family first."""
    installed = list(map(load_game, game_names()))
    families = Counter(game.lineage[-1] for game in installed)
    return sorted(installed, key=lambda game: (-families[game.lineage[-1]], [each.name for each in game.lineage[::-1]]))


def _package(name: str) -> str:
    return _entry_point(name).module.rpartition(".")[0]


def game_folder(name: str) -> Path:
    return Path(import_module(_package(name)).__path__[0])


def game_module(name: str, module: str) -> ModuleType | None:
    """A game's `odds` or `bot`, if it has one. The rest of the game is not imported."""
    path = f"{_package(name)}.{module}"
    with _importing:
        return import_module(path) if find_spec(path) else None


def has_example(name: str) -> bool:
    return (game_folder(name) / _EXAMPLE).exists()


def example_adventure(name: str) -> str:
    """The text of a game's example adventure, which holds its ready-made characters."""
    if not has_example(name):
        raise NotFound(f"The game “{name}” has no example.")
    return (game_folder(name) / _EXAMPLE).read_text(encoding="utf-8")
