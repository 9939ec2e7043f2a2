"""One side of an Action, as far as its odds go."""

from fractions import Fraction
from functools import lru_cache
from math import prod
from typing import NamedTuple

from hijinks.dice.distribution import Distribution, best_faces, best_of
from hijinks.games.leverage.scoring import COUNTED_DICE, padding

REMEMBERED = 4096
"""How many answers each function keeps, since bots and forecasts ask the same questions again and again."""


class Side(NamedTuple):
    """The sizes of its dice, how many further dice it will include, and a flat bonus on each of its totals."""

    dice: tuple[int, ...]
    assists: tuple[int, ...] = ()
    included: int = 0
    bonus: int = 0

    @property
    def pool(self) -> tuple[int, ...]:
        sizes = self.dice + self.assists
        return sizes + padding(len(sizes))

    def totals(self) -> Distribution:
        return _totals(self.pool, self.included, self.bonus)

    def totals_with_no_ones(self) -> Distribution:
        """Such rolls are those of dice with one side fewer, reading each face as one higher."""
        kept = min(COUNTED_DICE + self.included, len(self.pool))
        ways = [0] * (self.totals().highest + 1)
        for faces, rolls in best_faces([sides - 1 for sides in self.pool], kept):
            ways[sum(faces) + (kept - len(faces)) + kept + self.bonus] += rolls
        return Distribution(ways)

    def shows_a_one(self) -> Fraction:
        rolls = prod(self.pool)
        return Fraction(rolls - prod([sides - 1 for sides in self.pool]), rolls)

    def raised_against(self) -> Side:
        """Without its smallest assisting die (LEV-27)."""
        return self._replace(assists=tuple(sorted(self.assists)[1:])) if self.assists else self


Stakes = int | Side
"""A known total, or the side that has yet to roll it."""


def totals_of(stakes: Stakes) -> Distribution:
    return Distribution.certain(stakes) if isinstance(stakes, int) else stakes.totals()


@lru_cache(REMEMBERED)
def _totals(pool: tuple[int, ...], included: int, bonus: int) -> Distribution:
    totals = best_of(pool, COUNTED_DICE + included)
    return totals + Distribution.certain(bonus) if bonus else totals
