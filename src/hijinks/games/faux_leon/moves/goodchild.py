"""Running the mission."""

from typing import Annotated

from pydantic import Field

from hijinks.engine import (
    Answer,
    Move,
    Named,
    Play,
    View,
    Who,
)
from hijinks.engine.pickers import SceneName
from hijinks.engine.prepared import open_scene
from hijinks.games.faux_leon import mission
from hijinks.games.faux_leon.agents import LIVES
from hijinks.games.faux_leon.moves.acting import Hunt
from hijinks.games.faux_leon.state import State


class Launch(Move[State]):
    """Start the mission. A player is drawn to be Goodchild, and everyone else sends in their first agent.

    There are three acts, of 2d6 scenes each. When an agent dies, their player becomes Goodchild as the scene ends. The
    mission is won by loyal agents who finish the last scene, and lost when none is left.
    """

    label = "Start the mission"
    topic = "The mission"
    who = Who.GM_OR_OWNER
    rules = ["FLN-01", "FLN-16", "FLN-17", "FLN-27", "FLN-29"]
    between_actions = True

    stay: bool = Field(False, title="Keep the present Goodchild", description="In place of drawing one")

    @classmethod
    def why_not(cls, view: View[State]) -> str | None:
        if view.state.running:
            return "The mission is under way."
        is_ready = any(agent.status != "dead" for seat in view.players for agent in view.state.lives_of(seat.id))
        return None if is_ready else "Someone besides Goodchild needs an agent first."

    def apply(self, play: Play[State]) -> None:
        state = play.state
        lives = {seat: sum(agent.status != "dead" for agent in state.lives_of(seat)) for seat in mission.people(play)}
        candidates = [seat for seat in lives if sum(lives.values()) > lives[seat]]
        state.running, state.result, state.acts, state.played, state.secondary_goals = True, None, [], 0, []
        play.open_act(state.title or "A new mission", state.pitch)
        for seat, count in lives.items():
            if count != LIVES:
                play.detail(f"Advice: {play.room.seats[seat].name} has {count} of their {LIVES} agents.")
        mission.seat_goodchild(
            play, state.gm if self.stay or not candidates else mission.drawn(play, candidates), first=True
        )
        state.fill_the_field(play)
        mission.open_act(play)


class Brief(Answer[State, mission.Orders]):
    """As the first Goodchild, set the goal and the place. As a later one, add a goal and change the setting."""

    label = "Give the orders"
    topic = "The mission"
    rules = ["FLN-16", "FLN-28"]

    goal: str = ""
    place: Annotated[str, Named()] = ""

    def answer(self, play: Play[State], question: mission.Orders) -> None:
        state = play.state
        state.place = self.place or state.place
        if question.first:
            state.goal = self.goal or state.goal
        else:
            state.secondary_goals += [self.goal] * bool(self.goal)
        goal = (
            f"The goal: {state.goal or 'survive'}." if question.first else f"A new goal: {self.goal}." * bool(self.goal)
        )
        place = f"The place: {state.place}." * bool(self.place or (question.first and state.place))
        play.tell(f"{goal} {place}".strip() or "The orders stand.")


class Running(Move[State]):
    topic = "The mission"
    who = Who.GM
    between_actions = True

    @classmethod
    def why_not(cls, view: View[State]) -> str | None:
        return "Open a scene first." if view.state.scene is None else None


class OpenScene(Running):
    """Open the next scene. Give it a name if you like, or the name of one that you prepared."""

    verb = "scene"
    label = "Open the next scene"
    rules = ["FLN-17", "FLN-24"]

    name: SceneName = ""

    @classmethod
    def why_not(cls, view: View[State]) -> str | None:
        return (
            "Start the mission first."
            if not view.state.running
            else None
            if view.state.scene is None
            else "End this scene first."
        )

    def apply(self, play: Play[State]) -> None:
        state, name = play.state, self.name or f"Scene {play.state.played + 1}"
        state.close(*state.open(mission.Orders))
        scene = open_scene(play, state.scenes, name)
        state.scene = scene.name if scene else name
        for agent in state.in_field():
            agent.quarry, agent.searched, agent.struck = None, False, False
            if agent.turned and state.loyal():
                text = f"{agent.name}, which former comrade do you target?"
                play.ask(Hunt(text=text, character=agent.id, seat=state.gm if agent.forfeited else None))


def is_deserted(view: View[State]) -> bool:
    """The field is empty only because its players have left, which must not lose the mission."""
    living = [agent for agent in view.state.characters.values() if agent.status != "dead"]
    is_manned = any(agent.is_active and (agent.forfeited or view.is_claimed(agent)) for agent in living)
    return bool(living) and not (is_manned or view.state.deaths)


class EndScene(Running):
    """End the scene. If an agent has died in it, their player becomes Goodchild."""

    label = "End the scene"
    rules = ["FLN-18", "FLN-27"]

    @classmethod
    def why_not(cls, view: View[State]) -> str | None:
        deserted = "No agent is in the field. Have a player claim one."
        return super().why_not(view) or (deserted if is_deserted(view) else None)

    def apply(self, play: Play[State]) -> None:
        mission.end_scene(play)
