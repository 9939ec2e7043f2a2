"""The chance of each degree of a trait roll, in closed form.

An acing die reaches `aces * sides + rest + 1` by acing that often and then showing more than `rest`. Degrees past the
most that can matter are counted together, so nothing is cut off.
"""

from fractions import Fraction
from functools import lru_cache

from hijinks.dice.raises import RAISE, TARGET, WILD_DIE
from hijinks.games.savage.scoring import CRITICAL, RAISED, SUPPORT_BONUS, Attempt

Weights = tuple[int, ...]
"""In proportion to the chances of a Critical Failure, a failure, a success, one raise, and so on."""


def _short_of(sides: int, totals: range) -> tuple[list[int], int]:
    """In how many ways, and out of how many, an acing die falls short of each total."""
    deepest = max(totals[-1] - 1, 0) // sides
    ways = sides ** (deepest + 1)
    short = []
    for total in totals:
        aces, rest = divmod(total - 1, sides) if total > 0 else (0, 0)
        short.append(ways - (sides - rest) * sides ** (deepest - aces))
    return short, ways


@lru_cache(maxsize=4096)
def weights(attempt: Attempt, most: int) -> Weights:
    """Up to the degree `most`, which also stands for all that are higher."""
    first = TARGET - attempt.modifier
    totals = range(first, first + RAISE * most, RAISE)
    trait, trait_ways = _short_of(attempt.sides, totals)
    wild, wild_ways = _short_of(WILD_DIE, totals) if attempt.wild else ([WILD_DIE] * most, WILD_DIE)
    ways = trait_ways * wild_ways
    critical = below = ways // (attempt.sides * WILD_DIE)
    found = [critical]
    for trait_short, wild_short in zip(trait, wild, strict=True):
        # A Critical Failure falls short even of a total that two 1s would reach.
        short = trait_short * wild_short or critical
        found.append(short - below)
        below = short
    return (*found, ways - below)


def chances(attempt: Attempt, most: int = RAISED) -> dict[int, Fraction]:
    """By degree."""
    found = weights(attempt, most)
    ways = sum(found)
    return {degree: Fraction(weight, ways) for degree, weight in enumerate(found, CRITICAL)}


def reaches(attempt: Attempt, degree: int) -> Fraction:
    """The chance of this degree of success, or a higher one."""
    found = weights(attempt, degree)
    return Fraction(found[-1], sum(found))


def bonus_weights(support: Attempt | None) -> list[tuple[int, int]]:
    """Each bonus that a supporter may give, with its weight."""
    return list(zip(SUPPORT_BONUS.values(), weights(support, RAISED), strict=True)) if support else [(0, 1)]


def improves(attempt: Attempt, held: int, rolls: int = 1) -> Fraction:
    """The chance of bettering a degree within so many new rolls, before a Critical Failure ends them."""
    better = reaches(attempt, held + 1)
    no_news = 1 - better - chances(attempt)[CRITICAL]
    return better * sum(no_news**earlier for earlier in range(rolls))
