"""`hijinks rehearse`."""

import sys
from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console
from rich.progress import track

from hijinks.cli.storage import DatabaseOption, DataOption, open_store
from hijinks.cli.subcommand import subcommand
from hijinks.cli.table_options import GameArgument, RuleOption, house_rules_in, saved_table
from hijinks.engine import Game, documents, house_rules
from hijinks.errors import NotFound
from hijinks.rehearsal.plan import Plan
from hijinks.rehearsal.processes import cores
from hijinks.rehearsal.report import report
from hijinks.rehearsal.runs import USUAL_RUNS, USUAL_SEED, play_all, takes_of
from hijinks.tables.catalogue import example_adventure, load_game
from hijinks.tables.table import Table
from hijinks.terminal.files import read_document
from hijinks.terminal.report import draw_report
from hijinks.terminal.screen import Screen

app = subcommand()


@app.command()
def rehearse(
    game: GameArgument,
    adventure: Annotated[Path | None, typer.Argument(help="An adventure file. The example, if left out.")] = None,
    runs: Annotated[int, typer.Option(help="How many times to play it.")] = USUAL_RUNS,
    seed: Annotated[int, typer.Option(help="The same seed gives the same report.")] = USUAL_SEED,
    table: Annotated[
        str | None, typer.Option(help="A saved table's name or id: use its party, house rules and preparation.")
    ] = None,
    rule: RuleOption = None,
    compare: Annotated[
        list[str] | None, typer.Option(metavar="NAME=VALUE", help="Play the same runs again under this house rule.")
    ] = None,
    json: Annotated[bool, typer.Option("--json", help="Print the report as JSON.")] = False,
    data: DataOption = None,
    database: DatabaseOption = None,
) -> None:
    """Have bots play an adventure many times, and see how it goes."""
    chosen, rules = load_game(game), house_rules_in(rule)
    text = read_document(adventure) if adventure else None
    if table:
        with closing(open_store(data, database)) as store:
            if (saved := saved_table(store, chosen, table)) is None:
                raise NotFound(f"There is no saved table called “{table[:40]}”. “hijinks tables” lists them.")
        plan = _at_table(saved, text).with_rules(rules)
    else:
        plan = _from_file(chosen, example_adventure(game) if text is None else text, rules)
    plans = plan.compared_with(house_rules_in(compare))
    takes = takes_of(plans, runs, seed)
    progress = Console(stderr=True)
    played = track(
        play_all(takes, cores()),
        "Rehearsing",
        len(takes),
        console=progress,
        transient=True,
        disable=not sys.stderr.isatty(),
    )
    findings = report(plans, list(played), seed)
    if json:
        print(findings.model_dump_json(indent=2, ensure_ascii=True))
    else:
        Screen().show(*draw_report(findings))


def _at_table(table: Table, text: str | None) -> Plan:
    view = table.position.view(table.position.standing.gm)
    adventure = None if text is None else documents.read_adventure(table.game, text, view.state.rules)
    return Plan.at_table(view, [character.id for character in view.party()], adventure)


def _from_file(game: Game, text: str, changes: dict[str, str]) -> Plan:
    """An adventure with no characters of its own is played by the ready-made ones."""
    rules = house_rules.changed(game.house_rules(), changes)
    adventure = documents.read_adventure(game, text, rules)
    if not adventure.characters:
        adventure.characters = documents.read_adventure(game, example_adventure(game.name), rules).characters
    return Plan.of(game, adventure, rules)
