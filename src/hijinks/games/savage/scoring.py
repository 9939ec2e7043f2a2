"""What faces are worth. A roll's degree is CRITICAL, FAILURE, or its success and raises counted together."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from hijinks.dice.raises import raises

CRITICAL = -1
FAILURE = 0
SUCCESS = 1
RAISED = 2

MOST_SUPPORT = 4
SUPPORT_BONUS = {CRITICAL: -2, FAILURE: 0, SUCCESS: 1, RAISED: 2}


class Attempt(NamedTuple):
    """A trait roll before it is made, with every modifier added up."""

    sides: int
    modifier: int = 0
    wild: bool = True

    def plus(self, modifier: int) -> Attempt:
        return Attempt(self.sides, self.modifier + modifier, self.wild)


class Result(NamedTuple):
    total: int
    critical: bool = False

    @property
    def degree(self) -> int:
        if self.critical:
            return CRITICAL
        over = raises(self.total)
        return FAILURE if over is None else SUCCESS + over


def score(attempt: Attempt, values: Sequence[int]) -> Result:
    """`values` are the trait die's and the d6's, aces added. An Extra's d6 is rolled only to confirm a 1."""
    counted = max(values) if attempt.wild else values[0]
    return Result(counted + attempt.modifier, critical=list(values) == [1, 1])


def replaces(new: Result, held: Result | None) -> bool:
    """Whether a new roll stands in place of the best so far."""
    return held is None or held.critical or new.critical or new.total > held.total


def support_bonus(degree: int) -> int:
    return SUPPORT_BONUS[min(degree, RAISED)]


def total_support(bonuses: Iterable[int]) -> int:
    return min(sum(bonuses), MOST_SUPPORT)


def tokens_after(tokens: int, degree: int) -> int:
    return max(tokens + degree, 0)


def usual_target(steps: int) -> int:
    """One and a half Task Tokens a step, rounded up."""
    return (3 * steps + 1) // 2
