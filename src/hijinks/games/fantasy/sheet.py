"""A hero's sheet, and a Chapter as a file."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Annotated, Any, ClassVar

from pydantic import Field

from hijinks.engine import Card, DieSize, Settable, one_of
from hijinks.errors import Fault
from hijinks.games.fantasy.library import TALENTS
from hijinks.games.fantasy.talent import Talent
from hijinks.games.leverage import adventure, talent
from hijinks.games.leverage.sheet import RATED, RapSheet, Several

ROLES = ("Bard", "Mage", "Warrior", "Leader", "Thief")

Ranged = Annotated[bool, Settable(), Field(title="can fight at range")]


class HeroSheet(RapSheet):
    race: str = ""
    size: str = Field(default="", description="A word for an unusual size, like Small or Huge")
    ranged: Ranged = False
    roles: Annotated[dict[Annotated[str, one_of(ROLES)], DieSize], RATED] = {}
    talents: list[Talent] = Several  # type: ignore[assignment]

    role_names = ROLES
    talent_type = Talent
    library: ClassVar[Mapping[str, Sequence[talent.Talent]]] = TALENTS

    def all_distinctions(self) -> list[str]:
        return [*self.distinctions, *filter(None, [self.race, self.size])]

    def ratings(self) -> dict[str, int]:
        return self.roles | self.attributes | {each.name: each.die for each in self.specialties + self.signature_assets}

    def usable_talents(self) -> Sequence[talent.Talent]:
        return [power for each in self.talents for power in each.unlocked(self.ratings().get(each.hangs_on, 0))]

    def faults(self, rules: Any) -> Iterator[Fault]:
        yield from super().faults(rules)
        for index, each in enumerate(self.talents):
            if each.tiers and each.hangs_on not in (*ROLES, *self.ratings()):
                yield Fault(f"talents.{index}.hangs_on", "Name the rated trait of this sheet that its tiers hang on.")
            for number, tier in enumerate(each.tiers):
                for place, problem in tier.faults_among(ROLES, [*ROLES, *self.attributes]):
                    yield Fault(f"talents.{index}.tiers.{number}.{place}".rstrip("."), problem)

    def creation_faults(self, rules: Any) -> Iterator[Fault]:
        yield from super().creation_faults(rules)
        if not self.race:
            yield Fault("race", "Give a race, even if it is Human. It is a free fourth Distinction.")

    def card(self) -> Card:
        card = super().card()
        return card._replace(subtitle=f"{self.race} {card.subtitle}".strip())


class PlannedFoe(adventure.PlannedNpc):
    extra: bool = Field(default=False, description="It falls to any Stress")
    ranged: Ranged = False


class Chapter(adventure.Job):
    characters: list[HeroSheet] = []  # type: ignore[assignment]
    npcs: list[PlannedFoe] = []  # type: ignore[assignment]

    @classmethod
    def sheet_type(cls) -> type[RapSheet]:
        return HeroSheet
