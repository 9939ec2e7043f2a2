"""Write docs/moves/ from the moves and house rules themselves."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from hijinks.engine import Game, Move, house_rules
from hijinks.engine.moves import COMMON_MOVES
from hijinks.tables.catalogue import game_names, load_game
from hijinks.tables.moves import TABLE_MOVES
from hijinks.tables.summary import describe
from hijinks.terminal.help import draw_usage

FOLDER = Path(__file__).parent.parent / "docs" / "moves"
_NOTICE = "<!-- Written by scripts/write_reference.py. -->"


def _moves(moves: Iterable[type[Move[Any]]]) -> Iterator[str]:
    by_topic: dict[str, list[type[Move[Any]]]] = {}
    for move in moves:
        by_topic.setdefault(move.topic, []).append(move)
    for topic, group in by_topic.items():
        yield from ("", f"## {topic}", "", "| Move | What it does |", "|---|---|")
        for move in group:
            rules = f" ({', '.join(move.rules)})" if move.rules else ""
            yield f"| `{draw_usage(describe(move)).plain}` | {' '.join(move.help())}{rules} |"


def _game(game: Game) -> Iterator[str]:
    yield from (f"# {game.title}: moves and house rules", "", "See also [the moves of every table](common.md).")
    yield from ("", "## House rules", "", "| Setting | Default | Meaning |", "|---|---|---|")
    for name, setting in house_rules.settings(game.house_rules).items():
        yield f"| `{name}` | {house_rules.shown(setting.default)} | {setting.label}. {setting.help} |"
    yield from _moves(game.moves)


def pages() -> dict[Path, str]:
    games = [load_game(name) for name in game_names() if (FOLDER.parent / "games" / f"{name}.md").exists()]
    written = {game.name: list(_game(game)) for game in games}
    written["common"] = ["# The moves of every table", *_moves([*COMMON_MOVES, *TABLE_MOVES])]
    return {FOLDER / f"{name}.md": "\n".join([_NOTICE, *lines, ""]) for name, lines in written.items()}


if __name__ == "__main__":
    for path, text in pages().items():
        path.write_text(text, encoding="utf-8")
