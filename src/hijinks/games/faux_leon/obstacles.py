"""The obstacles that Goodchild deals, and a mission as a file."""

from collections.abc import Iterator
from typing import Annotated, Any, Literal, NamedTuple

from pydantic import Field

from hijinks.engine import Adventure, Card, Id, Model, Planned, Settable, one_of
from hijinks.errors import Fault
from hijinks.games.faux_leon.sheet import (
    ABILITIES,
    ACROBATICS,
    COMBAT,
    DEVICES,
    FIRE,
    MELEE,
    RELATIONS,
    Ability,
    Rating,
    Sheet,
)

Kind = Literal["soldiers", "door", "officer", "trap", "advanced-trap", "alarm", "relations", "barrier", "foe"]
Weapon = Annotated[str, one_of(COMBAT)]

ACTS = ("Insertion", "Operation", "Endgame")
ESCAPE_RATING = 2
TRAP_DICE = 4


class Stock(NamedTuple):
    name: str
    ratings: dict[str, int]
    fights_back: bool = False
    is_for_each: bool = False
    """Every agent must get past it for themselves."""


PALETTE: dict[Kind, Stock] = {
    "soldiers": Stock("Soldiers", {FIRE: 1, MELEE: 1, ACROBATICS: 1}, fights_back=True),
    "door": Stock("Locked door", {DEVICES: 2}),
    "officer": Stock("Officer", dict.fromkeys(ABILITIES, 2), fights_back=True),
    "trap": Stock("Trap", {ACROBATICS: 1}, is_for_each=True),
    "advanced-trap": Stock("Advanced trap", {ACROBATICS: 2, DEVICES: 2}, is_for_each=True),
    "alarm": Stock("Alarm", {ACROBATICS: 2, DEVICES: 3}),
    "relations": Stock("Relations challenge", {RELATIONS: 3, MELEE: 1, FIRE: 1}, fights_back=True),
    "barrier": Stock("Barrier", {}),
    "foe": Stock("Foe", {}, fights_back=True),
}


class Design(Planned):
    """An obstacle before it is dealt: one from the list, perhaps renamed, or a barrier or foe of Goodchild's own."""

    kind: Kind
    ratings: dict[Ability, Rating] = Field(default={}, description="As in the first act. The list's, unless given")
    strikes: Weapon = Field(default=FIRE, description="How an advanced trap attacks")

    @property
    def sort(self) -> str:
        return "Obstacle"

    @property
    def base(self) -> dict[str, int]:
        return self.ratings or PALETTE[self.kind].ratings

    def faults(self, rules: Any) -> Iterator[Fault]:
        if not self.base:
            yield Fault("ratings", f"A {self.kind} needs at least one rating, like Devices: 2.")

    def facts(self) -> list[tuple[str, str]]:
        return [(ability, str(rating)) for ability, rating in self.base.items()]


class Obstacle(Model):
    id: Id = ""
    name: str
    kind: Kind
    ratings: Annotated[dict[str, int], Settable(1, 50)]
    rise: int = 0
    strikes: str = FIRE
    left: Annotated[int, Settable(high=60)] = Field(default=1, title="left standing")
    troopers: int = 1
    masses: Annotated[int, Settable(high=6)] = Field(default=0, title="masses to come")
    ambush: bool = False
    aim: Id | None = None
    passed: list[Id] = []
    stuck: bool = False
    tries: int = 0

    @property
    def stock(self) -> Stock:
        return PALETTE[self.kind]

    def card(self) -> Card:
        facts = [(ability, str(rating)) for ability, rating in self.ratings.items()]
        facts += [("Troopers", str(self.left))] * (self.kind == "soldiers")
        facts += [("Masses to come", str(self.masses))] * bool(self.masses)
        return Card(self.name, "" if self.left else "Overcome", facts)


class Scene(Planned):
    @property
    def sort(self) -> str:
        return "Scene"


class Mission(Adventure[Sheet]):
    goal: str = ""
    place: str = ""
    scenes: list[Scene] = []
    obstacles: list[Design] = []

    def faults(self, rules: Any) -> Iterator[Fault]:
        for index, design in enumerate(self.obstacles):
            yield from (Fault(f"obstacles.{index}.{place}", problem) for place, problem in design.faults(rules))
