"""`hijinks tables`."""

import os
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import datetime
from pathlib import Path
from typing import Annotated

import typer

from hijinks.cli.files import Destination, explaining, file_at, print_document
from hijinks.cli.storage import DatabaseOption, DataOption, open_store
from hijinks.cli.subcommand import subcommand
from hijinks.engine import Choice, Id, documents
from hijinks.engine.matching import match_one
from hijinks.engine.words import fold
from hijinks.errors import NotFound, Refusal
from hijinks.tables import recap, transfer
from hijinks.tables.store import Store
from hijinks.tables.table import OWNER, Table

app = subcommand("List, export, import and delete saved tables.")

Which = Annotated[str, typer.Argument(metavar="TABLE", help="Its id or its name.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON instead of YAML.")]


@app.command("list")
def list_tables(
    deleted: Annotated[bool, typer.Option("--deleted", help="List those that can be brought back.")] = False,
    data: DataOption = None,
    database: DatabaseOption = None,
) -> None:
    """List the tables, the most recently played first."""
    with closing(open_store(data, database)) as store:
        tables = store.tables(deleted=deleted)
    for table in tables:
        print(f"{table.id}  {datetime.fromtimestamp(table.played_at):%Y-%m-%d %H:%M}  {table.game:10} {table.name}")
    if not tables:
        print("There are no deleted tables." if deleted else "There are no tables yet.")


@app.command()
def export(which: Which, to: Destination = ".", data: DataOption = None, database: DatabaseOption = None) -> None:
    """Save a whole table as one file, even while serving. It holds every secret, and the table is told."""
    with _opened(which, data, database) as table:
        name = documents.file_name(f"{table.position.room.name} {datetime.now():%Y-%m-%d %H%M%S}", transfer.SUFFIX)
        path = file_at(to, name)
        with explaining(path, "written"):
            file = open(path, "xb", opener=lambda name, flags: os.open(name, flags, 0o600))  # noqa: SIM115
        try:
            with explaining(path, "written"), file:
                table.commit(lambda: transfer.announce_export(table, OWNER))
                transfer.export_table(table.store, table.id, file)
        except BaseException:
            path.unlink()
            raise
    print(f"Saved “{table.position.room.name}” in {path}.")


@app.command("import")
def import_(
    file: Annotated[Path, typer.Argument(help="An exported table.")],
    address: Annotated[
        str, typer.Option(envvar="HIJINKS_PUBLIC_URL", help="The server's address, for the links.")
    ] = "http://127.0.0.1:8000",
    data: DataOption = None,
    database: DatabaseOption = None,
) -> None:
    """Make a new table from an exported one, and print a new link for each seat."""
    with explaining(file, "read"), file.open("rb") as opened, closing(open_store(data, database)) as store:
        table = transfer.import_table(store, opened)
    print(f"Imported “{table.name}” as {table.id}. Its invite is {table.invite}. Send each person their own link:")
    for seat in table.seats:
        print(f"  {seat.name}: {table.link(address, seat)}")


@app.command()
def delete(which: Which, data: DataOption = None, database: DatabaseOption = None) -> None:
    """Put a table out of reach. All of it is kept, and `undelete` brings it back."""
    with closing(open_store(data, database)) as store:
        id = _find(store, which)
        store.delete(id)
    print(f"Deleted. To bring it back: hijinks tables undelete {id}")


@app.command()
def undelete(which: Which, data: DataOption = None, database: DatabaseOption = None) -> None:
    """Bring back a deleted table, with its links."""
    with closing(open_store(data, database)) as store:
        store.undelete(_find(store, which, deleted=True))
    print("The table is back, and its links work again.")


@app.command()
def purge(
    id: Annotated[str, typer.Argument(help="Its id, from `list --deleted`.")],
    data: DataOption = None,
    database: DatabaseOption = None,
) -> None:
    """Destroy a deleted table. This cannot be undone."""
    with closing(open_store(data, database)) as store:
        store.purge(id)
    print("The table is gone for good.")


@app.command("recap")
def print_recap(
    which: Which,
    gm: Annotated[bool, typer.Option("--gm", help="With the GM's secrets, whispers and notes.")] = False,
    data: DataOption = None,
    database: DatabaseOption = None,
) -> None:
    """Print the story so far, as Markdown."""
    with _opened(which, data, database) as table:
        for passage in recap.markdown(table, recap.reader(table, table.position.standing.gm, gm=gm)):
            print_document(passage)


@app.command()
def adventure(which: Which, as_json: AsJson = False, data: DataOption = None, database: DatabaseOption = None) -> None:
    """Print what is prepared at a table, with its characters, as an adventure's file."""
    with _opened(which, data, database) as table:
        write = documents.to_json if as_json else documents.to_yaml
        print_document(write(documents.adventure_on(table.position.standing.whole), table.game))


@contextmanager
def _opened(which: str, data: Path | None, database: str | None) -> Iterator[Table]:
    with closing(open_store(data, database)) as store:
        yield Table(store, _find(store, which))


def _find(store: Store, which: str, *, deleted: bool = False) -> Id:
    if not (tables := [Choice(table.id, table.name) for table in store.tables(deleted=deleted)]):
        raise NotFound(f"There are no {'deleted ' * deleted}tables here. Name their folder with --data.")
    if not fold(which):
        raise Refusal("Name a table. “hijinks tables list” shows them.")
    return match_one(which, tables, "the table").value
