"""`hijinks join`."""

from typing import Annotated

import typer

from hijinks.cli.storage import DataOption, data_folder
from hijinks.cli.subcommand import subcommand
from hijinks.terminal.reading import ask, attend
from hijinks.terminal.remote import take_seat
from hijinks.terminal.screen import Screen
from hijinks.terminal.shell import Shell

app = subcommand()


@app.command()
def join(
    url: Annotated[str, typer.Argument(help="The table's invite link, or the link to your own seat.")],
    name: Annotated[str, typer.Option(help="Your name. It is asked for, if left out.")] = "",
    data: DataOption = None,
) -> None:
    """Take a seat at a served table, in this terminal. The same link brings you back to the same seat."""
    connection = take_seat(url, name, lambda: ask("Your name"), data_folder(data) / "seats.json")
    shell = Shell(connection, Screen())
    connection.on_news(shell.catch_up, shell.show_failure)
    attend(shell, data_folder(data))
