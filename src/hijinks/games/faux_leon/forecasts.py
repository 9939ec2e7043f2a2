"""The chances of a clash."""

from fractions import Fraction
from math import prod

from hijinks.engine import Chance, Forecast
from hijinks.games.faux_leon import odds, outcomes, scoring
from hijinks.games.faux_leon.clashes import pool_of
from hijinks.games.faux_leon.obstacles import ESCAPE_RATING, TRAP_DICE, Obstacle
from hijinks.games.faux_leon.sheet import ACROBATICS, COMBAT, RELATIONS
from hijinks.games.faux_leon.state import Clash, Hand, State


def of(state: State, clash: Clash, hand: Hand) -> Forecast:
    """For one agent's hand. It takes everyone to roll at once, and another agent to use no Risk."""
    agent, pool = state.characters[hand.who], pool_of(state, clash, hand)
    costs = [cost for _, cost in outcomes.costs(state, clash, hand)]
    success = odds.at_least(costs[0], pool)
    attackers = (each for each in clash.hands if each is not hand and each.targets == [agent.id])
    unbeaten = Fraction(
        prod(1 - odds.at_least(_to_beat(state, clash, hand, each), pool_of(state, clash, each)) for each in attackers)
    )
    on_failure = (
        Fraction(1) if hand.risk or clash.escape else _trap_kills(state, hand, state.obstacles.get(hand.targets[0]))
    )
    lives = (1 - (1 - success) * on_failure) * (unbeaten if clash.ability in COMBAT else 1)
    chances = [Chance("Success", success), Chance("Death", 1 - lives)]
    chances += [Chance("All fall", odds.at_least(sum(costs), pool))] * (len(costs) > 1)
    chances += [Chance("Turned", 1 - unbeaten)] * (clash.ability == RELATIONS)
    return Forecast(chances, "As if both rolled at once." if clash.ordered else "")


def _to_beat(state: State, clash: Clash, victim: Hand, attacker: Hand) -> int:
    rating = state.characters[victim.who].rating(clash.ability)
    return scoring.needed(rating, state.rules.ties_succeed) if attacker.who in state.characters else rating


def _trap_kills(state: State, hand: Hand, obstacle: Obstacle | None) -> Fraction:
    agent = state.characters[hand.who]
    if obstacle and obstacle.kind == "trap":
        return 1 - odds.at_least(
            scoring.needed(ESCAPE_RATING + obstacle.rise, state.rules.ties_succeed), agent.rating(ACROBATICS)
        )
    if obstacle and obstacle.kind == "advanced-trap":
        return odds.at_least(agent.rating(obstacle.strikes), TRAP_DICE + obstacle.rise)
    return Fraction(0)


def against(state: State, obstacle: Obstacle) -> Forecast:
    """Each agent's chance of defeating it, or one of its troopers, with their best ability and no gear."""
    agents = state.loyal() or list(state.characters.values())[:12]
    needs = {ability: scoring.needed(rating, state.rules.ties_succeed) for ability, rating in obstacle.ratings.items()}
    chances = [
        Chance(each.name, max(odds.at_least(n, each.rating(ability)) for ability, n in needs.items()))
        for each in agents
    ]
    return Forecast(chances, "With their best ability, and no gear or Risk.")
