"""The course of a Job: its acts, its Scenes, and its end."""

from collections.abc import Iterator
from typing import Annotated, Literal

from pydantic import Field

from hijinks.dice import Die
from hijinks.engine import Choice, Forecast, Id, Move, Pick, Play, Prose, Suggest, View, Who
from hijinks.engine.prepared import scene_named
from hijinks.engine.words import fold
from hijinks.games.leverage import forecasts
from hijinks.games.leverage.actions import basic, contest, timed
from hijinks.games.leverage.actions.action import Action
from hijinks.games.leverage.adventure import Obstacle
from hijinks.games.leverage.moves import choices
from hijinks.games.leverage.preparation import meant_by, note_what_is_left_over, npc_called
from hijinks.games.leverage.sheet import FinishedJob
from hijinks.games.leverage.state import ACTS, BRIEFING, Act, State
from hijinks.games.leverage.steps import read_steps
from hijinks.games.leverage.things import Unnamed

PLANNING_SECONDS = 20 * 60


class Running(Move[State]):
    topic = "The story"
    who = Who.GM
    between_actions = True
    rules = ["LEV-08"]

    @classmethod
    def why_not(cls, view: View[State]) -> str | None:
        return None if view.state.act else f"Begin a {view.game.adventure_title} first."


class Begin(Running):
    """Begin a Job, with its Pitch. Each of the Crew starts with 1 Plot Point.

    What the last Job brought into play is cleared away. Whatever you have kept hidden stays.
    """

    label = "Begin a Job"
    rules = ["LEV-08", "LEV-11"]

    title: str
    pitch: Prose = ""

    @classmethod
    def why_not(cls, view: View[State]) -> str | None:
        return f"Finish “{view.state.title}” first." if view.state.act else None

    def apply(self, play: Play[State]) -> None:
        play.state.begin_job(play, self.title, self.pitch)


def enter(play: Play[State], act: Act) -> None:
    state = play.state
    state.end_scene()
    state.act, state.planning_until = act, play.now + PLANNING_SECONDS if act == "planning" else None
    play.tell(act.capitalize(), kind="scene" if act in BRIEFING else "act")


class NextAct(Running):
    """Go on to the next part of the Job.

    The Briefing has a Pitch, a Presentation and Planning, for which a timer suggests 20 minutes. Then come the
    Challenge, the Twist and the Resolution, which are played in Scenes.
    """

    verb = "next"
    label = "Next act"

    @classmethod
    def why_not(cls, view: View[State]) -> str | None:
        return "This is the last act." if view.state.act == ACTS[-1] else super().why_not(view)

    def apply(self, play: Play[State]) -> None:
        enter(play, ACTS[ACTS.index(play.state.act) + 1])


def _scenes_to_come(view: View[State]) -> Iterator[Choice]:
    return (Choice(scene.name, scene.act.capitalize()) for scene in view.state.scenes_to_come)


class OpenScene(Running):
    """Open a Scene: one that you prepared, or a new one.

    The last Scene's Assets go, and whoever was taken down in it is back. A prepared Scene moves the Job on to its act,
    and brings in the NPCs and Complications that it lists.
    """

    verb = "scene"
    label = "Open a Scene"

    name: Annotated[str, Suggest(_scenes_to_come)]

    def apply(self, play: Play[State]) -> None:
        state = play.state
        played = (each for each in state.scenes.values() if each.played)
        scene = scene_named(play, [*state.scenes_to_come, *played], self.name)
        act = max(state.act or ACTS[0], scene.act if scene else "challenge", key=ACTS.index)
        if act != state.act:
            enter(play, act)
        state.end_scene()
        state.scene = scene.name if scene else self.name
        play.tell(state.scene, kind="scene")
        if scene:
            scene.played, state.scene_id = True, scene.id
            for name in scene.reveals:
                for thing in (*meant_by(name, state.npcs, scene.id), *meant_by(name, state.elements, scene.id)):
                    thing.reveal(play)


class EndScene(Running):
    """End the Scene. Its Assets go, and whoever was taken down is back."""

    label = "End the Scene"
    rules = ["LEV-08", "LEV-12"]

    @classmethod
    def why_not(cls, view: View[State]) -> str | None:
        return None if view.state.scene else "No Scene is open."

    def apply(self, play: Play[State]) -> None:
        play.detail(f"“{play.state.scene}” ends.")
        play.state.end_scene()


def _obstacles(view: View[State]) -> Iterator[Choice]:
    scene = view.state.scenes.get(view.state.scene_id or "")
    for index, obstacle in enumerate(scene.obstacles if scene else []):
        foe = npc_called(view.state, obstacle.against) if obstacle.kind == "contest" else None
        yield Choice(
            f"#{index + 1}", obstacle.name, obstacle.kind, refusal=choices.why_busy(view, foe) if foe else None
        )


def opposition_of(state: State, obstacle: Obstacle) -> list[int]:
    npc = npc_called(state, obstacle.against)
    return [*obstacle.dice, *npc.best_traits().values()] if npc else obstacle.dice


class Face(Move[State]):
    """Have a character face one of the obstacles that you prepared for this Scene."""

    label = "Face an obstacle"
    topic = "Actions"
    who = Who.GM

    obstacle: Annotated[str, Pick(_obstacles)] = Field(title="Prepared obstacle")
    character: choices.FreeCharacter

    def apply(self, play: Play[State]) -> None:
        scene, index = play.state.scenes[play.state.scene_id or ""], int(self.obstacle[1:]) - 1
        obstacle = scene.obstacles[index]
        scene.faced = sorted({*scene.faced, index})
        action = _action_for(play, obstacle, self.character)
        roles = play.state.job_type.sheet_type().role_names
        action.role = next((role for role in roles if fold(role) == fold(obstacle.role)), "")
        action.attribute = obstacle.attribute.capitalize()
        action.start(play)

    def forecast(self, view: View[State]) -> Forecast:
        obstacle = view.state.scenes[view.state.scene_id or ""].obstacles[int(self.obstacle[1:]) - 1]
        character = view.state.characters[self.character]
        return forecasts.of_obstacle([character], obstacle, opposition_of(view.state, obstacle))


def _action_for(play: Play[State], obstacle: Obstacle, character: Id) -> Action:
    npc = npc_called(play.state, obstacle.against)
    opponent = choices.side_for(play, npc.id) if npc and obstacle.kind == "contest" else choices.fixer(play)
    sides = [choices.side_for(play, character), opponent]
    if obstacle.kind == "timed":
        steps = read_steps(obstacle.steps, list(map(Die, opposition_of(play.state, obstacle))))
        return timed.Timed(goal=obstacle.name, sides=sides, steps=steps, time=obstacle.time)
    opponent.picked = list(npc.best_traits()) if npc else []
    opponent.plain = list(map(Die, obstacle.dice or ([] if opponent.picked else [6, 6])))
    if obstacle.kind == "notice":
        return basic.Notice(goal=obstacle.name, sides=sides, by_the_fixer=True)
    return (contest.Contest if obstacle.kind == "contest" else basic.Basic)(goal=obstacle.name, sides=sides)


class Finish(Running):
    """End the Job, and record it on every sheet.

    Plot Points do not carry over, and all that lasted a Scene or a Job is cleared. Finished Jobs can then be crossed
    off to buy advances.
    """

    label = "End the Job"
    rules = ["LEV-36", "LEV-11", "LEV-06"]

    result: Literal["won", "lost"] = "won"

    def apply(self, play: Play[State]) -> None:
        state = play.state
        state.end_scene()
        state.close(*state.open(Unnamed))
        note_what_is_left_over(state)
        state.act, state.planning_until, state.wrap_up, state.result = None, None, None, self.result
        state.elements = {id: each for id, each in state.elements.items() if each.hidden}
        for character in state.characters.values():
            character.plot_points, character.used, character.shifts = 0, {}, {}
            character.sheet.jobs.append(FinishedJob(title=state.title))
        outcome = "pulled it off" if self.result == "won" else "did not pull it off"
        tone: Literal["good", "bad"] = "good" if self.result == "won" else "bad"
        play.tell(f"“{state.title}” is over, and the {play.game.party_title} {outcome}.", tone=tone)
