"""The odds of a Contested Action in which nobody gives in (LEV-25).

Stakes only rise, so the chance at each stakes follows from the chances at higher ones. Chances are whole numbers out of
`whole`, a multiple of the rolls along any path, so no division rounds and no fraction is reduced until the end.
"""

from fractions import Fraction
from functools import lru_cache
from operator import mul
from typing import NamedTuple

from hijinks.dice.distribution import Distribution
from hijinks.games.leverage.odds.side import REMEMBERED, Side
from hijinks.games.leverage.scoring import EXTRAORDINARY_MARGIN, margin


class Losses(NamedTuple):
    """How often, out of `whole`, a side goes on to lose when it must beat each of the stakes."""

    by_stakes: list[int]
    whole: int


def wins_opening(opener: Side, other: Side) -> Fraction:
    """The chance of the side that is about to set the stakes."""
    return _opening(opener.totals(), _losses(other, opener))


def wins_raising(roller: Side, other: Side, stakes: int) -> Fraction:
    """The chance of the side that is about to raise. Each side has the assisting dice that it has now."""
    by_stakes, whole = _losses(roller, other)
    return Fraction(whole - by_stakes[min(stakes, len(by_stakes) - 1)], whole)


def wins_with(total: int, roller: Side, other: Side, stakes: int | None) -> Fraction:
    """The chance of the side that has just rolled this total, against the stakes or (with None) to set them."""
    if stakes is None:
        return 1 - wins_raising(other, roller, total)
    if (result := margin(total, stakes)) != "success":
        return Fraction(result == "extraordinary")
    return 1 - wins_raising(other.raised_against(), roller, total)


def wins_either_way(first: Distribution, second: Distribution) -> tuple[Fraction, Fraction]:
    """The first pool's chance if it sets the stakes, and if the second does."""
    first_losses, second_losses = _both_losses(first, second)
    return _opening(first, second_losses), 1 - _opening(second, first_losses)


def raising(totals: Distribution, stakes: int, other_loses: list[int], whole: int) -> int:
    """How often the side that raises wins: at once, or by making stakes that the other goes on to lose to."""
    low, high = stakes + 1, stakes + EXTRAORDINARY_MARGIN
    later = map(mul, totals.ways[low:high], other_loses[low:high], strict=False)
    wins: int = sum(later, whole * totals.ways_above(high - 1))
    return wins // totals.rolls


def whole_for(first_rolls: int, second_rolls: int, weaker_top: int) -> int:
    """Enough for the longest contest, in which the stakes climb by ones to the top total of the weaker side."""
    whole: int = (first_rolls * second_rolls) ** (weaker_top // 2 + 2)
    return whole


def _opening(totals: Distribution, other: Losses) -> Fraction:
    return Fraction(sum(map(mul, totals.ways, other.by_stakes, strict=False)), other.whole * totals.rolls)


def _both_losses(first: Distribution, second: Distribution) -> tuple[Losses, Losses]:
    """A contest between two pools that do not change."""
    whole = whole_for(first.rolls, second.rolls, min(first.highest, second.highest))
    first_loses = [whole] * (max(first.highest, second.highest) + 1)
    second_loses = first_loses.copy()
    for stakes in range(len(first_loses) - 2, -1, -1):
        first_loses[stakes] -= raising(first, stakes, second_loses, whole)
        second_loses[stakes] -= raising(second, stakes, first_loses, whole)
    return Losses(first_loses, whole), Losses(second_loses, whole)


@lru_cache(REMEMBERED)
def _losses(roller: Side, other: Side) -> Losses:
    totals = roller.totals()
    if not (roller.assists or other.assists):
        return _both_losses(totals, other.totals())[0]
    after = _losses(other.raised_against(), roller)
    # One more roll on every path, so one more factor in the whole.
    other_loses, whole = [ways * totals.rolls for ways in after.by_stakes], after.whole * totals.rolls
    all_stakes = range(max(totals.highest, other.totals().highest) + 1)
    return Losses([whole - raising(totals, stakes, other_loses, whole) for stakes in all_stakes], whole)
