"""A free roll: what its notation means, and what it comes to once the faces are known."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Literal

from hijinks.dice.die import Die, RolledDie
from hijinks.dice.raises import raises


@dataclass(frozen=True)
class Term:
    """Dice that are scored together: `4d6kh3`, `5d6>=5`, or the trait die and Wild Die of `s8`."""

    written: str
    dice: tuple[Die, ...]
    sign: int = 1
    keep: int | None = None
    lowest: bool = False
    reaching: int | None = None
    """Count the dice that reach this number, instead of adding them."""
    target: int | None = None
    """A trait roll's target number."""

    @property
    def is_wild_card(self) -> bool:
        return self.target is not None and len(self.dice) > 1

    def score(self, rolled: Sequence[RolledDie]) -> tuple[int, list[RolledDie]]:
        """Its share of the total, and its dice with those that count marked, if not all do."""
        places = range(len(rolled))
        if self.reaching is not None:
            counted = [place for place in places if rolled[place].value >= self.reaching]
            value = len(counted)
        else:
            counted = sorted(places, key=lambda place: rolled[place].value, reverse=not self.lowest)[: self.keep]
            value = sum(rolled[place].value for place in counted)
        selects = self.keep is not None or self.reaching is not None
        marked = [die.marked("counted") if selects and place in counted else die for place, die in enumerate(rolled)]
        return self.sign * value, marked


@dataclass(frozen=True)
class Notation:
    """As text, it is what was understood, and reads back as the same roll."""

    terms: tuple[Term, ...]
    modifier: int = 0
    label: str = ""

    def __str__(self) -> str:
        parts = [f"{'-' if term.sign < 0 else '+'} {term.written}" for term in self.terms]
        if self.modifier:
            parts.append(f"{'-' if self.modifier < 0 else '+'} {abs(self.modifier)}")
        return " ".join(parts).removeprefix("+ ")

    @property
    def dice(self) -> list[Die]:
        return [*term.dice for term in self.terms]

    @property
    def trait(self) -> Term | None:
        return next((term for term in self.terms if term.target is not None), None)

    def score(self, rolled: Sequence[RolledDie]) -> FreeRoll:
        """The result, given a rolled die for each of `dice`."""
        total, dice, critical, left = self.modifier, [], False, iter(rolled)
        for term in self.terms:
            value, marked = term.score(list(islice(left, len(term.dice))))
            total += value
            dice += marked
            critical |= term.is_wild_card and value == 1
        return FreeRoll(self, dice, total, critical)


@dataclass(frozen=True)
class FreeRoll:
    """As text: `s8 - 2 (pick the lock): 12, a success and 2 raises`. The faces are in `dice`."""

    notation: Notation
    dice: list[RolledDie]
    total: int
    critical_failure: bool = False

    def __str__(self) -> str:
        label = f" ({self.notation.label})" if self.notation.label else ""
        return f"{self.notation}{label}: {self.result}"

    @property
    def raises(self) -> int | None:
        """Of a trait roll that succeeded: 0 for a plain success."""
        trait = self.notation.trait
        return raises(self.total, trait.target) if trait and trait.target and not self.critical_failure else None

    @property
    def tone(self) -> Literal["plain", "good", "bad"]:
        if not self.notation.trait:
            return "plain"
        return "bad" if self.raises is None else "good"

    @property
    def result(self) -> str:
        if self.notation.terms[0].reaching is not None:
            return f"{self.total} {'success' if self.total == 1 else 'successes'}"
        if not self.notation.trait:
            return str(self.total)
        if self.raises is None:
            return f"{self.total}, a {'critical failure' if self.critical_failure else 'failure'}"
        extra = {0: "", 1: " and a raise"}.get(self.raises, f" and {self.raises} raises")
        return f"{self.total}, a success{extra}"
