"""Playing from Python: a table in this process, and a chair for each seat at it."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from hijinks.dice import LoadedDice, RandomDice
from hijinks.engine import Command, Forecast, Id, Offer, View
from hijinks.tables.catalogue import example_adventure, load_game
from hijinks.tables.store import Store
from hijinks.tables.table import Table


@dataclass(frozen=True)
class Chair:
    """One seat: it does only what that seat may do, and sees only what that seat may see."""

    table: Table
    id: Id

    def do(self, command: str | Command, *, dice: Iterable[int] | None = None) -> str:
        """Make a move and give what the log says of it, or raise `Refusal`. `dice` are the faces that it will roll."""
        usual = self.table.dice
        if dice is not None:
            self.table.dice = LoadedDice(dice)
        try:
            seq = self.table.play(self.id, command)
        finally:
            self.table.dice = usual
        return "\n".join(entry.text for entry in self.table.log(self.id, after=seq - 1, most=1))

    def odds(self, command: str | Command) -> Forecast | None:
        """The odds of a move, without making it."""
        return self.table.forecast(self.id, command)

    @property
    def view(self) -> View[Any]:
        return self.table.position.view(self.id)

    @property
    def state(self) -> Any:
        """The game's state, less the secrets that this seat may not know. Read it; change it only with moves."""
        return self.view.state

    @property
    def offers(self) -> list[Offer]:
        return self.table.position.offers(self.id)

    @property
    def moves(self) -> list[str]:
        """The verbs of the moves on offer."""
        return list(dict.fromkeys(offer.verb for offer in self.offers))

    @property
    def log(self) -> list[str]:
        return [entry.text for entry in self.table.log(self.id, most=self.table.position.seq)]


@dataclass(frozen=True)
class LocalTable:
    table: Table

    @property
    def gm(self) -> Chair:
        """Whoever is the GM now."""
        return Chair(self.table, self.table.position.standing.gm)

    @property
    def owner(self) -> Chair:
        return Chair(self.table, self.table.position.room.owner)

    def join(self, name: str) -> Chair:
        return Chair(self.table, self.table.join(name))


def new_table(
    game: str,
    *,
    name: str = "",
    example: bool = False,
    rules: Mapping[str, object] | None = None,
    seed: int | None = None,
) -> LocalTable:
    """A table in memory. `example` lays out the game's example adventure, and `seed` makes the dice repeatable."""
    chosen = load_game(game)
    table = LocalTable(Table.create(Store(), chosen, name or chosen.title, rules=rules, dice=RandomDice(seed)))
    if example:
        table.gm.do(Command("load-adventure", {"adventure": example_adventure(game)}))
    return table
