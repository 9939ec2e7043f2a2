"""Other processes, for sums that would hold up the tables."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import Any

from hijinks.errors import Refusal
from hijinks.rehearsal.processes import background_pool, cores
from hijinks.web.limits import TooMany

MOST_WORKERS = 8
MOST_WAITING = 32


class Workers:
    """Processes start on first use."""

    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None
        self._waiting = 0

    async def run[T](self, work: Callable[..., T], *arguments: Any) -> T:
        """Call a module's function in another process. Keep each call to a couple of seconds."""
        if self._waiting >= MOST_WAITING:
            raise TooMany("The server is busy with other sums. Try again in a moment.")
        self._pool = self._pool or background_pool(min(cores(), MOST_WORKERS))
        self._waiting += 1
        try:
            return await asyncio.wrap_future(self._pool.submit(work, *arguments))
        except BrokenProcessPool:
            self._pool = None
            raise Refusal("That sum could not be finished. Try again.") from None
        finally:
            self._waiting -= 1

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(wait=False, cancel_futures=True)
