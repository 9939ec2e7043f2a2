"""Chapters and scenes, and preparing them."""

from collections.abc import Iterator
from typing import Annotated, Literal

from pydantic import Field

from hijinks.engine import Choice, Forecast, Id, Move, Named, Pick, Play, Prose, View, Who, shelve
from hijinks.engine.forecast import WantedChance, nearest
from hijinks.engine.moves.planning import Balancing, Preparing
from hijinks.engine.pickers import SceneName, any_character, on_shelf
from hijinks.engine.prepared import open_scene
from hijinks.games.riveted.adventure import Npc, Obstacle
from hijinks.games.riveted.moves.rolling import AskedTrait, ask_each, chance_at, why_busy
from hijinks.games.riveted.scoring import DIFFICULTIES, Difficulty
from hijinks.games.riveted.state import Check, State


class Running(Move[State]):
    topic = "The story"
    who = Who.GM


class Begin(Running):
    """Begin a chapter. Everyone's Chance goes back to 3, and their Peril count is cleared."""

    label = "Begin a chapter"
    rules = ["RIV-04", "RIV-14"]
    between_actions = True

    title: str
    pitch: Prose = ""

    def apply(self, play: Play[State]) -> None:
        play.state.begin_chapter(play, self.title, self.pitch)


class Finish(Running):
    """End the chapter."""

    label = "End the chapter"
    between_actions = True

    result: Literal["won", "lost"] = "won"

    @classmethod
    def why_not(cls, view: View[State]) -> str | None:
        return "The chapter is over." if view.state.result else None

    def apply(self, play: Play[State]) -> None:
        play.state.result, play.state.scene_id, won = self.result, None, self.result == "won"
        play.tell(f"The chapter ends in {'triumph' if won else 'defeat'}.", tone="good" if won else "bad")


class OpenScene(Running):
    """Open a scene: one that you prepared, or a new one."""

    verb = "scene"
    label = "Open a scene"

    name: SceneName

    def apply(self, play: Play[State]) -> None:
        state, scene = play.state, open_scene(play, play.state.scenes, self.name)
        state.scene, state.scene_id, state.faced = (scene.name, scene.id, []) if scene else (self.name, None, [])


def check_for(obstacle: Obstacle) -> Check:
    return Check(trait=obstacle.trait, difficulty=obstacle.difficulty, deed=obstacle.name, peril=obstacle.peril)


def _obstacles(view: View[State]) -> Iterator[Choice]:
    scene = view.state.scenes.get(view.state.scene_id or "")
    return (Choice(f"#{number}", each.name) for number, each in enumerate(scene.obstacles if scene else [], 1))


class Face(Running):
    """Ask for one of the checks that you prepared for this scene."""

    label = "Face an obstacle"
    topic = "Checks"

    obstacle: Annotated[str, Pick(_obstacles)] = Field(title="Prepared obstacle")
    characters: Annotated[list[Id], any_character(why_busy)] = Field(title="Someone to roll")

    def apply(self, play: Play[State]) -> None:
        state, index = play.state, int(self.obstacle[1:]) - 1
        state.faced = sorted({*state.faced, index})
        ask_each(play, self.characters, check_for(state.scenes[state.scene_id or ""].obstacles[index]))


class PlanObstacle(Preparing[State]):
    """Add a check to a scene, and see each character's chance at it."""

    verb = "obstacle"
    label = "Plan an obstacle"

    scene: Annotated[Id, on_shelf("scenes")]
    name: str = Field("Get through it", description="What they must do")
    trait: Annotated[AskedTrait, Named()] = "Resilience"
    difficulty: Annotated[Difficulty, Named()] = "normal"
    peril: bool = Field(False, title="A Peril Check")
    everyone: bool = Field(False, title="Everyone rolls")

    def apply(self, play: Play[State]) -> None:
        play.state.scenes[self.scene].obstacles.append(Obstacle.of(self))
        play.detail(f"“{self.name}” is planned.", secret=True)

    def forecast(self, view: View[State]) -> Forecast:
        return Forecast([chance_at(who, check_for(Obstacle.of(self)), who.name) for who in view.state.living()])


class AddNpc(Preparing[State]):
    """Prepare someone for the party to meet. They need no numbers."""

    verb = "npc"
    label = "Add an NPC"

    name: str
    text: Prose = ""

    def apply(self, play: Play[State]) -> None:
        play.detail(f"{shelve(play, play.state.npcs, Npc.of(self)).name} is prepared.", secret=True)


class Balance(Balancing[State]):
    """Find the difficulty that leaves a character nearest to the chance that you want."""

    label = "Find the difficulty"

    trait: AskedTrait
    chance: WantedChance = 60

    def forecast(self, view: View[State]) -> Forecast:
        who = view.state.characters[self.character]
        return nearest(
            self.chance, [chance_at(who, Check(trait=self.trait, difficulty=how), f"if {how}") for how in DIFFICULTIES]
        )
