"""A member of the Crew, in play."""

from typing import Annotated, Any

from pydantic import Field

from hijinks.dice import step
from hijinks.engine import Card, Character, Measure, Play, Settable
from hijinks.engine.words import counted
from hijinks.errors import Refusal
from hijinks.games.leverage.sheet import RapSheet
from hijinks.games.leverage.talent import Span


class Crewmember(Character[RapSheet]):
    plot_points: Annotated[int, Settable()] = 0
    down: Annotated[bool, Settable()] = Field(default=False, title="taken down")
    used: dict[str, Span] = {}
    """The Talents that have reached their limit, and until the end of what."""
    shifts: dict[str, dict[str, int]] = {}
    """By the Talent that is in force, how far it has stepped each trait."""
    foe_weakened: int = 0

    def die(self, trait: str) -> int:
        """A Role or Attribute as it is now. The sheet is left alone, so dismissing a Talent restores it exactly."""
        rated = self.sheet.roles.get(trait) or self.sheet.attributes[trait]
        return step(rated, sum(shift.get(trait, 0) for shift in self.shifts.values())) if self.shifts else rated

    def best_pair(self, role: str = "", attribute: str = "") -> tuple[str, str]:
        """The given Role and Attribute or, for one that is not on the sheet, the best."""
        sheet = self.sheet
        return (
            role if role in sheet.roles else max(sheet.roles, key=self.die),
            attribute if attribute in sheet.attributes else max(sheet.attributes, key=self.die),
        )

    @property
    def unable(self) -> str | None:
        return f"{self.name} is taken down, until freed or until the Scene ends." if self.down else None

    def cannot_pay(self, cost: int) -> str | None:
        if self.affords(cost, self.plot_points):
            return None
        return f"That costs {counted(cost, 'Plot Point')}, and {self.name} has {self.plot_points or 'none'}."

    def pay(self, play: Play[Any], cost: int) -> None:
        if reason := self.cannot_pay(cost):
            raise Refusal(reason)
        if paid := play.charge(self, cost):
            self.plot_points -= paid
            play.detail(f"{self.name} spends {counted(paid, 'Plot Point')}.")

    def earn(self, play: Play[Any], why: str, points: int = 1) -> None:
        self.plot_points += points
        play.count(Measure.EARNED, points)
        play.detail(f"{self.name} earns {counted(points, 'Plot Point')} {why}.")

    def card(self) -> Card:
        facts = [("Plot Points", str(self.plot_points)), *(("In force", talent) for talent in self.shifts)]
        return Card(self.name, "Taken down" if self.down else self.sheet.primary_role, facts)
