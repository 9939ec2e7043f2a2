"""A table of Faux Leon."""

from typing import Annotated, Any, Literal

from hijinks.dice import RolledDie
from hijinks.engine import Card, GameState, Id, Model, Play, Section, Settable, shelve
from hijinks.games.faux_leon.agents import Agent
from hijinks.games.faux_leon.house_rules import Rules
from hijinks.games.faux_leon.obstacles import ACTS, Design, Mission, Obstacle, Scene


class Hand(Model):
    """One roller in a clash: an agent or an obstacle."""

    who: Id
    targets: list[Id]
    ready: bool = True
    device: str = ""
    risk: bool = False
    initiative: int | None = None
    dice: list[RolledDie] | None = None
    done: bool = False
    failed: bool = False


class Clash(Model):
    ability: str
    hands: list[Hand]
    ordered: bool = False
    escape: int | None = None
    """The rating to reach, if it is the roll to escape a sprung trap."""


class State(GameState[Agent, Rules]):
    title: Annotated[str, Settable()] = ""
    pitch: str = ""
    goal: Annotated[str, Settable()] = ""
    place: Annotated[str, Settable()] = ""
    secondary_goals: list[str] = []
    running: bool = False
    result: Literal["won", "lost"] | None = None
    acts: Annotated[list[int], Settable(1, 24)] = []
    """The number of scenes in each act that has opened."""
    played: int = 0
    """The scenes of this act that are over."""
    scene: str | None = None
    obstacles: dict[Id, Obstacle] = {}
    clash: Clash | None = None
    deaths: list[tuple[int, Id]] = []
    """In this scene: when, and who."""
    waves: int = 0
    designs: dict[Id, Design] = {}
    scenes: dict[Id, Scene] = {}

    @property
    def act(self) -> str:
        return ACTS[max(len(self.acts), 1) - 1]

    @property
    def rise(self) -> int:
        return self.rules.rise * ACTS.index(self.act)

    @property
    def whereabouts(self) -> str:
        if not self.running:
            return "The mission is over" if self.result else self.title
        return f"{self.act} · {self.scene}" if self.scene else self.act

    @property
    def ending(self) -> Literal["won", "lost"] | None:
        return self.result

    def in_field(self) -> list[Agent]:
        return [agent for agent in self.characters.values() if agent.is_active]

    def loyal(self) -> list[Agent]:
        return [agent for agent in self.in_field() if not agent.turned]

    def lives_of(self, seat: Id) -> list[Agent]:
        return [agent for agent in self.characters.values() if agent.seat == seat]

    def in_the_way(self, agent: Agent) -> list[Obstacle]:
        return [each for each in self.obstacles.values() if each.left and agent.id not in each.passed]

    def name_of(self, id: Id) -> str:
        return (self.characters.get(id) or self.obstacles[id]).name

    def fill_the_field(self, play: Play[Any]) -> None:
        """Each player runs one agent, and Goodchild none. One whose agent has just died waits for the scene to end."""
        waiting = {self.characters[id].seat for _, id in self.deaths if id in self.characters}
        fielded: set[Id | None] = set()
        for agent in self.in_field():
            if not agent.forfeited:
                if agent.seat in (self.gm, *fielded) or not (self.running and play.is_claimed(agent)):
                    agent.status = "reserve"
                fielded.add(agent.seat)
        for seat in play.players if self.running else []:
            following = next((agent for agent in self.lives_of(seat.id) if agent.status == "reserve"), None)
            if following and seat.id not in fielded | waiting:
                following.status = "active"
                play.tell(f"{following.name} enters the field.")

    def sections(self) -> list[Section]:
        facts = [("Place", self.place), *(("Also", goal) for goal in self.secondary_goals)]
        facts += [("Scene", f"{self.played + 1} of {self.acts[-1]}")] if self.running and self.acts else []
        return [
            Section("Mission", [Card(self.title or "None yet", self.goal, [fact for fact in facts if fact[1]])]),
            Section("In the way", [obstacle.card() for obstacle in self.obstacles.values()]),
            Section(
                "Prepared",
                [*(each.card() for each in self.designs.values()), *(each.card() for each in self.scenes.values())],
            ),
        ]

    def shelves(self) -> list[dict[Id, Any]]:
        return [self.designs, self.scenes, self.handouts]

    def cancel_action(self, play: Play[Any]) -> None:
        super().cancel_action(play)
        self.clash = None
        if self.running and not self.acts:
            self.acts = [1]

    def arrived(self, play: Play[Any], character: Agent) -> None:
        self.corrected(play)

    def claim(self, play: Play[Any], character: Agent, seat: Id | None) -> None:
        cell, former = character.sheet.cell, character.seat
        for agent in self.characters.values():
            if agent is character or (cell and agent.sheet.cell == cell and agent.seat == former):
                agent.seat = seat
        self.corrected(play)

    def leaving(self, play: Play[Any], character: Agent) -> None:
        self.deaths = [death for death in self.deaths if death[1] != character.id]

    def corrected(self, play: Play[Any]) -> None:
        self.deaths = [(when, id) for when, id in self.deaths if self.characters[id].status == "dead"]
        if not self.clash:
            self.fill_the_field(play)

    def load_adventure(self, play: Play[Any], adventure: Mission) -> None:
        if not self.running:
            self.title, self.pitch, self.result = adventure.title, adventure.pitch, None
            self.goal, self.place = adventure.goal, adventure.place
        for design in adventure.obstacles:
            shelve(play, self.designs, design)
        for scene in adventure.scenes:
            shelve(play, self.scenes, scene)

    def as_adventure(self) -> Mission:
        designs = [each.as_planned() for each in self.designs.values()]
        scenes = [each.as_planned() for each in self.scenes.values()]
        return Mission(
            title=self.title or "Untitled",
            pitch=self.pitch,
            goal=self.goal,
            place=self.place,
            obstacles=designs,
            scenes=scenes,
        )
