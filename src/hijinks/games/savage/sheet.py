"""A character sheet, and what the builder has to say of it."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from hijinks import engine
from hijinks.engine import Card, Document, Settable
from hijinks.engine.words import counted, did_you_mean
from hijinks.errors import Fault
from hijinks.games.savage.house_rules import Rules
from hijinks.games.savage.logistics import not_an_amount, points, read_quarters
from hijinks.games.savage.traits import (
    ATTRIBUTES,
    CORE_SKILLS,
    SETTABLE_DIE,
    SKILLS,
    Rating,
    TraitDie,
    TraitName,
    not_a_rating,
    read_rating,
    same,
    signed,
)

ATTRIBUTE_STEPS = 5
STARTING_BENNIES = 3
LONGEST_CONCEPT = 300
MOST_SKILLS = 60
MOST_FEATURES = 60
RANKS = ("Novice", "Seasoned", "Veteran", "Heroic", "Legendary")
ADVANCES_A_RANK = 4

Attribute = Annotated[TraitDie, SETTABLE_DIE]
AttributeName = Literal["Agility", "Smarts", "Spirit", "Strength", "Vigor"]


def rating_in(traits: Mapping[str, str], name: str) -> Rating | None:
    die = traits.get(name) or next((die for known, die in traits.items() if same(known, name)), None)
    return read_rating(die) if die else None


def unreadable(traits: Mapping[str, str], place: str) -> Iterator[Fault]:
    return (Fault(f"{place}.{name}", not_a_rating(die)) for name, die in traits.items() if not read_rating(die))


def _tidied_amount(text: str) -> str:
    return text if (quarters := read_quarters(text)) is None else points(quarters)


class Attributes(Document):
    agility: Attribute = Field(default="d4", title="Agility")
    smarts: Attribute = Field(default="d4", title="Smarts")
    spirit: Attribute = Field(default="d4", title="Spirit")
    strength: Attribute = Field(default="d4", title="Strength")
    vigor: Attribute = Field(default="d4", title="Vigor")


class Feature(Document):
    """An Edge or a Hindrance."""

    name: str
    text: str = Field(default="", description="What it does, in your own words")
    bonuses: dict[TraitName, Annotated[int, Field(ge=-10, le=10)]] = Field(
        default={}, description="Added to every roll of these skills, such as Notice: 2"
    )

    def __str__(self) -> str:
        bonuses = ", ".join(f"{signed(bonus)} {skill}" for skill, bonus in self.bonuses.items())
        return f"{self.name} ({bonuses})" if bonuses else self.name


class Sheet(engine.Sheet):
    concept: Annotated[str, Settable()] = Field(
        default="", max_length=LONGEST_CONCEPT, description="Who they are, in a line"
    )
    wild_card: Annotated[bool, Settable()] = Field(
        default=True, title="Wild Card", description="An Extra has no Wild Die, and starts with no Bennies"
    )
    attributes: Attributes = Field(default_factory=Attributes, description="Each from d4 to d12, as in d8 or d12+1")
    skills: Annotated[dict[TraitName, TraitDie], SETTABLE_DIE] = Field(
        default={}, description="Any skills, each with its die. The five core skills are d4 unless listed"
    )
    linked: dict[TraitName, AttributeName] = Field(
        default={}, description="The attribute of each unusual skill, if it is not Smarts"
    )
    edges: list[Feature] = Field(default=[], max_length=MOST_FEATURES)
    hindrances: list[Feature] = Field(default=[], max_length=MOST_FEATURES)
    gear: list[str] = Field(default=[], max_length=200, description="What they own, which costs no LP")
    logistics: Annotated[str, AfterValidator(_tidied_amount), Settable()] = Field(
        default="10", title="LP", description="Logistics Points for each mission, in quarters"
    )
    starting_bennies: Annotated[int, Settable(high=20)] = Field(
        default=STARTING_BENNIES, ge=0, le=20, title="Starting Bennies", description="At each game session"
    )
    advances: Annotated[int, Settable()] = Field(default=0, ge=0, le=999, title="Advances", description="Taken so far")

    @property
    def attribute_dice(self) -> dict[str, str]:
        return dict(zip(ATTRIBUTES, self.attributes.__dict__.values(), strict=True))

    @property
    def skill_dice(self) -> dict[str, str]:
        """With the core skills that the sheet leaves out."""
        return dict.fromkeys(CORE_SKILLS, "d4") | self.skills

    @property
    def rank(self) -> str:
        return RANKS[min(self.advances // ADVANCES_A_RANK, len(RANKS) - 1)]

    def rating(self, trait: str) -> Rating | None:
        """None if they are unskilled."""
        return rating_in(self.attribute_dice if trait in ATTRIBUTES else self.skill_dice, trait)

    def bonuses(self, trait: str) -> list[tuple[str, int]]:
        """From Edges and Hindrances, by name."""
        features = (*self.edges, *self.hindrances)
        return [(one.name, bonus) for one in features for skill, bonus in one.bonuses.items() if same(skill, trait)]

    def step_cost(self, skill: str, step: int) -> int:
        """The skill points for one step of a skill, where the d4 is step 1."""
        linked = self.rating(self.linked.get(skill) or SKILLS.get(skill, "Smarts"))
        return 1 if linked and step <= linked.steps else 2

    @property
    def attribute_steps(self) -> int:
        return sum(rating.steps - 1 for rating in map(self.rating, ATTRIBUTES) if rating)

    @property
    def skill_points(self) -> int:
        steps = {skill: rating.steps for skill in self.skills if (rating := self.rating(skill))}
        return sum(
            self.step_cost(skill, step)
            for skill, top in steps.items()
            for step in range(2 if skill in CORE_SKILLS else 1, top + 1)
        )

    def faults(self, rules: Rules) -> Iterator[Fault]:
        yield from unreadable(self.attributes.__dict__, "attributes")
        yield from unreadable(self.skills, "skills")
        for name in (name for name in self.skills if name in ATTRIBUTES):
            yield Fault(f"skills.{name}", f"{name} is an attribute. Move it to “attributes”.")
        if len(self.skills) > MOST_SKILLS:
            yield Fault("skills", f"A sheet holds at most {MOST_SKILLS} skills.")
        if read_quarters(self.logistics) is None:
            yield Fault("logistics", not_an_amount(self.logistics))

    def advice(self, rules: Rules) -> Iterator[Fault]:
        if not self.advances:
            yield from _spending("attributes", "attribute step", self.attribute_steps, ATTRIBUTE_STEPS)
            yield from _spending("skills", "skill point", self.skill_points, rules.skill_points)
        for name in self.skills:
            if name not in SKILLS and name not in self.linked and (hint := did_you_mean(name, SKILLS)):
                yield Fault(f"skills.{name}", f"“{name}” counts as a skill of its own.{hint}")

    def card(self) -> Card:
        lists: dict[str, Sequence[object]] = {"Edges": self.edges, "Hindrances": self.hindrances, "Gear": self.gear}
        facts = [
            *self.attribute_dice.items(),
            *sorted(self.skill_dice.items()),
            *((title, ", ".join(map(str, items))) for title, items in lists.items() if items),
            ("LP", self.logistics),
        ]
        kind = f"{self.rank} Wild Card" if self.wild_card else "Extra"
        return Card(self.name, " · ".join(filter(None, [self.concept, kind])), facts)


def _spending(place: str, unit: str, spent: int, allowed: int) -> Iterator[Fault]:
    if spent < allowed:
        yield Fault(place, f"You have {counted(allowed - spent, unit)} left to spend, of {allowed}.")
    elif spent > allowed:
        over = f"This takes {counted(spent, unit)}, and a new character has {allowed}"
        yield Fault(place, f"{over}. Hindrances or Advances may pay for the rest.")
