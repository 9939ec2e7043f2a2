"""The odds of a fight: contests, opened in turn, until one side is taken down.

Stress only rises, so the chance at each pair of Stresses follows from the chances at worse ones.
"""

from collections.abc import Callable
from fractions import Fraction
from functools import lru_cache, partial
from math import prod

from hijinks.games.fantasy.odds.stress import ways_to_leave
from hijinks.games.fantasy.scoring import TAKEN_DOWN, UNSTRESSED
from hijinks.games.leverage.odds.contests import wins_either_way
from hijinks.games.leverage.odds.side import REMEMBERED, Side

Sizes = tuple[int, ...]
ByOpener = tuple[Fraction, Fraction]


def wins_fight(
    first: Sizes, second: Sizes, first_stress: int = UNSTRESSED, second_stress: int = UNSTRESSED
) -> Fraction:
    """The chance of the side that opens the next contest. Each adds the other's Stress die, and always adds to it."""
    return _by_opener(Side(first).pool, Side(second).pool, first_stress, second_stress)[0]


@lru_cache(REMEMBERED)
def _by_opener(first: Sizes, second: Sizes, first_stress: int, second_stress: int) -> ByOpener:
    """The first side's chance if it opens the next contest, and if the second does."""
    if TAKEN_DOWN in (first_stress, second_stress):
        won = Fraction(second_stress == TAKEN_DOWN)
        return won, won
    first_pool = (*first, second_stress) if second_stress else first
    second_pool = (*second, first_stress) if first_stress else second
    if_won = _next_contest(first_pool, second_stress, partial(_by_opener, first, second, first_stress))
    if_lost = _next_contest(second_pool, first_stress, lambda after: _by_opener(first, second, after, second_stress))
    opens, answers = wins_either_way(Side(first_pool).totals(), Side(second_pool).totals())
    # Whoever opens this contest answers in the next.
    return (
        if_lost[1] + opens * (if_won[1] - if_lost[1]),
        if_lost[0] + answers * (if_won[0] - if_lost[0]),
    )


def _next_contest(victor: Sizes, stress: int, chances: Callable[[int], ByOpener]) -> ByOpener:
    """The chances once the victor has rolled Stress, given those at each Stress that the loser may be left with."""
    results = [(ways, chances(after)) for after, ways in ways_to_leave(victor, stress).items()]
    opens, answers = (sum(ways * pair[turn] for ways, pair in results) for turn in (0, 1))
    return Fraction(opens, prod(victor)), Fraction(answers, prod(victor))
