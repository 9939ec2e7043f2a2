"""Collecting garbage in steps too short to notice. Left to itself, Python stalls every table for tens of ms."""

import asyncio
import gc
from collections.abc import Awaitable, Callable

SECONDS_BETWEEN_STEPS = 0.2
OBJECTS_BETWEEN_SWEEPS = 2_000_000
_OBJECTS_IN_A_BURST = 20_000
_NEVER = 2**31 - 1  # each step counts towards a sweep of Python's own, which any burst would then set off


async def collect_in_steps(lull: Callable[[], Awaitable[object]]) -> None:
    """Each step looks over the new objects, once. Sweeping the old ones does stall, but few of them are garbage."""
    # What is loaded stays for good, and what one move makes is nearly all gone by its end.
    gc.freeze()
    gc.set_threshold(_OBJECTS_IN_A_BURST, 10, _NEVER)
    while True:
        made = 0
        while made < OBJECTS_BETWEEN_SWEEPS:
            await asyncio.sleep(SECONDS_BETWEEN_STEPS)
            await lull()
            await asyncio.sleep(0)  # the last move's reply is still to be sent
            made += gc.get_count()[0]
            gc.collect(1)
        gc.collect()
