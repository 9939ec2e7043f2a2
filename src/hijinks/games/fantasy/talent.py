"""Talents that ease Stress, or that unlock as a trait grows (FAN-17, FAN-20)."""

from collections.abc import Iterator
from typing import Annotated

from pydantic import Field

from hijinks.engine import one_of
from hijinks.engine.words import counted, listed
from hijinks.games.leverage import talent

STRESSES = ("Injured", "Exhausted", "Angry", "Afraid", "Insecure")
TIER_DICE = (4, 8, 12)

StressType = Annotated[str, one_of(STRESSES)]


class Power(talent.Talent):
    recover: list[StressType] = Field(default=[], description="One of these Stresses steps down, on anyone")

    @property
    def targets(self) -> list[str]:
        return [*super().targets, "stress"] if self.recover else super().targets

    def effects(self) -> Iterator[str]:
        yield from super().effects()
        if self.recover:
            yield f"{listed(self.recover, 'or')} down {counted(self.steps, 'step')}"


class Talent(Power):
    hangs_on: str = Field(default="", description="The rated trait that unlocks its tiers")
    tiers: list[Power] = Field(default=[], max_length=len(TIER_DICE), description="Unlocked at d4, d8 and d12")

    def effects(self) -> Iterator[str]:
        yield from super().effects()
        yield from (f"{tier.name} at {self.hangs_on} d{die}" for tier, die in zip(self.tiers, TIER_DICE, strict=False))

    def unlocked(self, rating: int) -> list[Power]:
        return (
            [tier for tier, die in zip(self.tiers, TIER_DICE, strict=False) if rating >= die] if self.tiers else [self]
        )
