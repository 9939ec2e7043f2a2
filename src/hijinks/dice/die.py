"""A die before and after it is rolled."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import groupby
from typing import Literal, Self

LADDER = (4, 6, 8, 10, 12)

Mark = Literal["plain", "counted", "aside"]


@dataclass(frozen=True, slots=True)
class Die:
    """A die to roll. One that `aces` is rolled again, and added, whenever it shows its top face."""

    sides: int
    label: str = ""
    aces: bool = False

    def __str__(self) -> str:
        return f"{self.label} d{self.sides}".lstrip()

    def rolls_again(self, face: int) -> bool:
        return self.aces and face == self.sides


@dataclass(frozen=True, slots=True)
class RolledDie:
    """A die on the table. It has several faces if it aced, and is `real` if a person rolled it and typed it in."""

    sides: int
    faces: tuple[int, ...]
    label: str = ""
    real: bool = False
    mark: Mark = "plain"

    def __str__(self) -> str:
        shown = f"{self.label} d{self.sides}: {'+'.join(map(str, self.faces))}".lstrip()
        return {"plain": shown, "counted": f"{shown}*", "aside": f"{shown} set aside"}[self.mark]

    @property
    def value(self) -> int:
        return sum(self.faces)

    def marked(self, mark: Mark) -> Self:
        return type(self)(self.sides, self.faces, self.label, self.real, mark)


def step(sides: int, steps: int) -> int:
    """The size so many rungs up or down the ladder, stopping at d4 and d12."""
    return LADDER[max(0, min(LADDER.index(sides) + steps, len(LADDER) - 1))]


def describe(sizes: Iterable[int]) -> str:
    """Sizes as players write them: `d10 2d8`."""
    runs = ((len(list(run)), sides) for sides, run in groupby(sizes))
    return " ".join(f"{count if count > 1 else ''}d{sides}" for count, sides in runs)
