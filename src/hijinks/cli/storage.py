"""The options that say where tables are kept."""

from pathlib import Path
from typing import Annotated

import typer
from platformdirs import user_data_path

from hijinks.tables.store import Store

DataOption = Annotated[
    Path | None,
    typer.Option("--data", envvar="HIJINKS_DATA", help="The folder that tables are kept in.", show_default=False),
]
DatabaseOption = Annotated[
    str | None,
    typer.Option("--database", envvar="HIJINKS_DATABASE", help="A postgresql:// URL, to use in place of SQLite."),
]


def data_folder(data: Path | None) -> Path:
    return data or user_data_path("hijinks", appauthor=False)


def open_store(data: Path | None, database: str | None) -> Store:
    folder = data_folder(data)
    folder.mkdir(parents=True, exist_ok=True, mode=0o700)
    return Store(folder / "tables.sqlite")
