"""Playing many runs, shared among processes."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

from hijinks.errors import Refusal
from hijinks.rehearsal.plan import Plan
from hijinks.rehearsal.processes import background_pool
from hijinks.rehearsal.stage import Run, Stage

USUAL_RUNS = 200
USUAL_SEED = 1
MOST_RUNS = 100_000
_RUNS_WORTH_A_PROCESS = 10


class Take(NamedTuple):
    """One run, yet to be played. It has dice of its own, so results are the same however takes are shared out."""

    plan: Plan
    seed: int
    number: int

    def play(self) -> Run:
        return Stage(self.plan, Random(f"{self.seed}/{self.number}")).play_through()


def takes_of(plans: Sequence[Plan], runs: int, seed: int, most: int = MOST_RUNS) -> list[Take]:
    """So many of each plan in turn. Plans that are compared start each run from the same seed."""
    if not 1 <= runs <= most:
        raise Refusal(f"Ask for 1 to {most:,} runs.")
    return [Take(plan, seed, number) for plan in plans for number in range(runs)]


def play_all(takes: Sequence[Take], cores: int) -> Iterator[Run]:
    """The runs in order, as they finish."""
    workers = min(cores, len(takes) // _RUNS_WORTH_A_PROCESS)
    if workers < 2:
        yield from map(Take.play, takes)
        return
    pool = background_pool(workers)
    try:
        yield from pool.map(Take.play, takes, chunksize=min(_RUNS_WORTH_A_PROCESS, len(takes) // 100 + 1))
    finally:
        pool.shutdown(cancel_futures=True)
