"""What runs in each fresh process."""

import gc
import sys
import time
from fractions import Fraction
from importlib import import_module
from typing import NamedTuple

from benchmarks.odds import Case

OURS, ICEPOOL = 0, 1

# Processor time is steadier on a busy machine, but Windows counts it in steps of 16 ms.
clock = time.perf_counter if sys.platform == "win32" else time.process_time


class Timing(NamedTuple):
    seconds: float
    answer: Fraction


def cases_of(game: str) -> list[Case]:
    cases: list[Case] = import_module(f"benchmarks.odds.{game}").CASES
    return cases


def time_once(game: str, index: int, side: int) -> Timing:
    _, *programs = cases_of(game)[index]
    gc.collect()  # or whichever side next allocates pays to sweep up after the imports
    start = clock()
    answer = programs[side]()
    return Timing(clock() - start, answer)
