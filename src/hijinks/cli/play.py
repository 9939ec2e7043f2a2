"""`hijinks play`."""

import sys
from contextlib import closing
from typing import Annotated

import typer

from hijinks.cli.storage import DatabaseOption, DataOption, data_folder, open_store
from hijinks.cli.subcommand import subcommand
from hijinks.cli.table_options import GameArgument, RuleOption, house_rules_in, saved_table
from hijinks.errors import Refusal
from hijinks.tables.catalogue import load_game
from hijinks.tables.store import Store
from hijinks.tables.table import Table
from hijinks.terminal.reading import attend
from hijinks.terminal.screen import Screen
from hijinks.terminal.solo import Solo

_SECONDS_A_BOT_MOVE = 0.4

app = subcommand()


@app.command()
def play(
    game: GameArgument,
    table: Annotated[
        str | None, typer.Option(help="The name or id of a saved table to resume, or a name for a new one.")
    ] = None,
    new: Annotated[bool, typer.Option("--new", help="Start a new table, even if there is one to resume.")] = False,
    rule: RuleOption = None,
    seed: Annotated[int | None, typer.Option(help="Make the dice and the bots repeatable.")] = None,
    dice: Annotated[str, typer.Option(metavar="FACES", help="Load the first dice, as in “6 6 2”.")] = "",
    data: DataOption = None,
    database: DatabaseOption = None,
) -> None:
    """Play at a table in this terminal, at every seat.

    Each move is saved, and the table is resumed next time. A script from a pipe is saved only with --table.
    """
    chosen, rules, in_person = load_game(game), house_rules_in(rule), sys.stdin.isatty()
    name = table or f"{chosen.title} in the terminal"
    with closing(open_store(data, database) if in_person or table else Store()) as store:
        resumed = None if new else saved_table(store, chosen, name)
        if resumed and rules:
            raise Refusal(f"“{name}” already has its house rules. Change one there with “house-rule”, or add --new.")
        opened = resumed or Table.create(store, chosen, name, rules=rules)
        solo = Solo(opened, Screen(), seed, _SECONDS_A_BOT_MOVE if in_person else 0)
        solo.do_next_dice(dice)
        attend(solo, data_folder(data))
