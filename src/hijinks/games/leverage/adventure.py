"""A Job as a file."""

from collections.abc import Iterator
from typing import Any, Literal

from pydantic import Field

from hijinks.engine import Adventure, DieSize, Document
from hijinks.engine.words import did_you_mean, fold, listed
from hijinks.errors import Fault, Refusal
from hijinks.games.leverage.sheet import ATTRIBUTES, RapSheet, Rated
from hijinks.games.leverage.talent import ActionKind
lazy from hijinks.games.leverage.steps import read_steps

PlayedAct = Literal["challenge", "twist", "resolution"]
NpcKind = Literal["person", "place", "object"]

MOST_DICE = 30
MOST_STEPS = 20
MOST_TIME = 50


class PlannedTrait(Rated):
    hidden: bool = False


class PlannedNpc(Document):
    name: str
    kind: NpcKind = "person"
    mark: bool = False
    notes: str = ""
    traits: list[PlannedTrait] = []
    hidden: bool = True


class Obstacle(Document):
    """An Action that is ready to be called for. Its name says what the Crew is trying to do."""

    name: str
    kind: ActionKind = "basic"
    against: str = Field(default="", description="An NPC. In a contest, its best two traits join the pool")
    dice: list[DieSize] = Field(default=[], max_length=MOST_DICE)
    role: str = Field(default="", description="The Role that suits it")
    attribute: str = Field(default="", description="The Attribute that suits it")
    steps: list[str] = Field(default=[], max_length=MOST_STEPS, description="For a Timed Sequence")
    time: int = Field(default=4, ge=1, le=MOST_TIME, description="For a Timed Sequence")


class PlannedScene(Document):
    name: str
    act: PlayedAct = "challenge"
    notes: str = ""
    reveals: list[str] = Field(default=[], description="The NPCs and Complications that come in with it")
    obstacles: list[Obstacle] = []


class Job(Adventure[RapSheet]):
    npcs: list[PlannedNpc] = []
    complications: list[Rated] = Field(default=[], description="Major Complications, hidden until brought in")
    scenes: list[PlannedScene] = []

    def faults(self, rules: Any) -> Iterator[Fault]:
        npcs = [npc.name for npc in self.npcs]
        roles = self.sheet_type().role_names
        for number, scene in enumerate(self.scenes):
            known = [*npcs, *(each.name for each in self.complications)]
            for index, name in enumerate(scene.reveals):
                yield from _unknown(f"scenes.{number}.reveals.{index}", name, known)
            for index, obstacle in enumerate(scene.obstacles):
                place = f"scenes.{number}.obstacles.{index}"
                yield from _unknown(f"{place}.against", obstacle.against, npcs)
                yield from _unknown(f"{place}.role", obstacle.role, list(roles))
                yield from _unknown(f"{place}.attribute", obstacle.attribute, list(ATTRIBUTES))
                if obstacle.kind == "timed":
                    yield from _unreadable(f"{place}.steps", obstacle.steps)

    @classmethod
    def sheet_type(cls) -> type[RapSheet]:
        return RapSheet


def _unknown(place: str, name: str, known: list[str]) -> Iterator[Fault]:
    if name and fold(name) not in map(fold, known):
        hint = did_you_mean(name, known) or (f" Use {listed(known, 'or')}." if known else "")
        yield Fault(place, f"Nothing here is called “{name[:40]}”.{hint}")


def _unreadable(place: str, steps: list[str]) -> Iterator[Fault]:
    try:
        read_steps(steps, [])
    except Refusal as refusal:
        yield Fault(place, str(refusal) if steps else "A Timed Sequence needs its steps.")
