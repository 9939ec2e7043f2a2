"""Heroes and foes, who take Stress (FAN-05)."""

from typing import Annotated

from pydantic import Field

from hijinks.dice import LADDER
from hijinks.engine import Card, Model, Settable
from hijinks.games.fantasy.scoring import UNSTRESSED
from hijinks.games.fantasy.sheet import HeroSheet, Ranged
from hijinks.games.fantasy.talent import STRESSES
from hijinks.games.leverage.crew import Crewmember
from hijinks.games.leverage.things import Npc


class Mortal(Model):
    stress: Annotated[dict[str, int], Settable(options=(UNSTRESSED, *LADDER))] = dict.fromkeys(STRESSES, UNSTRESSED)
    dead: Annotated[bool, Settable()] = False

    def stresses(self) -> dict[str, int]:
        return {kind: die for kind, die in self.stress.items() if die}

    def with_stress(self, card: Card) -> Card:
        facts = [*card.facts, *((kind, f"d{die}") for kind, die in self.stresses().items())]
        return card._replace(subtitle="Dead" if self.dead else card.subtitle, facts=facts)


class Hero(Crewmember, Mortal):
    sheet: HeroSheet

    @property
    def ranged(self) -> bool:
        return self.sheet.ranged

    @property
    def unable(self) -> str | None:
        return f"{self.name} is dead." if self.dead else super().unable

    def card(self) -> Card:
        return self.with_stress(super().card())


class Foe(Npc, Mortal):
    extra: Annotated[bool, Settable()] = Field(default=False, title="is an extra")
    ranged: Ranged = False

    @property
    def unable(self) -> str | None:
        return f"{self.name} is dead." if self.dead else super().unable

    def card(self) -> Card:
        return self.with_stress(super().card())
