"""The faces that the table's dice have shown, beside what fair dice would."""

from math import erfc, exp, gamma, sqrt
from typing import NamedTuple

from hijinks.tables.position import Position

FEWEST_EXPECTED = 5
"""With fewer rolls than this for each face, Pearson's test is not to be trusted."""


class DieTally(NamedTuple):
    sides: int
    counts: list[int]
    """How often each face has come up, from 1."""

    @property
    def rolls(self) -> int:
        return sum(self.counts)

    @property
    def expected(self) -> float:
        return self.rolls / self.sides

    @property
    def chance(self) -> float | None:
        """How often a fair die would stray at least this far, by Pearson's test. None until there are enough rolls."""
        if self.expected < FEWEST_EXPECTED:
            return None
        statistic = sum((count - self.expected) ** 2 for count in self.counts) / self.expected
        return _chi_squared_tail(statistic, self.sides - 1)


def tally(position: Position) -> list[DieTally]:
    """Secret rolls and real dice are not counted. Undone rolls are: they were rolled."""
    return [DieTally(sides, counts) for sides, counts in sorted(position.tally.items()) if sides > 1]


def _chi_squared_tail(statistic: float, freedom: int) -> float:
    """The closed form for whole degrees of freedom: each two of them add one term."""
    half, odd = statistic / 2, freedom % 2
    powers = (step + odd / 2 for step in range(freedom // 2))
    return float(odd * erfc(sqrt(half)) + exp(-half) * sum(half**power / gamma(power + 1) for power in powers))
