"""An agent's sheet."""

from collections.abc import Iterator
from typing import Annotated, Any

from pydantic import Field

from hijinks import engine
from hijinks.engine import Card, Document, Settable, one_of
from hijinks.engine.words import counted, fold, listed
from hijinks.errors import Fault

ABILITIES = ACROBATICS, DEVICES, FIRE, MELEE, RELATIONS = (
    "Acrobatics",
    "Devices",
    "Fire Combat",
    "Melee Combat",
    "Relations",
)
COMBAT = (FIRE, MELEE)
GRADES = ("Basic", "Improved", "Advanced", "Superior", "Extraordinary")
STARTING_DICE = 15
HIGHEST_RATING = 20
MOST_DEVICES = 30

Ability = Annotated[str, one_of(ABILITIES)]
Grade = Annotated[str, one_of(GRADES)]
Rating = Annotated[int, Field(ge=1, le=HIGHEST_RATING)]


class Device(Document):
    name: str
    ability: Ability
    grade: Grade = GRADES[0]
    keyed: bool = Field(default=False, description="One more die, and a key that can be lost")

    @property
    def dice(self) -> int:
        return GRADES.index(self.grade) + self.keyed

    def __str__(self) -> str:
        return f"{self.name} ({self.ability} +{self.dice}{', Keyed' * self.keyed})"


BASIC_GUN = Device(name="Basic gun", ability=FIRE)


class Sheet(engine.Sheet):
    concept: str = ""
    cell: str = Field(default="", description="Agents of one cell are claimed together, as one player's three lives")
    abilities: Annotated[dict[Ability, Rating], Settable(1, HIGHEST_RATING)] = {}
    gear: list[Device] = Field(default=[], max_length=MOST_DEVICES, description="Besides the Basic gun")
    equipped: bool = Field(default=False, description="Their roll for gear has been made")
    xp: Annotated[int, Settable()] = Field(default=0, ge=0, title="XP")
    style: Annotated[int, Settable(high=9)] = Field(default=0, ge=0, le=9, title="style points")

    def faults(self, rules: Any) -> Iterator[Fault]:
        if unrated := [ability for ability in ABILITIES if ability not in self.abilities]:
            yield Fault("abilities", f"Give at least 1 die to {listed(unrated)}.")
        if len({fold(device.name) for device in (BASIC_GUN, *self.gear)}) <= len(self.gear):
            yield Fault("gear", "Each device needs a name of its own.")

    def creation_faults(self, rules: Any) -> Iterator[Fault]:
        if left := STARTING_DICE - sum(self.abilities.values()):
            mend = f"{'Add' if left > 0 else 'Take away'} {counted(abs(left), 'die', 'dice')}"
            yield Fault("abilities", f"A new agent has {STARTING_DICE} dice. {mend}.")
        if sum(GRADES.index(device.grade) for device in self.gear) > self.abilities.get(DEVICES, 0):
            yield Fault("gear", "That is more gear than a Devices roll could buy.")

    def card(self) -> Card:
        facts = [(name, str(rating)) for name, rating in self.abilities.items()]
        return Card(self.name, self.concept, [*facts, ("Gear", ", ".join(map(str, (BASIC_GUN, *self.gear))))])
