"""A character sheet, and what each level adds to it."""

from collections.abc import Iterator, Sequence
from typing import Annotated, NamedTuple

from pydantic import Field

from hijinks import engine
from hijinks.engine import Card, Settable, one_of
from hijinks.engine.words import counted
from hijinks.errors import Fault
from hijinks.games.riveted.house_rules import Rules

SPECIALTY, SECOND_SPECIALTY = "Specialty", "Second Specialty"
PAIRS = (
    ("Etiquette", "Street Smarts"),
    ("Wilderness", "Urbanite"),
    ("Poise", "Deference"),
    ("Deception", "Coercion"),
    ("Tradition", "Technology"),
    ("Education", "Fitness"),
    ("Sensitivity", "Resilience"),
    ("Generalist", SPECIALTY),
)
TRAITS = tuple(*pair for pair in PAIRS)
CLASSES = (
    *("True Upper Class", "Upper Class Misfit", "Petit-Bourgeois", "True Lower Class"),
    *("Lower Class Outsider", "True Outcast", "Other"),
)
BASE, FAVOURED, SECOND_SPECIALTY_BASE = 7, 5, 10
TOP_LEVEL = 20
MOST_WORDS = 30

Trait = Annotated[str, one_of((*TRAITS, SECOND_SPECIALTY))]
SocialClass = Annotated[str, one_of(CLASSES)]
Words = Annotated[list[str], Field(max_length=MOST_WORDS + 5)]


class Gains(NamedTuple):
    """What reaching a level brings (RIV-21 to RIV-26)."""

    points: int
    fortune: bool
    style: bool
    lower_traits: int
    specialty: bool
    respread: bool
    new_class: bool

    @classmethod
    def at(cls, level: int) -> Gains:
        top = level == TOP_LEVEL
        return cls(1 + top, level in (3, 10, 13, 20), level == 5, 2 * (level == 7), level == 15, level in (2, 3), top)


def is_one_of_each(traits: Sequence[str], pairs: int) -> bool:
    return len(traits) == sum(any(trait in traits for trait in pair) for pair in PAIRS) == pairs


class Sheet(engine.Sheet):
    description: str = ""
    social_class: SocialClass = Field(default="Other", title="Class")
    specialty: str = Field(default="", max_length=60, description="A profession, talent or calling")
    alliance: str = Field(default="", description="It adds a Fortune and a Flaw")
    level: int = Field(default=1, ge=1, le=TOP_LEVEL)
    favoured: list[Trait] = Field(default=[], description="The one Trait of each pair that gains 5")
    points: Annotated[dict[Trait, Annotated[int, Field(ge=0, le=99)]], Settable(high=30)] = {}
    raised: list[Trait] = Field(default=[], description="The two lower Traits that level 7 raised")
    second_specialty: str = Field(default="", max_length=60, description="From level 15")
    fortunes: Words = []
    flaws: Words = []
    styles: Words = []

    @property
    def traits(self) -> tuple[str, ...]:
        return (*TRAITS, SECOND_SPECIALTY) if self.second_specialty else TRAITS

    @property
    def gains(self) -> list[Gains]:
        return [Gains.at(level) for level in range(2, self.level + 1)]

    def value(self, trait: str) -> int:
        base = SECOND_SPECIALTY_BASE if trait == SECOND_SPECIALTY else BASE
        return base + FAVOURED * (trait in self.favoured) + self.points.get(trait, 0) + (trait in self.raised)

    def title(self, trait: str) -> str:
        return {SPECIALTY: self.specialty, SECOND_SPECIALTY: self.second_specialty}.get(trait) or trait

    def points_left(self, rules: Rules) -> int:
        return rules.starting_points + sum(gains.points for gains in self.gains) - sum(self.points.values())

    def wanted(self) -> dict[str, int]:
        """How many Fortunes, Flaws and Styles a character of this level is made with."""
        return {
            "fortunes": 2 + bool(self.alliance) + sum(gains.fortune for gains in self.gains),
            "flaws": 1 + bool(self.alliance),
            "styles": 2 + sum(gains.style for gains in self.gains),
        }

    def faults(self, rules: Rules) -> Iterator[Fault]:
        for first, second in PAIRS:
            if self.favoured.count(first) + self.favoured.count(second) != 1:
                yield Fault("favoured", f"Give the +5 to one of {first} and {second}.")

    def over_the_limits(self, rules: Rules) -> Iterator[Fault]:
        highest, most = rules.highest_trait + (self.level >= 18) + (self.level >= 19), rules.most_on_a_trait
        for trait in self.traits:
            if self.value(trait) > highest:
                yield Fault(f"points.{trait}", f"{self.title(trait)} would pass {highest}, the highest allowed.")
        # Points from levels may go anywhere; only the starting ones are limited.
        beyond = {trait: points - most for trait, points in self.points.items() if points > most}
        if sum(beyond.values()) > sum(gains.points for gains in self.gains):
            yield Fault(f"points.{next(iter(beyond))}", f"At most {most} starting points go on one Trait.")

    def creation_faults(self, rules: Rules) -> Iterator[Fault]:
        if not self.specialty:
            yield Fault("specialty", "Give a Specialty: a profession, talent or calling.")
        if left := self.points_left(rules):
            yield Fault("points", f"{'Spread' if left > 0 else 'Take back'} {counted(abs(left), 'point')}.")
        yield from self.over_the_limits(rules)
        for field, count in self.wanted().items():
            if not count - (field == "styles") <= (has := len(getattr(self, field))) <= count:
                yield Fault(field, f"This character has {counted(count, field[:-1].capitalize())}, not {has}.")
        if not is_one_of_each(self.raised, sum(gains.lower_traits for gains in self.gains)):
            yield Fault("raised", "Level 7 raises the lower Trait of two different pairs.")
        has_second = any(gains.specialty for gains in self.gains)
        if bool(self.second_specialty) != has_second or (SECOND_SPECIALTY in self.points and not has_second):
            yield Fault("second_specialty", "A second Specialty comes at level 15.")

    def advice(self, rules: Rules) -> Iterator[Fault]:
        if len(self.styles) == self.wanted()["styles"] - 1:
            yield Fault("styles", "There is room for another Style, though some characters do well without.")

    def card(self) -> Card:
        lists = {"Styles": self.styles, "Fortunes": self.fortunes, "Flaws": self.flaws}
        facts = [(self.title(trait), str(self.value(trait))) for trait in self.traits]
        facts += ((title, ", ".join(words)) for title, words in lists.items() if words)
        about = [self.specialty, self.social_class, self.alliance, f"level {self.level}" * (self.level > 1)]
        return Card(self.name, " · ".join(filter(None, about)), facts)
