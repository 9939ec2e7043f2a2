"""A server's one writer. It saves the next move of every waiting table in one transaction, off the event loop."""

import asyncio
from collections import deque
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from functools import partial
from itertools import islice

from hijinks.engine import Id
from hijinks.errors import Refusal
from hijinks.tables.entry import Change, Entry
from hijinks.tables.store import Damaged, NoSuchTable, Overtaken, RolledBack, Store
from hijinks.tables.table import Table

LARGEST_STATE_BYTES = 1_000_000
MOST_WAITING_MOVES = 200
MOST_MOVES_TOGETHER = 50

Prepare = Callable[[Table], Change | int]


@dataclass
class _Job:
    table: Table
    prepare: Prepare
    answer: asyncio.Future[int]


@dataclass
class _Outcome:
    """The changes that are now on disk, and the job's result: None if it must be prepared again after them."""

    result: int | Exception | None
    saved: list[Change] = field(default_factory=list)


class Scribe:
    """A table moves on only here, on the loop and between batches, so it holds still while a move is prepared."""

    def __init__(
        self, store: Store, on_saving: Callable[[Change], None], on_saved: Callable[[Table, list[Entry]], None]
    ) -> None:
        self._store = store
        self._loop = asyncio.get_running_loop()
        self._on_saving = on_saving
        self._on_saved = on_saved
        self._waiting: dict[Id, deque[_Job]] = {}
        self._thread = ThreadPoolExecutor(1, "hijinks-scribe")
        self._idle = asyncio.Event()
        self._idle.set()

    def submit(self, table: Table, prepare: Prepare) -> asyncio.Future[int]:
        """The entry's number, once it is saved. The work goes on even if nobody waits for the answer."""
        jobs = self._waiting.setdefault(table.id, deque())
        if len(jobs) >= MOST_WAITING_MOVES:
            raise Refusal(f"This table has {MOST_WAITING_MOVES} moves waiting. Try again in a moment.")
        jobs.append(job := _Job(table, prepare, self._loop.create_future()))
        if self._idle.is_set():
            self._idle.clear()
            self._begin_batch()
        return job.answer

    def is_busy_with(self, table: Id) -> bool:
        return table in self._waiting

    async def lull(self) -> None:
        await self._idle.wait()

    async def finish(self) -> None:
        await self.lull()
        self._thread.shutdown()

    def _begin_batch(self) -> None:
        batch = [jobs[0] for jobs in islice(self._waiting.values(), MOST_MOVES_TOGETHER)]
        self._thread.submit(self._work, batch)

    def _end_batch(self, batch: list[_Job], outcomes: list[_Outcome]) -> None:
        """A job for each turn of the loop, so that its table is answered before the next one is drawn."""
        self._settle(batch[0], outcomes[0])
        if batch[1:]:
            self._loop.call_soon(self._end_batch, batch[1:], outcomes[1:])
        elif self._waiting:
            self._begin_batch()
        else:
            self._idle.set()

    def _settle(self, job: _Job, outcome: _Outcome) -> None:
        table, result = job.table, outcome.result
        try:
            for change in outcome.saved:
                table.accept(change)
        except Exception:
            result = Damaged(table.id, f"entry {table.position.seq + 1} does not fit")
        if accepted := [change.entry for change in outcome.saved if change.entry.seq <= table.position.seq]:
            self._on_saved(table, accepted)
        # Taken out and put back, so that tables take turns.
        jobs = self._waiting.pop(table.id)
        if result is not None:
            jobs.popleft()
        if jobs:
            self._waiting[table.id] = jobs
        if result is None or job.answer.cancelled():
            return
        if isinstance(result, int):
            job.answer.set_result(result)
        else:
            job.answer.set_exception(result)

    # The rest runs on the scribe's thread.

    def _work(self, batch: list[_Job]) -> None:
        self._loop.call_soon_threadsafe(self._end_batch, batch, self._attempt(batch))
        self._store.db.tidy()

    def _attempt(self, batch: list[_Job]) -> list[_Outcome]:
        prepared = [self._prepare(job) for job in batch]
        changes = [change for change in prepared if isinstance(change, Change)]
        saved = iter(self._save(changes) if changes else [])
        return [next(saved) if isinstance(each, Change) else each for each in prepared]

    def _prepare(self, job: _Job) -> Change | _Outcome:
        """Trusts memory to be current. Only a move that writes nothing has to ask the database whether it was."""
        table = job.table
        try:
            change = job.prepare(table)
            if isinstance(change, int):
                return self._with_news(table.id, table.life, table.position.seq, change)
            _check_size(table, change)
            return change
        except Refusal as refusal:
            outcome = self._with_news(table.id, table.life, table.position.seq, None)
            return outcome if outcome.saved or outcome.result else _Outcome(refusal)
        except Exception as error:
            return _Outcome(error)

    def _save(self, changes: Sequence[Change]) -> list[_Outcome]:
        # Only the first, since it would wait for the others to be drawn too.
        foretell = partial(self._loop.call_soon_threadsafe, self._on_saving, changes[0])
        try:
            self._store.append(changes, announce_here=False, committing=foretell)
        except (Overtaken, NoSuchTable, RolledBack, Damaged) as error:
            if len(changes) > 1:
                return [*self._save([change]) for change in changes]
            if isinstance(error, Overtaken):
                return [self._with_news(changes[0].table, changes[0].life, changes[0].entry.seq - 1, None)]
            return [_Outcome(error)]
        except Exception as error:
            return [_Outcome(error) for _ in changes]
        return [_Outcome(change.entry.seq, [change]) for change in changes]

    def _with_news(self, table: Id, life: int, after: int, result: int | None) -> _Outcome:
        try:
            return _Outcome(result, [Change(table, life, entry) for entry in self._store.news(table, life, after)])
        except Exception as error:
            return _Outcome(error)


def _check_size(table: Table, change: Change) -> None:
    most = max(LARGEST_STATE_BYTES, table.position.standing.size)
    if change.position and change.position.standing.size > most and not change.entry.resets_undo:
        raise Refusal(
            f"This table is full: its characters and preparation may take {LARGEST_STATE_BYTES // 1000:,} KB. "
            "Remove something first."
        )
