"""The odds of Stress and of bolstering."""

from collections import defaultdict
from fractions import Fraction
from functools import lru_cache
from math import prod

from hijinks.games.fantasy.scoring import after_taking
from hijinks.games.leverage.odds.actions import beats
from hijinks.games.leverage.odds.side import REMEMBERED, Side


def bolsters(side: Side, stress: int) -> Fraction:
    """The chance of beating two dice of the Stress's size (FAN-15)."""
    return beats(side, Side((stress, stress))).success


@lru_cache(REMEMBERED)
def ways_to_deal(dice: tuple[int, ...]) -> dict[int, int]:
    """How many rolls of a pool deal each size of Stress (FAN-06)."""
    ways = dict.fromkeys(sorted(set(dice)), 0)
    counts = [(size, dice.count(size)) for size in ways]
    for face in range(1, max(dice) + 1):
        # Larger dice must stay under the face, since they would win a tie; smaller ones may reach it.
        so_far = prod([size**count for size, count in counts if size < face])
        larger = sum([count for size, count in counts if size >= face])
        for size, count in counts:
            if size >= face:
                larger -= count
                ways[size] += so_far * (face**count - (face - 1) ** count) * (face - 1) ** larger
                so_far *= face**count
    return ways


def ways_to_leave(dice: tuple[int, ...], stress: int) -> dict[int, int]:
    """How many Stress rolls of the victor's pool leave the loser's track at each Stress."""
    ways: defaultdict[int, int] = defaultdict(int)
    for dealt, rolls in ways_to_deal(dice).items():
        ways[after_taking(stress, dealt)] += rolls
    return ways


def stress_after(dice: tuple[int, ...], stress: int) -> dict[int, Fraction]:
    """What the loser's track may become when the victor rolls these dice."""
    return {after: Fraction(ways, prod(dice)) for after, ways in ways_to_leave(dice, stress).items()}
