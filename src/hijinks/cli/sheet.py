"""`hijinks sheet`."""

import json
import sys
from pathlib import Path
from typing import Annotated

import typer

from hijinks.cli.files import print_document, read_document
from hijinks.cli.subcommand import subcommand
from hijinks.engine import Choice, Game, Model, documents
from hijinks.engine.matching import match_one
from hijinks.errors import Refusal
from hijinks.tables.catalogue import example_adventure, load_game

app = subcommand("Print and check character and adventure files.")

GameName = Annotated[str, typer.Argument(metavar="GAME")]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON instead of YAML.")]
OfAdventure = Annotated[bool, typer.Option("--adventure", help="Of an adventure instead of a character.")]


@app.command()
def example(
    name: GameName,
    character: Annotated[str, typer.Argument(help="Which one, if not the first.", show_default=False)] = "",
    adventure: OfAdventure = False,
    as_json: AsJson = False,
) -> None:
    """Print a ready-made character, or the example adventure."""
    game = load_game(name)
    whole = documents.read_adventure(game, example_adventure(name))
    if adventure:
        _print(whole, game, as_json)
        return
    if not whole.characters:
        raise Refusal(f"{game.title} has no ready-made characters.")
    names = [Choice(str(number), sheet.name) for number, sheet in enumerate(whole.characters, 1)]
    _print(whole.characters[int(match_one(character or "1", names, "the character").value) - 1], game, as_json)


@app.command()
def check(
    name: GameName,
    file: Annotated[Path, typer.Argument(help="YAML, JSON or another tool's export; - for standard input.")],
    new: Annotated[bool, typer.Option("--new", help="Hold the character to the rules of creation.")] = False,
    adventure: OfAdventure = False,
    as_json: AsJson = False,
) -> None:
    """Print a file as it was understood, or every fault in it. This also converts it."""
    game, text = load_game(name), read_document(file)
    if adventure:
        _print(documents.read_adventure(game, text), game, as_json)
        return
    checked = documents.check_sheet(game, text, new=new)
    _print(checked.accepted(), game, as_json)
    remarks = [f"Imported from {checked.source}."] if checked.source else []
    remarks += [f"Skipped: {part}" for part in checked.skipped] + [f"Advice: {fault}" for fault in checked.advice]
    for remark in remarks:
        print(remark, file=sys.stderr)


@app.command()
def schema(name: GameName, adventure: OfAdventure = False) -> None:
    """Print the JSON Schema of a character's or an adventure's file."""
    print_document(json.dumps(documents.schema(load_game(name), adventure=adventure), indent=2) + "\n")


def _print(document: Model, game: Game, as_json: bool) -> None:
    print_document((documents.to_json if as_json else documents.to_yaml)(document, game))
