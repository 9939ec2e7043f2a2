"""Between a Job's file and the table."""

from typing import Any, cast, get_args

from hijinks.engine import Id, Play, Prepared, shelve
from hijinks.engine.play import made_together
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
    npc.shown_early = not npc.hidden and play.state.result is not None
    for trait in planned.traits:
        shelve(play, npc.traits, NpcTrait(**dict(trait)))
    return npc


def npc_called(state: State, name: str) -> Npc | None:
    return next(iter(meant_by(name, state.npcs, state.scene_id)), None)


def meant_by[Thing: Prepared](name: str, things: dict[Id, Thing], scene: Id | None) -> list[Thing]:
    """Those of that name that came in the Scene's own file or, if none did, the newest."""
    named = [thing for thing in reversed(things.values()) if fold(thing.name) == fold(name)]
    return [thing for thing in named if scene and made_together(thing.id, scene)] or named[:1]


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
    """So that whatever is prepared from now on comes before it."""
    if state.mark and state.mark.hidden:
        state.mark.left_over = True
    for scene in state.scenes.values():
        scene.left_over = True


def clear_away_the_last_job(state: State) -> None:
    """What is still hidden may have been prepared for the next one, so it stays."""
    state.npcs = {id: npc for id, npc in state.npcs.items() if npc.hidden or npc.shown_early}
    for npc in state.npcs.values():
        npc.shown_early = False
    state.scenes = {id: scene for id, scene in state.scenes.items() if not scene.played}
