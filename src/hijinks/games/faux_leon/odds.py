"""Exact odds for Faux Leon."""

from fractions import Fraction
from functools import lru_cache
from math import comb
from typing import Annotated

from hijinks.dice import Odds
from hijinks.dice.odds import check_range
from hijinks.games.faux_leon.scoring import pool_size

__all__ = ["check", "soldiers"]

MOST_DICE = 50
MOST_TROOPERS = 60


def check(
    dice: Annotated[int, "The dice in the pool, with gear and help"],
    *,
    rating: Annotated[int, "The target's rating"],
    risk: Annotated[bool, "The pool is doubled, and failure kills"] = False,
) -> Odds:
    """Does a roll defeat its target?

    Example: 5 --rating 2 --risk
    """
    pool = pool_size(check_range(dice, "the dice", 0, MOST_DICE), 0, 0, risk)
    success = at_least(check_range(rating, "the rating", 0, 2 * MOST_DICE), pool)
    return Odds({"success": success, "death": 1 - success if risk else Fraction(0)}, "Default rules: a tie succeeds.")


def soldiers(rating: Annotated[int, "The agent's rating"], *, troopers: Annotated[int, "How many there are"]) -> Odds:
    """Does one agent survive a fight with a mass of soldiers?

    Example: 4 --troopers 7
    """
    check_range(rating, "the rating", 1, MOST_DICE)
    chance = _survives(rating, check_range(troopers, "troopers", 0, MOST_TROOPERS))
    return Odds({"survive": chance}, "Default rules, in the first act, with a Basic weapon that does not break.")


def _ways(dice: int) -> list[int]:
    """By number of successes, out of 3^dice: each die succeeds one way in three."""
    return [comb(dice, hits) << dice - hits for hits in range(dice + 1)]


@lru_cache(4096)
def at_least(hits: int, dice: int) -> Fraction:
    return Fraction(sum(_ways(dice)[hits:]), 3**dice)


def spread(dice: int) -> list[Fraction]:
    """The chance of each number of successes."""
    return [Fraction(ways, 3**dice) for ways in _ways(dice)]


def _survives(rating: int, troopers: int) -> Fraction:
    """Worked upwards from no troopers, on one denominator. A round that changes nothing is simply played again."""
    shots, whole, chances = _ways(rating), 1, [1]
    for left in range(1, troopers + 1):
        unhurt = sum([comb(left, hits) << left - hits for hits in range(min(rating, left + 1))])
        onward = sum([shots[hits] * chances[max(left - hits, 0)] for hits in range(1, rating + 1)])
        rounds = 3 ** (left + rating) - unhurt * shots[0]
        chances = [*[chance * rounds for chance in chances], unhurt * onward]
        whole *= rounds
    return Fraction(chances[-1], whole)
