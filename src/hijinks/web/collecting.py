"""Collecting garbage in steps too short to notice. Left to itself, Python stalls every table for tens of ms."""

import asyncio
import gc

SECONDS_BETWEEN_STEPS = 0.1
FEWEST_OBJECTS_TO_SWEEP = 200_000
_OBJECTS_IN_A_BURST = 20_000


async def collect_in_steps() -> None:
    """Each step looks over the new objects once. The old are swept when their number may have doubled."""
    # What is loaded stays for good, and what one move makes is nearly all gone by its end.
    gc.freeze()
    gc.set_threshold(_OBJECTS_IN_A_BURST)
    old = made = 0
    while True:
        await asyncio.sleep(SECONDS_BETWEEN_STEPS)
        made += gc.get_count()[0]
        if made > max(old, FEWEST_OBJECTS_TO_SWEEP):
            gc.collect()
            old, made = len(gc.get_objects()), 0
        else:
            gc.collect(1)
