"""What `play` and `rehearse` both take."""

from typing import Annotated

import typer

from hijinks.engine import Game
from hijinks.engine.words import fold
from hijinks.errors import Refusal
from hijinks.tables.catalogue import game_names
from hijinks.tables.store import Store
from hijinks.tables.table import Table

GameArgument = Annotated[str, typer.Argument(help=f"One of {', '.join(game_names())}.", show_default=False)]
RuleOption = Annotated[
    list[str] | None, typer.Option(metavar="NAME=VALUE", help="A house rule. Give it again for more.")
]


def house_rules_in(settings: list[str] | None) -> dict[str, str]:
    rules = {}
    for setting in settings or []:
        name, _, rules[name] = setting.partition("=")
        if not (name and rules[name]):
            raise Refusal(f"Write a house rule as NAME=VALUE, not “{setting[:40]}”.")
    return rules


def saved_table(store: Store, game: Game, name: str) -> Table | None:
    """The game's table with that id or, of those with that name, the one most recently played."""
    found = [listing for listing in store.tables() if name == listing.id or fold(name) == fold(listing.name)]
    for listing in found:
        if listing.game == game.name:
            return Table(store, listing.id)
    if found:
        raise Refusal(f"“{found[0].name}” is a table of {found[0].game}, not of {game.name}.")
    return None
