"""A sensible Goodchild and agents, for rehearsals and empty seats."""

from fractions import Fraction
from random import Random

from hijinks.engine import Command, Question, View
from hijinks.games.botting import answer, claim_one, own_questions
from hijinks.games.faux_leon import clashes, dealing, mission, odds, scoring
from hijinks.games.faux_leon.agents import LIVES, Agent
from hijinks.games.faux_leon.moves import acting, gear, goodchild
from hijinks.games.faux_leon.obstacles import PALETTE, Obstacle
from hijinks.games.faux_leon.sheet import ACROBATICS, COMBAT, FIRE, MELEE
from hijinks.games.faux_leon.state import State

ASSUMES = [
    "Goodchild deals one obstacle a scene, at random from those prepared or else from the list, and gives no rewards.",
    "Goodchild opens no prepared scene, always allows another try, and moves on after eight tries at an obstacle.",
    "The agent with the best chance acts, with their best device. They take a Risk only to escape a sprung trap.",
    "Nobody lends dice. A turned agent attacks once in a scene. Admirers and holdouts are used at the first chance.",
]

MOST_TRIES = 8


def players_needed(view: View[State]) -> int:
    """Goodchild has agents too."""
    return max(-(-len(view.state.characters) // LIVES) - 1, 1)


def choose(view: View[State], rng: Random) -> Command | None:
    state = view.state
    for question in own_questions(view):
        return _reply(view, question)
    if state.busy or state.result:
        return None
    if not state.running and (command := _take_agents(view)):
        return command
    mine = [
        agent
        for agent in state.in_field()
        if (view.is_gm if agent.forfeited else view.runner(agent).id == view.seat.id)
    ]
    for agent in mine if state.scene is not None else []:
        if command := _act(view, agent):
            return command
    return _run_the_mission(view, rng) if view.is_gm else claim_one(view)


def _take_agents(view: View[State]) -> Command | None:
    share = min(LIVES, -(-len(view.state.characters) // (len(view.players) + 1)))
    free = [agent for agent in view.state.characters.values() if not view.is_claimed(agent)]
    is_turn = not view.is_gm or all(view.state.lives_of(seat.id) for seat in view.players)
    return (
        Command("claim", {"character": free[0].id}) if free and is_turn and len(view.own_characters()) < share else None
    )


def _reply(view: View[State], question: Question) -> Command:
    state = view.state
    if isinstance(question, clashes.Threatened) and state.clash:
        devices = state.characters[question.character].working(state.clash.ability)
        return answer(question, "defend", risk=bool(state.clash.escape), device=devices[0].name if devices else "")
    verbs: dict[type[Question], str] = {mission.Orders: "brief", dealing.Stuck: "retry", acting.Hunt: "stalk"}
    return answer(question, verbs[type(question)])


def _best_way(state: State, agent: Agent, obstacle: Obstacle) -> tuple[Fraction, str]:
    ways = []
    for ability, rating in obstacle.ratings.items():
        devices = agent.working(ability)
        if (devices or ability != FIRE) and not (obstacle.kind == "soldiers" and ability == ACROBATICS):
            pool = agent.pool(ability, devices[0].dice if devices else 0)
            unhurt = (
                1 - odds.at_least(agent.rating(ability), rating * obstacle.left) if obstacle.stock.fights_back else 1
            )
            ways.append((odds.at_least(scoring.needed(rating, state.rules.ties_succeed), pool) * unhurt, ability))
    return max(ways, default=(Fraction(0), ""))


def _next_to_act(state: State) -> tuple[Agent, Obstacle, str] | None:
    for obstacle in state.obstacles.values():
        facing = [agent for agent in state.loyal() if agent.id not in obstacle.passed]
        if obstacle.left and facing and not obstacle.stuck and obstacle.tries < MOST_TRIES:
            ways = [_best_way(state, agent, obstacle) for agent in facing]
            if ability := max(ways)[1]:
                return facing[ways.index(max(ways))], obstacle, ability
    return None


def _act(view: View[State], agent: Agent) -> Command | None:
    state, who = view.state, {"character": agent.id}
    if agent.turned:
        weapon = max(COMBAT, key=agent.rating) if agent.working(FIRE) else MELEE
        is_ready = agent.quarry in [each.id for each in state.loyal()] and not agent.struck
        return Command("act", who | {"ability": weapon}) if is_ready else None
    if not ((turn := _next_to_act(state)) and turn[0].id == agent.id):
        return None
    _, obstacle, ability = turn
    if agent.admirers:
        return Command("send-admirer", who | {"obstacle": obstacle.id})
    if obstacle.stock.fights_back and not gear.why_no_holdout(view, agent):
        return Command("holdout", who)
    devices = agent.working(ability)
    return Command(
        "act", {**who, "ability": ability, "targets": [obstacle.id], "device": devices[0].name if devices else ""}
    )


def _run_the_mission(view: View[State], rng: Random) -> Command | None:
    state = view.state
    if not state.running:
        return None if goodchild.Launch.why_not(view) else Command("launch")
    if state.scene is None:
        return Command("scene")
    if not state.obstacles and state.loyal():
        return Command(
            "deal", {"obstacle": rng.choice(list(state.designs) or [kind for kind in PALETTE if PALETTE[kind].ratings])}
        )
    return None if _next_to_act(state) or goodchild.is_deserted(view) else Command("end-scene")
