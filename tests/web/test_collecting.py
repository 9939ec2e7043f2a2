"""Garbage is still collected, although Python no longer chooses when."""

import asyncio
import gc
import weakref

import pytest

from hijinks.web import collecting

pytestmark = pytest.mark.anyio


class Knot:
    def __init__(self):
        self.end = self


@pytest.fixture
async def lull(monkeypatch):
    (lull := asyncio.Event()).set()
    monkeypatch.setattr(collecting, "SECONDS_BETWEEN_STEPS", 0)
    monkeypatch.setattr(collecting, "STEPS_BETWEEN_COUNTS", 1)
    monkeypatch.setattr(collecting, "GROWTH_BETWEEN_SWEEPS", 10_000)
    gc.collect()
    thresholds, task = gc.get_threshold(), asyncio.create_task(collecting.collect_in_steps(lull.wait))
    await steps()
    yield lull
    task.cancel()
    gc.set_threshold(*thresholds)
    gc.unfreeze()


async def steps():
    for _ in range(3):
        await asyncio.sleep(0)


async def test_new_garbage_goes_at_the_next_step(lull):
    knot = weakref.ref(Knot())
    await steps()
    assert knot() is None


async def test_a_step_waits_for_the_move_under_way(lull):
    lull.clear()
    knot = weakref.ref(Knot())
    await steps()
    assert knot() is not None
    lull.set()
    await steps()
    assert knot() is None


async def test_old_garbage_goes_once_memory_has_grown(lull):
    knot = weakref.ref(held := Knot())
    await steps()
    del held
    made = [[] for _ in range(collecting.GROWTH_BETWEEN_SWEEPS + 1_000)]
    await steps()
    assert made and knot() is None


async def test_objects_that_come_and_go_set_off_no_sweep(lull):
    knot = weakref.ref(held := Knot())
    await steps()
    del held
    for _ in range(20):
        passing = [[] for _ in range(collecting.GROWTH_BETWEEN_SWEEPS // 5)]
        await steps()
        passing.clear()
    assert knot() is not None


async def test_a_burst_of_new_objects_sets_off_no_sweep(lull, monkeypatch):
    gc.collect()  # Python sweeps only if there are many more objects than at its last sweep
    knot = weakref.ref(held := Knot())
    monkeypatch.setattr(collecting, "GROWTH_BETWEEN_SWEEPS", 10_000_000)
    kept = [[] for _ in range(1_000)]
    for _ in range(10):
        await steps()
    del held
    kept += [[] for _ in range(50_000)]
    assert knot() is not None


async def test_a_step_lets_the_reply_to_a_move_go_first(lull):
    async def reply():
        return knot() is not None

    lull.clear()
    await steps()
    knot = weakref.ref(Knot())
    lull.set()
    assert await asyncio.create_task(reply())
