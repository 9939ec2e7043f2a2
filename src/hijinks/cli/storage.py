"""The options that say where tables are kept."""

from pathlib import Path
from typing import Annotated

import typer
from platformdirs import user_data_path

from hijinks.cli.extras import require_extra
from hijinks.errors import Refusal, StorageError
from hijinks.tables.store import Store
lazy from hijinks.tables.store.postgres import Postgres


def _unless_a_folder_was_typed(context: typer.Context, database: str | None) -> str | None:
    """What is typed beats the environment, so that a trial with --data never reaches the real database."""
    typed = [name for name in ("data", "database") if _was_typed(context, name)]
    if database and len(typed) > 1:
        raise Refusal("Tables are kept in one place. Give --data or --database, but not both.")
    return None if "data" in typed else database


def _was_typed(context: typer.Context, option: str) -> bool:
    source = context.get_parameter_source(option)
    return source is not None and source.name == "COMMANDLINE"


DataOption = Annotated[
    Path | None,
    typer.Option(
        "--data",
        envvar="HIJINKS_DATA",
        help="The folder that tables are kept in.",
        show_default=False,
        is_eager=True,  # so that it is known by the time that --database is read
    ),
]
DatabaseOption = Annotated[
    str | None,
    typer.Option(
        "--database",
        envvar="HIJINKS_DATABASE",
        help="A postgresql:// URL, to use in place of SQLite.",
        callback=_unless_a_folder_was_typed,
    ),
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
    require_extra("postgres")
    return Store(Postgres(url))
