"""Writing a table to a file. Tokens, the invite and the keys of moves are not in it."""

from itertools import islice
from typing import IO

from hijinks.engine import Id
from hijinks.errors import Forbidden
from hijinks.tables.entry import Change
from hijinks.tables.store import Store
from hijinks.tables.table import Table
from hijinks.tables.transfer.header import HEADER


def announce_export(table: Table, seat: Id) -> Change:
    """The notice that must be saved before an export, since the file holds every seat's secrets."""
    view = table.position.view(seat)
    if not view.is_owner:
        raise Forbidden("Only the table's owner can export the table.")
    return table.prepare_notice(seat, f"{view.seat.name} exports the table, with every secret, whisper and note.")


def export_table(store: Store, id: Id, file: IO[bytes]) -> None:
    """Write the table as it stood at one moment, while play goes on."""
    table = Table(store, id)
    while True:
        file.seek(0)
        file.truncate()
        file.write(f"{HEADER}\n{table.position.snapshot().model_dump_json()}\n".encode())
        for entry in islice(store.entries(id), table.position.seq):
            file.write(f"{entry.model_dump_json(exclude_defaults=True)}\n".encode())
        # An undo or an erasure meanwhile has rewritten an entry, which the file may hold in either form.
        if not any(entry.amends for entry in table.catch_up()):
            return
