"""Figures from a sample of runs, each with its 95% confidence interval."""

from collections.abc import Sequence
from math import sqrt
from statistics import NormalDist, fmean, stdev
from typing import Literal

from pydantic import BaseModel

FEWEST_FOR_A_MEAN = 10
_Z = NormalDist().inv_cdf(0.975)


class Estimate(BaseModel):
    """`low` and `high` are null when there were too few runs to tell."""

    value: float
    low: float | None
    high: float | None
    unit: Literal["share", "count"]

    def __str__(self) -> str:
        return self.written(self.value)

    def written(self, number: float, sign: str = "") -> str:
        """A number in this figure's unit. With a `sign` of "+", a rise is marked as one."""
        digits = 0 if abs(self.value) >= 100 else 1 if abs(self.value) >= 1 else 2
        return (f"{number:{sign}z.0%}" if self.unit == "share" else f"{number:{sign}z,.{digits}f}").replace("-", "−")

    def interval(self, sign: str = "") -> str:
        if self.low is None or self.high is None:
            return "too few runs"
        return f"{self.written(self.low, sign)} to {self.written(self.high, sign)}"

    @property
    def clear_of_zero(self) -> bool:
        return self.low is not None and self.high is not None and not self.low <= 0 <= self.high


def share(outcomes: Sequence[bool]) -> Estimate:
    """Wilson's interval, which stays honest when something always or never happened."""
    runs, value = len(outcomes), fmean(outcomes)
    pull = _Z**2 / runs
    centre = (value + pull / 2) / (1 + pull)
    reach = _Z * sqrt(value * (1 - value) / runs + pull / (4 * runs)) / (1 + pull)
    return Estimate(value=value, low=max(0, centre - reach), high=min(1, centre + reach), unit="share")


def change_in_share(before: Sequence[bool], after: Sequence[bool]) -> Estimate:
    """Bonett and Price's interval for paired outcomes."""
    pairs = list(zip(before, after, strict=True))
    gained, lost = pairs.count((False, True)), pairs.count((True, False))
    up, down = (gained + 1) / (len(pairs) + 2), (lost + 1) / (len(pairs) + 2)
    reach = _Z * sqrt((up + down - (up - down) ** 2) / (len(pairs) + 2))
    value = (gained - lost) / len(pairs)
    return Estimate(value=value, low=max(-1, up - down - reach), high=min(1, up - down + reach), unit="share")


def mean(counts: Sequence[int]) -> Estimate:
    """The mean of something that is never negative."""
    estimate = _mean(counts)
    return estimate.model_copy(update={"low": estimate.low and max(0.0, estimate.low)})


def change_in_mean(before: Sequence[int], after: Sequence[int]) -> Estimate:
    return _mean([second - first for first, second in zip(before, after, strict=True)])


def _mean(numbers: Sequence[int]) -> Estimate:
    value = fmean(numbers)
    if len(numbers) < FEWEST_FOR_A_MEAN:
        return Estimate(value=value, low=None, high=None, unit="count")
    freedom = len(numbers) - 1
    student = _Z + (_Z**3 + _Z) / (4 * freedom)  # Student's t, to within 2% from ten runs on
    reach = student * stdev(numbers) / sqrt(len(numbers))
    return Estimate(value=value, low=value - reach, high=value + reach, unit="count")
