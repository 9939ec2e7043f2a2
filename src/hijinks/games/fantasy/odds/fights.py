"""The odds of a fight: contests, opened in turn, until one side is taken down.

Stress only rises, so the chance at each pair of Stresses follows from the chances at worse ones.
"""

from collections.abc import Callable
from fractions import Fraction
from functools import lru_cache, partial
from math import lcm, prod

from hijinks.dice.die import LADDER
from hijinks.games.fantasy.odds.stress import ways_to_leave
from hijinks.games.fantasy.scoring import TAKEN_DOWN, UNSTRESSED
from hijinks.games.leverage.odds.contests import whole_for, wins_either_way
from hijinks.games.leverage.odds.side import REMEMBERED, Side
from hijinks.games.leverage.scoring import COUNTED_DICE

Sizes = tuple[int, ...]
ByOpener = tuple[int, int]

_MOST_CONTESTS = 2 * len(LADDER) + 1
_ANY_STRESS_DIE = lcm(*LADDER)


def wins_fight(
    first: Sizes, second: Sizes, first_stress: int = UNSTRESSED, second_stress: int = UNSTRESSED
) -> Fraction:
    """The chance of the side that opens the next contest. Each adds the other's Stress die, and always adds to it."""
    return Fraction(_by_opener(first, second, first_stress, second_stress)[0], _whole(first, second))


@lru_cache(REMEMBERED)
def _whole(first: Sizes, second: Sizes) -> int:
    """A multiple of the rolls in any fight, so that no division rounds. Reducing fractions this long is slow."""
    first_rolls, second_rolls = prod(Side(first).pool) * _ANY_STRESS_DIE, prod(Side(second).pool) * _ANY_STRESS_DIE
    one_contest = whole_for(first_rolls, second_rolls, COUNTED_DICE * max(*first, *second, *LADDER))
    whole: int = (one_contest * lcm(first_rolls, second_rolls) ** 2) ** _MOST_CONTESTS
    return whole


@lru_cache(REMEMBERED)
def _by_opener(first: Sizes, second: Sizes, first_stress: int, second_stress: int) -> ByOpener:
    """How often the first side wins if it opens the next contest, and if the second does."""
    if TAKEN_DOWN in (first_stress, second_stress):
        won = _whole(first, second) if second_stress == TAKEN_DOWN else 0
        return won, won
    ours = Side((*first, second_stress) if second_stress else first)
    theirs = Side((*second, first_stress) if first_stress else second)
    if_won = _next_contest(ours.pool, second_stress, partial(_by_opener, first, second, first_stress))
    if_lost = _next_contest(theirs.pool, first_stress, lambda after: _by_opener(first, second, after, second_stress))
    opens, answers = wins_either_way(ours.totals(), theirs.totals())
    # Whoever opens this contest answers in the next.
    return (
        if_lost[1] + (if_won[1] - if_lost[1]) // opens.denominator * opens.numerator,
        if_lost[0] + (if_won[0] - if_lost[0]) // answers.denominator * answers.numerator,
    )


def _next_contest(victor: Sizes, stress: int, chances: Callable[[int], ByOpener]) -> ByOpener:
    """The chances once the victor has rolled Stress, given those at each Stress that the loser may be left with."""
    opens = answers = 0
    for after, ways in ways_to_leave(victor, stress).items():
        then = chances(after)
        opens += ways * then[0]
        answers += ways * then[1]
    return opens // prod(victor), answers // prod(victor)
