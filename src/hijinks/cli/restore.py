"""`hijinks restore`."""

from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

from hijinks.cli.storage import DatabaseOption, DataOption, open_store
from hijinks.cli.subcommand import subcommand
from hijinks.engine.words import counted
from hijinks.tables.store.backup import restore as restore_tables
from hijinks.text import printable

app = subcommand()


@app.command()
def restore(
    file: Annotated[Path, typer.Argument(help="A file that “hijinks backup” wrote.")],
    table: Annotated[str | None, typer.Option(help="Only the table with this id or name.")] = None,
    data: DataOption = None,
    database: DatabaseOption = None,
) -> None:
    """Bring tables back from a backup, even while serving.

    Nothing is overwritten. A missing table comes back with its links; one that has changed comes back as a copy.
    """
    ways = []
    with closing(open_store(data, database)) as store:
        for id, name, how in restore_tables(store, file, only=table):
            print(printable(f"{id}  {name}: {how}"))
            ways.append(how)
    print(f"Restored {counted(len(ways) - ways.count('already here'), 'table')}.")
    if "restored" in ways:
        print("Messages erased since the backup are back. If this database is new, so are links replaced since.")
    if "restored as a copy" in ways:
        print("A copy has no links yet. Open it from the host link, and hand out its seats from there.")
