"""A chapter as a file."""

from typing import Annotated, Self

from pydantic import Field

from hijinks.engine import Adventure, Document, Planned, Settable, one_of
from hijinks.games.riveted.scoring import Difficulty
from hijinks.games.riveted.sheet import TRAITS, Sheet


class Obstacle(Document):
    """A check that is ready to be asked for."""

    name: str
    trait: Annotated[str, one_of(TRAITS)] = "Resilience"
    difficulty: Difficulty = "normal"
    peril: bool = Field(default=False, description="It is a Peril Check")
    everyone: bool = Field(default=False, description="Everyone rolls, rather than whoever is best at it")

    @property
    def terms(self) -> str:
        return f"{self.difficulty.capitalize()} {self.trait}{', a Peril Check' * self.peril}"


class Scene(Planned):
    notes: Annotated[str, Settable()] = Field(default="", description="For the GM alone")
    obstacles: list[Obstacle] = []

    @property
    def sort(self) -> str:
        return "Scene"

    def without_secrets(self) -> Self:
        return self.model_copy(update={"notes": "", "obstacles": []})

    def facts(self) -> list[tuple[str, str]]:
        return [(each.name, each.terms) for each in self.obstacles]


class Npc(Planned):
    """They have no numbers, since the GM never rolls."""

    @property
    def sort(self) -> str:
        return "NPC"


class Chapter(Adventure[Sheet]):
    scenes: list[Scene] = []
    npcs: list[Npc] = Field(default=[], title="NPCs")
