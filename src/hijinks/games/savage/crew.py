"""A character in play: Bennies, injuries, the mission's gear, and Support waiting to be used."""

from typing import Annotated, Any

from pydantic import Field

from hijinks.engine import Card, Character, Id, Model, Settable
from hijinks.games.savage.effort import Effort, Modifiers, with_reasons
from hijinks.games.savage.logistics import points, read_quarters
from hijinks.games.savage.scoring import Attempt, total_support
from hijinks.games.savage.sheet import Sheet
from hijinks.games.savage.traits import signed

WORST_WOUND_PENALTY = 3
WORST_FATIGUE_PENALTY = 2
MOST_HARM = 9


class Item(Model):
    name: str
    quarters: int

    def __str__(self) -> str:
        return f"{self.name} ({points(self.quarters)} LP)"


class Crewmember(Character[Sheet]):
    bennies: Annotated[int, Settable()] = Field(default=0, title="Bennies")
    wounds: Annotated[int, Settable(high=MOST_HARM)] = Field(default=0, title="Wounds")
    fatigue: Annotated[int, Settable(high=MOST_HARM)] = Field(default=0, title="Fatigue")
    advances_due: Annotated[int, Settable()] = Field(default=0, title="Advances to take")
    gear: list[Item] = []
    support: dict[Id, int] = {}
    """Each helper's bonus to their next ordinary roll."""
    last_roll: Effort | None = None
    """Kept for as long as the GM could overrule it."""

    @property
    def session_bennies(self) -> int:
        return self.sheet.starting_bennies if self.sheet.wild_card else 0

    @property
    def quarters_left(self) -> int:
        return max((read_quarters(self.sheet.logistics) or 0) - sum(item.quarters for item in self.gear), 0)

    @property
    def lp_left(self) -> str:
        return points(self.quarters_left)

    @property
    def has_bennie(self) -> bool:
        return self.affords(1, self.bennies)

    @property
    def support_bonus(self) -> int:
        return total_support(self.support.values())

    def attempt(self, trait: str, modifier: int = 0) -> Attempt:
        sides, added = self._dice_for(trait, ())
        return Attempt(sides, modifier + sum(amount for _, amount in added), self.sheet.wild_card)

    def effort(self, trait: str, modifiers: Modifiers = (), **about: Any) -> Effort:
        sides, added = self._dice_for(trait, modifiers)
        wild = self.sheet.wild_card
        return Effort(character=self.id, name=self.name, trait=trait, sides=sides, wild=wild, modifiers=added, **about)

    def _dice_for(self, trait: str, modifiers: Modifiers) -> tuple[int, list[tuple[str, int]]]:
        harm = [
            ("Wounds", -min(self.wounds, WORST_WOUND_PENALTY)),
            ("Fatigue", -min(self.fatigue, WORST_FATIGUE_PENALTY)),
        ]
        return with_reasons(self.sheet.rating(trait), [*self.sheet.bonuses(trait), *harm, *modifiers])

    def card(self) -> Card:
        now_and_then = {
            "Wounds": self.wounds,
            "Fatigue": self.fatigue,
            "Support": self.support and signed(self.support_bonus),
            "Mission gear": ", ".join(map(str, self.gear)),
            "Advances to take": self.advances_due,
        }
        facts = [("Bennies", str(self.bennies)), ("LP left", f"{self.lp_left} of {self.sheet.logistics}")]
        return Card(self.name, self.sheet.concept, facts + [(k, str(v)) for k, v in now_and_then.items() if v])
