"""A table of Riveted."""

from typing import Annotated, Any, Literal

from pydantic import Field

from hijinks.engine import Card, Character, GameState, Id, Model, Play, Section, Settable, shelve
from hijinks.games.riveted.adventure import Chapter, Npc, Scene
from hijinks.games.riveted.house_rules import Rules, deadliness, mode_name
from hijinks.games.riveted.scoring import FAILURES_BEFORE_A_DEATH_CHECK, Difficulty
from hijinks.games.riveted.sheet import Sheet

STARTING_STYLE, MOST_STYLE, MOST_KARMA, MOST_CHANCE = 2, 10, 5, 3


class Check(Model):
    trait: str
    difficulty: Difficulty = "normal"
    deed: str = ""
    peril: bool = False
    peril_before: int = 0
    karma_repaid: int = 0
    """What it cost to cheat the death that it led to. Both are kept so that the GM can overrule it."""


class Adventurer(Character[Sheet]):
    style: Annotated[int, Settable(high=MOST_STYLE)] = Field(default=STARTING_STYLE, title="Style Points")
    karma: Annotated[int, Settable(high=MOST_KARMA)] = Field(default=0, title="Karma")
    chance: Annotated[int, Settable(high=MOST_CHANCE)] = Field(default=MOST_CHANCE, title="Chance")
    peril: Annotated[int, Settable(high=FAILURES_BEFORE_A_DEATH_CHECK - 1)] = Field(default=0, title="Peril count")
    fate: Annotated[Literal["living", "dead", "retired"], Settable(options=("living", "dead", "retired"))] = "living"
    levels_due: Annotated[int, Settable(high=19)] = Field(default=0, title="levels to take")
    last: Check | None = None

    @property
    def unable(self) -> str | None:
        return None if self.fate == "living" else f"{self.name} is {self.fate}."

    def card(self) -> Card:
        facts = [("Style", str(self.style)), ("Karma", str(self.karma)), ("Chance", str(self.chance))]
        facts.append(("Peril", f"{self.peril} of {FAILURES_BEFORE_A_DEATH_CHECK}"))
        facts += [("Levels to take", str(self.levels_due))] * bool(self.levels_due)
        return Card(self.name, self.sheet.specialty if self.fate == "living" else self.fate.capitalize(), facts)


class State(GameState[Adventurer, Rules]):
    title: Annotated[str, Settable()] = ""
    pitch: str = ""
    scene: str = ""
    scene_id: Id | None = None
    faced: list[int] = []
    result: Literal["won", "lost"] | None = None
    scenes: dict[Id, Scene] = {}
    npcs: dict[Id, Npc] = {}

    @property
    def whereabouts(self) -> str:
        return "Between chapters" if self.result else self.scene or self.title

    @property
    def ending(self) -> Literal["won", "lost"] | None:
        return self.result

    @property
    def mode(self) -> str:
        return f"{mode_name(self.rules.mode)} mode: {deadliness(self.rules.mode, self.rules.threshold)}"

    def living(self) -> list[Adventurer]:
        return [each for each in self.characters.values() if not each.unable]

    def begin_chapter(self, play: Play[Any], title: str, pitch: str) -> None:
        if self.result:
            self.scenes = {id: scene for id, scene in self.scenes.items() if scene.hidden}
        self.title, self.pitch, self.scene, self.scene_id, self.result = title, pitch, "", None, None
        for each in self.characters.values():
            each.chance, each.peril, each.last = MOST_CHANCE, 0, None
        play.open_act(title, pitch)

    def sections(self) -> list[Section]:
        return [
            Section("Chapter", [Card(self.title or "None yet", self.mode)]),
            Section("Scenes", [scene.card() for scene in self.scenes.values()]),
            Section("People", [npc.card() for npc in self.npcs.values()]),
        ]

    def shelves(self) -> list[dict[Id, Any]]:
        return [self.scenes, self.npcs, self.handouts]

    def load_adventure(self, play: Play[Any], adventure: Chapter) -> None:
        if self.result or self.title != adventure.title:
            self.begin_chapter(play, adventure.title, adventure.pitch)
        self.pitch = adventure.pitch
        for scene in adventure.scenes:
            shelve(play, self.scenes, scene)
        for npc in adventure.npcs:
            shelve(play, self.npcs, npc)

    def as_adventure(self) -> Chapter:
        scenes = [scene.as_planned() for scene in self.scenes.values()]
        npcs = [npc.as_planned() for npc in self.npcs.values()]
        return Chapter(title=self.title or "Untitled", pitch=self.pitch, scenes=scenes, npcs=npcs)
