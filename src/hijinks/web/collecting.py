"""Collecting garbage in steps too short to notice. Left to itself, Python stalls every table for tens of ms."""

import asyncio
import gc
import sys
from collections.abc import Awaitable, Callable

SECONDS_BETWEEN_STEPS = 0.2
STEPS_BETWEEN_COUNTS = 300
GROWTH_BETWEEN_SWEEPS = 2_000_000  # in blocks of memory, each about an object
_OBJECTS_IN_A_BURST = 20_000
_NEVER = 2**31 - 1  # each step counts towards a sweep of Python's own, which any burst would then set off


async def collect_in_steps(lull: Callable[[], Awaitable[object]]) -> None:
    """Each step looks over the new objects, once. Sweeping the old ones stalls, so it waits for memory to grow."""
    # What is loaded stays for good, and what one move makes is nearly all gone by its end.
    gc.freeze()
    gc.set_threshold(_OBJECTS_IN_A_BURST, 10, _NEVER)
    kept = sys.getallocatedblocks()
    while True:
        for _ in range(STEPS_BETWEEN_COUNTS):
            await asyncio.sleep(SECONDS_BETWEEN_STEPS)
            await lull()
            await asyncio.sleep(0)  # the last move's reply is still to be sent
            gc.collect(1)
        if sys.getallocatedblocks() > kept + GROWTH_BETWEEN_SWEEPS:
            gc.collect()
            kept = sys.getallocatedblocks()
