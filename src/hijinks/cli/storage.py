"""The options that say where tables are kept."""

from pathlib import Path
from typing import Annotated

import typer
from platformdirs import user_data_path

from hijinks.cli.extras import require_extra
from hijinks.errors import Refusal, StorageError
from hijinks.tables.store import Store
lazy from hijinks.tables.store.postgres import Postgres

DataOption = Annotated[
    Path | None,
    typer.Option("--data", envvar="HIJINKS_DATA", help="The folder that tables are kept in.", show_default=False),
]
DatabaseOption = Annotated[
    str | None,
    typer.Option("--database", envvar="HIJINKS_DATABASE", help="A postgresql:// URL, to use in place of SQLite."),
]


def data_folder(data: Path | None) -> Path:
    return data.expanduser() if data else user_data_path("hijinks", appauthor=False)


def sqlite_file(data: Path | None) -> Path:
    return data_folder(data) / "tables.sqlite"


def open_store(data: Path | None, database: str | None) -> Store:
    if database:
        return _open_postgres(database)
    path = sqlite_file(data)
    try:
        path.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
        if not path.exists():
            path.touch(mode=0o600)
        return Store(path)
    except FileExistsError, NotADirectoryError:
        raise Refusal(f"{path.parent} is not a folder. Give --data the folder to keep tables in.") from None
    except OSError as error:
        raise StorageError(
            f"Tables cannot be kept in {path.parent}: {error.strerror}. Choose a folder that is not read-only or full, "
            "with --data."
        ) from error
    except StorageError as error:
        raise StorageError(f"{path}: {error}") from error


def _open_postgres(url: str) -> Store:
    if not url.startswith(("postgresql://", "postgres://")):
        raise Refusal("--database takes a URL that begins with postgresql://. To choose SQLite's folder, use --data.")
    require_extra("postgres", module="psycopg")
    return Store(Postgres(url))
