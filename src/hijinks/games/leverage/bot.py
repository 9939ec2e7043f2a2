"""A sensible Fixer and Crew, for rehearsals and empty seats."""

from fractions import Fraction
from random import Random

from hijinks.engine import Command, Question, View
from hijinks.games.botting import answer, claim_one, own_questions
from hijinks.games.leverage import forecasts
from hijinks.games.leverage.actions import rolling
from hijinks.games.leverage.actions.action import Action, InAction, Turn
from hijinks.games.leverage.actions.contest import Contest
from hijinks.games.leverage.actions.flashbacks import Invited, ShowdownDue
from hijinks.games.leverage.actions.timed import Dilemma
from hijinks.games.leverage.crew import Crewmember
from hijinks.games.leverage.moves import choices
from hijinks.games.leverage.moves.calling import races_to_help
from hijinks.games.leverage.odds import contests
from hijinks.games.leverage.preparation import npc_called
from hijinks.games.leverage.state import Cue, State
from hijinks.games.leverage.things import Scene, Unnamed
from hijinks.games.leverage.traits import Trait, traits_for

ASSUMES = [
    "The GM plays the Scenes in order, and gives each obstacle once to whoever has the best dice for it.",
    "A pool has the suggested Role and Attribute. Half the time each, a Distinction, a Specialty, a free Talent, an "
    "Asset or an Opportunity applies. A character with no Plot Points takes the Distinction as a d4.",
    "The GM adds a Complication half the time, and never pays to include a die.",
    "Players include a die when it adds 15 points or more to their chance, and give in below a 20% chance.",
    "An NPC rolls its best two traits.",
    "The adventure is won in the Wrap-Up: against the Mark or, if there is none, against 2d6.",
]

WORTH_A_POINT = Fraction(15, 100)
HOPELESS = Fraction(1, 5)

_TROUBLES = ("Someone is watching", "Running late", "A loose end", "Too much noise", "A familiar face")
_BREAKS = ("An unguarded door", "A careless word", "A moment's distraction")


def players_needed(view: View[State]) -> int:
    return len(view.state.characters)


def choose(view: View[State], rng: Random) -> Command | None:
    for question in own_questions(view):
        if command := reply(view, question, rng):
            return command
    if view.is_gm:
        return None if view.state.busy else run_the_job(view.state)
    return claim_one(view) or _buy_time(view)


def reply(view: View[State], question: Question, rng: Random) -> Command | None:
    state = view.state
    if isinstance(question, Unnamed):
        names = _TROUBLES if state.elements[question.element].kind == "complication" else _BREAKS
        return answer(question, "name", name=rng.choice(names))
    if isinstance(question, Cue | Invited):
        return _flash_back(view, question)
    if isinstance(question, ShowdownDue):
        free = [each for each in state.characters.values() if not choices.why_busy(view, each)]
        return answer(question, "showdown", character=_best_for(free, state.planner_role).id) if free else None
    if isinstance(question, Dilemma):
        return answer(question, "choose", prize="success")
    if isinstance(question, Turn | rolling.Adjust) and not state.actions[question.action].awaits_faces(state):
        return (_take_turn if isinstance(question, Turn) else _adjust)(
            state, state.actions[question.action], question, rng
        )
    return None


def _flash_back(view: View[State], question: Cue | Invited) -> Command:
    character = view.state.characters[question.character]
    joins, declines = ("remember", "let-it-go") if isinstance(question, Cue) else ("join-in", "sit-out")
    if character.plot_points and (isinstance(question, Cue) or not choices.why_busy(view, character)):
        return answer(question, joins, asset=f"{character.name}'s groundwork")
    return answer(question, declines)


def _take_turn(state: State, action: Action, question: InAction, rng: Random) -> Command:
    side = action.roller
    if isinstance(action, Contest) and action.stakes is not None and side.is_crew and not state.wrap_up:
        mine, theirs = (forecasts.expected(state, action, each) for each in (side, action.other(side)))
        if contests.wins_raising(mine, theirs, action.stakes) < HOPELESS:
            return answer(question, "give-in")
    if side.dice:
        return answer(question, "try")
    return answer(question, "try", traits=_pool(state, action, rng))


def _pool(state: State, action: Action, rng: Random) -> list[str]:
    side = action.roller
    groups: dict[str, list[Trait]] = {}
    for trait in traits_for(state, action, side):
        groups.setdefault(trait.group, []).append(trait)
    picked = [trait.value for trait in groups.get("Stress", [])[:1]]
    if not side.is_crew:
        if side.plain:
            return []
        complications = [trait.value for trait in groups.get("Complication", [])[-1:] if rng.random() < 0.5]
        still_there = [trait.value for group in groups.values() for trait in group if trait.value in side.picked]
        return [*picked, *still_there, *complications]
    character = state.characters[side.who]
    role, attribute = character.best_pair(action.needs_role or action.role, action.attribute)
    groups["Distinction"] = [
        each for each in groups.get("Distinction", []) if each.hinders != bool(character.plot_points)
    ]
    groups["Talent"] = [each for each in groups.get("Talent", []) if _is_free(each, role, action)]
    for group in ("Distinction", "Specialty", "Talent", "Asset", "Opportunity"):
        if groups.get(group) and rng.random() < 0.5:
            picked.append(rng.choice(groups[group]).value)
    return [role, attribute, *picked]


def _is_free(trait: Trait, role: str, action: Action) -> bool:
    talent = trait.talent
    assert talent
    return not (trait.refusal or talent.price) and talent.role in ("", role) and talent.action in (None, *action.kinds)


def _adjust(state: State, action: Action, question: InAction, rng: Random) -> Command:
    side = action.roller
    if side.is_crew:
        now = _chance(state, action, side.total)
        _, most = rolling.affordable(state, action)
        if rolling.includable(state, action) and _chance(state, action, most) >= now + WORTH_A_POINT:
            return answer(question, "include")
        if now < HOPELESS and (talents := rolling.second_chances(state, action)):
            return answer(question, "roll-again", talent=talents[0].name)
    return answer(question, "keep")


def _chance(state: State, action: Action, total: int) -> Fraction:
    chances = forecasts.of_total(state, action, total).chances
    return chances[0].value if chances else Fraction(1)


def _buy_time(view: View[State]) -> Command | None:
    for race in (each for each in races_to_help(view) if each.time <= len(each.steps) - each.done):
        for character in view.own_characters():
            if not (choices.why_busy(view, character) or character.id in race.failed_helpers):
                return Command("buy-time", {"helping": race.id, "character": character.id})
    return None


def _best_for(crew: list[Crewmember], role: str, attribute: str = "") -> Crewmember:
    return max(crew, key=lambda each: sum(forecasts.usual_pool(each, role.capitalize(), attribute.capitalize())))


def run_the_job(state: State, *, to_the_finish: bool = False) -> Command | None:
    """With `to_the_finish`, a contest is played again until one side has nobody left."""
    if not (state.act and state.characters):
        return None
    if (scene := state.scenes.get(state.scene_id or "")) and (command := _next_obstacle(state, scene, to_the_finish)):
        return command
    if scene := next(iter(state.scenes_to_come), None):
        return Command("scene", {"name": scene.name})
    able = state.able()
    if able and not (state.wrap_up or state.why_no_flashbacks()):
        caller = min(able, key=lambda each: each.sheet.primary_role != state.planner_role)
        return Command("wrap-up", {"caller": caller.id}) if state.act == "resolution" else Command("next")
    won_the_last = state.last is None or state.last.won == state.last.actor.is_crew
    won = bool(able) if to_the_finish else won_the_last
    return Command("finish", {"result": "won" if won else "lost"})


def _next_obstacle(state: State, scene: Scene, to_the_finish: bool) -> Command | None:
    able = state.able()
    for index, obstacle in enumerate(scene.obstacles):
        foe = npc_called(state, obstacle.against) if obstacle.kind == "contest" else None
        if able and (index not in scene.faced or (foe and to_the_finish)) and not (foe and foe.unable):
            character = _best_for(able, obstacle.role, obstacle.attribute)
            return Command("face", {"obstacle": f"#{index + 1}", "character": character.id})
    return None
