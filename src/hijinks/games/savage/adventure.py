"""What a GM prepares. All of it is hidden until it is revealed."""

from collections.abc import Iterator
from typing import Annotated, ClassVar

from pydantic import Field

from hijinks import engine
from hijinks.engine import Document, Settable
from hijinks.engine.words import counted
from hijinks.errors import Fault
from hijinks.games.savage.house_rules import Rules
from hijinks.games.savage.odds.questions import MOST_STEPS, MOST_TOKENS
from hijinks.games.savage.scoring import usual_target
from hijinks.games.savage.sheet import MOST_SKILLS, Sheet, unreadable
from hijinks.games.savage.traits import ATTRIBUTES, SETTABLE_DIE, TraitDie, TraitName, same, signed

MOST_PREPARED = 100
"""Of each kind."""
LARGEST_MODIFIER = 10
TIGHTEST_SECURITY = 4


class Prepared(engine.Planned):
    shelf: ClassVar[str]
    """The field that holds its kind, in an adventure and at a table."""
    heading: ClassVar[str]

    @property
    def sort(self) -> str:
        return self.heading


class Scene(Prepared):
    shelf = "scenes"
    heading = "Scenes"


class Npc(Prepared):
    shelf = "npcs"
    heading = "NPCs"

    wild_card: Annotated[bool, Settable()] = Field(default=False, title="Wild Card", description="Rolls a Wild Die")
    traits: Annotated[dict[TraitName, TraitDie], SETTABLE_DIE] = Field(default={}, description="Such as Notice: d8")

    def facts(self) -> list[tuple[str, str]]:
        return [("Rolls as", "a Wild Card" if self.wild_card else "an Extra"), *self.traits.items()]

    def faults(self, rules: Rules) -> Iterator[Fault]:
        yield from unreadable(self.traits, "traits")
        if len(self.traits) > MOST_SKILLS:
            yield Fault("traits", f"An NPC has at most {MOST_SKILLS} traits.")


class Obstacle(Prepared):
    """Something that one trait roll, or a Flashback, gets the crew past."""

    shelf = "obstacles"
    heading = "Obstacles"

    trait: TraitName = Field(description="The skill or attribute that it calls for")
    modifier: Annotated[int, Settable(-LARGEST_MODIFIER, LARGEST_MODIFIER)] = Field(
        default=0, ge=-LARGEST_MODIFIER, le=LARGEST_MODIFIER, description="Added to the roll"
    )

    def facts(self) -> list[tuple[str, str]]:
        return [("Roll", f"{self.trait} {signed(self.modifier)}" if self.modifier else self.trait)]


class Task(Document):
    """One step of a heist, as the GM declares it."""

    skill: TraitName
    deed: str = Field(default="", max_length=300, description="What the lead tries to do, as in “crack the safe”")


class Blueprint(Prepared):
    """One approach to a heist."""

    shelf = "heists"
    heading = "Approaches"

    security: Annotated[int, Settable(1, TIGHTEST_SECURITY)] = Field(
        default=2, ge=1, le=TIGHTEST_SECURITY, description="Taken off every roll: 1 is light, and 4 is elite"
    )
    tokens: int | None = Field(
        default=None, ge=1, le=MOST_TOKENS, description="Task Tokens needed: one and a half a step unless given"
    )
    steps: list[Task] = Field(min_length=1, max_length=MOST_STEPS, description="In order, each with its own skill")

    @property
    def target(self) -> int:
        return self.tokens or usual_target(len(self.steps))

    def facts(self) -> list[tuple[str, str]]:
        steps = [(f"{number}. {step.skill}", step.deed) for number, step in enumerate(self.steps, 1)]
        return [("Security", signed(-self.security)), ("Needs", counted(self.target, "Task Token")), *steps]

    def faults(self, rules: Rules) -> Iterator[Fault]:
        for index, step in enumerate(self.steps):
            if step.skill in ATTRIBUTES:
                yield Fault(f"steps.{index}.skill", f"{step.skill} is an attribute. Each step needs a skill.")
            elif any(same(step.skill, earlier.skill) for earlier in self.steps[:index]):
                yield Fault(f"steps.{index}.skill", f"An earlier step uses {step.skill}. Each needs a different skill.")


KINDS = (Scene, Obstacle, Blueprint, Npc)


class Mission(engine.Adventure[Sheet]):
    scenes: list[Scene] = Field(default=[], max_length=MOST_PREPARED)
    obstacles: list[Obstacle] = Field(default=[], max_length=MOST_PREPARED, description="Met outside a heist")
    heists: list[Blueprint] = Field(default=[], max_length=MOST_PREPARED, description="The approaches on offer")
    npcs: list[Npc] = Field(default=[], max_length=MOST_PREPARED, title="NPCs")

    def faults(self, rules: Rules) -> Iterator[Fault]:
        for kind in KINDS:
            for index, item in enumerate(getattr(self, kind.shelf)):
                yield from (Fault(f"{kind.shelf}.{index}.{place}", problem) for place, problem in item.faults(rules))
