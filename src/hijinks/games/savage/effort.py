"""One trait roll, from picking up the dice to the result that stands, and how it is put into words."""

from collections.abc import Iterable
from typing import Literal

from pydantic import ConfigDict

from hijinks.dice import Die, RolledDie
from hijinks.dice.raises import WILD_DIE
from hijinks.engine import Id, Model
from hijinks.engine.log import Tone
from hijinks.games.savage.scoring import CRITICAL, FAILURE, RAISED, SUCCESS, Attempt, Result
from hijinks.games.savage.traits import UNSKILLED, Rating, signed

Purpose = Literal["trait", "legwork", "support", "lead", "npc"]
Modifiers = Iterable[tuple[str, int]]

_OUTCOMES = {
    CRITICAL: "a Critical Failure",
    FAILURE: "a failure",
    SUCCESS: "a success",
    RAISED: "a success and a raise",
}


def outcome(degree: int) -> str:
    return _OUTCOMES.get(degree) or f"a success and {degree - SUCCESS} raises"


def with_reasons(rating: Rating | None, modifiers: Modifiers) -> tuple[int, list[tuple[str, int]]]:
    """The size of the trait die, and all that is added to the roll."""
    sides, bonus = rating or UNSKILLED
    return sides, [each for each in (("flat" if rating else "unskilled", bonus), *modifiers) if each[1]]


class Effort(Model):
    """A trait roll, and how it stands. Several things may hold the same one."""

    model_config = ConfigDict(frozen=True)

    purpose: Purpose = "trait"
    character: Id | None = None
    name: str
    trait: str
    sides: int
    wild: bool
    modifiers: list[tuple[str, int]] = []
    deed: str = ""
    flashback: str | None = None
    """What happens in the Flashback, if it is one."""
    helps: Id | None = None
    step: int | None = None
    obstacle: Id | None = None

    entry: int = 0
    dice: list[RolledDie] = []
    total: int = 0
    degree: int = FAILURE
    overruled: bool = False

    @property
    def attempt(self) -> Attempt:
        return Attempt(self.sides, sum(amount for _, amount in self.modifiers), self.wild)

    @property
    def to_throw(self) -> list[Die]:
        return [Die(self.sides, self.trait, aces=True), *[Die(WILD_DIE, "Wild Die", aces=True)] * self.wild]

    @property
    def result(self) -> Result | None:
        return Result(self.total, self.degree == CRITICAL) if self.dice else None

    @property
    def succeeded(self) -> bool:
        return self.degree >= SUCCESS

    @property
    def tone(self) -> Tone:
        return "good" if self.succeeded else "bad"

    @property
    def reasons(self) -> str:
        return ", ".join(f"{reason} {signed(amount)}" for reason, amount in self.modifiers)

    @property
    def verdict(self) -> str:
        if self.overruled:
            return f"{outcome(self.degree)}, by the GM's ruling"
        return outcome(CRITICAL) if self.degree == CRITICAL else f"{self.total}, {outcome(self.degree)}"

    def told(self, aim: str = "") -> str:
        """`Mara rolls Stealth d8 (security −2) to slip inside: 5, a success.`"""
        opening = "" if self.flashback is None else "In a Flashback, "
        reasons = f" ({self.reasons})" if self.modifiers else ""
        aim = aim or (self.deed and f"to {self.deed}")
        return f"{opening}{self.name} rolls {self.trait} d{self.sides}{reasons} {aim}".rstrip() + f": {self.verdict}."
