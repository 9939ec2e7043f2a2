"""Bots at the seats of a table that someone has open."""

import asyncio
import logging
from collections.abc import Callable
from random import Random

from hijinks.errors import Refusal, StorageError
from hijinks.rehearsal import seating
from hijinks.tables.entry import Change
from hijinks.tables.hall import Hall
from hijinks.tables.store import Damaged
from hijinks.tables.table import Table

log = logging.getLogger("hijinks")

SECONDS_A_MOVE = 0.8
SECONDS_BETWEEN_TRIES = 3


async def play_on(hall: Hall, table: Table, is_watched: Callable[[], bool]) -> None:
    """One move at a time, slowly enough to follow, until a person is needed."""
    rng, seq = Random(), 0

    def prepare(table: Table) -> Change | int:
        # If the game has gone on during the pause, perhaps by another server's bots, the pause begins again.
        is_due = table.position.standing is standing and seating.may_go_on(table)
        move = seating.next_move(table.position, rng) if is_due else None
        return table.prepare(*move) if move else table.position.seq

    while seq != table.position.seq:
        seq, standing = table.position.seq, table.position.standing
        await asyncio.sleep(SECONDS_A_MOVE)
        try:
            await hall.commit(table.id, prepare)
        except (Refusal, StorageError) as error:
            log.warning("The bots at table %s stopped: %s", table.id, error)
            if isinstance(error, Refusal | Damaged) or not is_watched():
                return
            await asyncio.sleep(SECONDS_BETWEEN_TRIES)
            seq = 0
