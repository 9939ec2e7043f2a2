"""Between a Job's file and the table."""

from typing import Any, cast, get_args

from hijinks.engine import Play, shelve
from hijinks.engine.words import fold
from hijinks.games.leverage.adventure import Job, PlannedNpc, PlannedScene, PlannedTrait
from hijinks.games.leverage.sheet import Rated
from hijinks.games.leverage.things import Element, Npc, NpcTrait, Scene
lazy from hijinks.games.leverage.state import State


def lay_out(play: Play[State], job: Job) -> None:
    state = play.state
    for planned in job.npcs:
        add_npc(play, planned)
    for each in job.complications:
        shelve(play, state.elements, Element(**dict(each), kind="complication", major=True, hidden=True))
    for scene in job.scenes:
        shelve(play, state.scenes, Scene(**dict(scene), hidden=True))


def add_npc(play: Play[State], planned: PlannedNpc) -> Npc:
    npc = shelve(play, play.state.npcs, play.state.npc_type.model_validate(dict(planned) | {"traits": {}}))
    for trait in planned.traits:
        shelve(play, npc.traits, NpcTrait(**dict(trait)))
    return npc


def npc_called(state: State, name: str) -> Npc | None:
    return next((npc for npc in reversed(state.npcs.values()) if fold(npc.name) == fold(name)), None)


def planned_npc(state: State) -> type[PlannedNpc]:
    return cast(type[PlannedNpc], get_args(state.job_type.model_fields["npcs"].annotation)[0])


def as_job(state: State) -> Job:
    """As it would be before play. What a Scene names is left out if it has since been discarded."""
    npcs = [_as_planned(state, npc) for npc in state.npcs.values()]
    complications = [Rated.of(each) for each in state.elements.values() if each.major]
    names = {fold(each.name) for each in npcs} | {fold(each.name) for each in complications}
    scenes = [_planned_scene(state, scene, names) for scene in state.scenes.values()]
    title = state.title or "Untitled"
    return state.job_type(title=title, pitch=state.pitch, npcs=npcs, complications=complications, scenes=scenes)


def _as_planned(state: State, npc: Npc) -> PlannedNpc:
    traits = [PlannedTrait.of(trait, hidden=trait.starts_hidden) for trait in npc.traits.values()]
    return planned_npc(state).of(npc, traits=traits, hidden=npc.starts_hidden)


def _planned_scene(state: State, scene: Scene, names: set[str]) -> PlannedScene:
    gone: dict[str, Any] = {"against": ""}
    obstacles = [each if npc_called(state, each.against) else each.model_copy(update=gone) for each in scene.obstacles]
    return PlannedScene.of(scene, reveals=[name for name in scene.reveals if fold(name) in names], obstacles=obstacles)


def note_what_is_left_over(state: State) -> None:
    """So that whatever is prepared from now on can be told from it. The Mark is left over even if never met."""
    mark = state.mark
    for npc in state.npcs.values():
        npc.left_over |= npc is mark or not npc.hidden
    for scene in state.scenes.values():
        scene.left_over = True


def clear_away_the_last_job(state: State) -> None:
    """What is still hidden may have been prepared for the next one, so it stays."""
    state.npcs = {id: npc for id, npc in state.npcs.items() if npc.hidden or not npc.left_over}
    state.scenes = {id: scene for id, scene in state.scenes.items() if not scene.played}
