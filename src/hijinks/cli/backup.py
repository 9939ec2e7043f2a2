"""`hijinks backup`."""

from contextlib import closing
from datetime import datetime

from hijinks.cli.files import Destination, file_at
from hijinks.cli.storage import DatabaseOption, DataOption, open_store, sqlite_file
from hijinks.cli.subcommand import subcommand
from hijinks.engine.words import counted
from hijinks.errors import Refusal
from hijinks.tables.store.backup import back_up

app = subcommand()


@app.command()
def backup(to: Destination = ".", data: DataOption = None, database: DatabaseOption = None) -> None:
    """Copy every table to one file, even while serving. The file holds every secret, so keep it private."""
    if not database and not sqlite_file(data).exists():
        raise Refusal(f"There are no tables in {sqlite_file(data).parent}. Name their folder with --data.")
    path = file_at(to, f"hijinks-{datetime.now():%Y-%m-%d-%H%M%S}.backup")
    with closing(open_store(data, database)) as store:
        try:
            count = back_up(store, path)
        except OSError as error:
            raise Refusal(f"The backup cannot be written in {path.parent}: {error.strerror}.") from error
    print(f"Saved {counted(count, 'table')} in {path}.")
