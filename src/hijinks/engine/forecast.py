"""What a move would buy, worked out from one seat's view."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Annotated, NamedTuple

from pydantic import Field

from hijinks.engine.command import Command

WantedChance = Annotated[int, Field(ge=1, le=99, title="Chance wanted, in percent")]


class Chance(NamedTuple):
    label: str
    value: Fraction

    def __str__(self) -> str:
        return f"{self.label} {self.percent}"

    @property
    def percent(self) -> str:
        """Rounded for reading, but never to a certainty that is not one."""
        if 0.01 <= (value := float(self.value)) <= 0.99 or self.value in (0, 1):
            return f"{value:.0%}"
        return f"{min(max(value, 0.001), 0.999):.1%}"


class Forecast(NamedTuple):
    """The chance that matters most comes first. `note` says what they assume; `suggestion` is a move to play."""

    chances: Sequence[Chance] = ()
    note: str = ""
    suggestion: Command | None = None

    def __str__(self) -> str:
        return ". ".join(filter(None, [" · ".join(map(str, self.chances)), self.note]))


def nearest(percent: int, chances: Sequence[Chance]) -> Forecast:
    """The first of those that come closest to the chance that a GM wants."""
    return Forecast([min(chances, key=lambda chance: abs(chance.value * 100 - percent))])
