"""The odds of Basic Actions and Timed Sequences."""

from collections.abc import Callable
from fractions import Fraction
from functools import lru_cache
from itertools import combinations_with_replacement
from math import lcm, prod
from typing import NamedTuple

from hijinks.dice import LADDER
from hijinks.dice.distribution import Distribution
from hijinks.games.leverage.odds.side import REMEMBERED, Side, Stakes, totals_of
from hijinks.games.leverage.scoring import EXTRAORDINARY_MARGIN

OPPOSITION_DICE = (2, 3, 4)
CLOSE_ENOUGH = Fraction(1, 50)


class Margins(NamedTuple):
    """`success` includes `extraordinary`."""

    success: Fraction
    extraordinary: Fraction


class Endings(NamedTuple):
    clean: Fraction
    choice: Fraction
    caught: Fraction


@lru_cache(REMEMBERED)
def beats(side: Side, stakes: Stakes) -> Margins:
    mine, theirs = side.totals(), totals_of(stakes)
    success = extraordinary = 0
    for total, ways in theirs:
        success += ways * mine.ways_above(total)
        extraordinary += ways * mine.ways_above(total + EXTRAORDINARY_MARGIN - 1)
    rolls = mine.rolls * theirs.rolls
    return Margins(Fraction(success, rolls), Fraction(extraordinary, rolls))


def beats_with_a_one(side: Side, stakes: Stakes) -> Fraction:
    """The chance that a Notice makes a Complication (LEV-24)."""
    mine, clean, theirs = side.totals(), side.totals_with_no_ones(), totals_of(stakes)
    both = sum(ways * (mine.ways_above(total) - clean.ways_above(total)) for total, ways in theirs)
    return Fraction(both, mine.rolls * theirs.rolls)


def holds(total: int, other: Side) -> Fraction:
    """The chance that the other side fails to beat these stakes."""
    return 1 - beats(other, total).success


@lru_cache(REMEMBERED)
def endings(steps: tuple[tuple[Side, Stakes], ...], time: int) -> Endings:
    """How a Timed Sequence ends with no help, given who tries each step that is left, and against what (LEV-28)."""
    rolls = [(side.totals(), totals_of(stakes)) for side, stakes in steps]
    # Every attempt uses time or finishes a step, so this is a multiple of the rolls along any path: no division rounds.
    whole = (
        prod([mine.rolls * theirs.rolls for mine, theirs in rolls]) * lcm(*[mine.rolls for mine, _ in rolls]) ** time
    )
    with_time_left = [0] * time + [whole]
    for mine, theirs in rolls:
        with_time_left = _after_step(with_time_left, mine, theirs)
    finished, choice = sum(with_time_left), with_time_left[0]
    return Endings(Fraction(finished - choice, whole), Fraction(choice, whole), Fraction(whole - finished, whole))


def _after_step(before: list[int], mine: Distribution, theirs: Distribution) -> list[int]:
    """The ways to finish one more step, by the time then left. Its stakes stand for each attempt."""
    after = [0] * len(before)
    for stakes, ways in theirs:
        success, at_once = mine.ways_above(stakes), mine.ways_above(stakes + EXTRAORDINARY_MARGIN - 1)
        trying_again = 0
        for time in range(len(before) - 1, 0, -1):
            each_roll = (before[time] // theirs.rolls * ways + trying_again) // mine.rolls
            after[time] += each_roll * at_once
            after[time - 1] += each_roll * (success - at_once)
            trying_again = each_roll * (mine.rolls - success)
    return after


def closest_opposition(
    chance_against: Callable[[Side], Fraction], wanted: Fraction
) -> tuple[tuple[int, ...], Fraction]:
    """The pool that leaves the chance nearest to the one wanted, and that chance. It has no more dice than it needs."""
    chances: dict[tuple[int, ...], Fraction] = {}
    for count in OPPOSITION_DICE:
        chances |= {pool: chance_against(Side(pool)) for pool in combinations_with_replacement(LADDER[::-1], count)}
        closest = min(chances, key=lambda pool: abs(chances[pool] - wanted))
        if abs(chances[closest] - wanted) <= CLOSE_ENOUGH:
            break
    return closest, chances[closest]
