"""The chances of a clash."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import accumulate, pairwise
from math import prod
from typing import NamedTuple

from hijinks.engine import Chance, Forecast, Id
from hijinks.games.faux_leon import odds, outcomes, scoring
from hijinks.games.faux_leon.clashes import order_pool, pool_of
from hijinks.games.faux_leon.obstacles import ESCAPE_RATING, TRAP_DICE, Obstacle
from hijinks.games.faux_leon.sheet import ACROBATICS, COMBAT, RELATIONS
from hijinks.games.faux_leon.state import Clash, Hand, State


def of(state: State, clash: Clash, hand: Hand) -> Forecast:
    """For one agent's hand. It takes another agent to use no Risk."""
    targets, pool = outcomes.costs(state, clash, hand), pool_of(state, clash, hand)
    reaches = [odds.at_least(cost, pool) for cost in accumulate((cost for _, cost in targets), initial=0)]
    attackers = [each for each in clash.hands if each is not hand and hand.who in each.targets]
    # By the number of targets that fall: its chance, and each attacker's chance of defeating the agent after that.
    fellings = [
        (reach - further, [_defeats(state, clash, hand, each, targets[:count]) for each in attackers])
        for count, (reach, further) in enumerate(pairwise([*reaches, Fraction(0)]))
    ]
    threats, can_kill = fellings[0][1], clash.ability in COMBAT
    obstacle = state.obstacles.get(hand.targets[0])
    fatal_failure = Fraction(1) if hand.risk or clash.escape else _trap_kills(state, hand, obstacle, attackers)
    acts = lives = unbeaten = Fraction(0)
    for order, timings in _orders(state, clash, hand, attackers):
        acts += order * prod(1 - each.sooner * threat for each, threat in zip(timings, threats, strict=True))
        for count, (felling, weakened) in enumerate(fellings):
            stands = prod(map(_Timing.spares, timings, threats, weakened, strict=True))
            unbeaten += order * felling * stands
            lives += order * felling * (stands if can_kill else 1) * (1 if count else 1 - fatal_failure)
    acts = acts if can_kill else Fraction(1)
    chances = [Chance("Success", acts * reaches[1]), Chance("Death", 1 - lives)]
    chances += [Chance("All fall", acts * reaches[-1])] * (len(targets) > 1)
    chances += [Chance("Turned", 1 - unbeaten)] * (clash.ability == RELATIONS)
    is_one_of_many = any(each.targets[1:] for each in attackers)
    return Forecast(chances, "If no other target strikes first." * is_one_of_many)


class _Timing(NamedTuple):
    """The chances that an attacker acts before the agent, and after. Otherwise they act at once."""

    sooner: Fraction = Fraction(0)
    later: Fraction = Fraction(0)

    def spares(self, threat: Fraction, weakened: Fraction) -> Fraction:
        return 1 - (1 - self.later) * threat - self.later * weakened


def _orders(state: State, clash: Clash, hand: Hand, attackers: list[Hand]) -> Iterator[tuple[Fraction, list[_Timing]]]:
    """For each result of the agent's roll for order, its chance and when each attacker then acts."""
    if not clash.ordered:
        yield Fraction(1), [_Timing()] * len(attackers)
        return
    pools = [order_pool(state, each) for each in attackers]
    for own, chance in enumerate(odds.spread(order_pool(state, hand))):
        yield chance, [_Timing(odds.at_least(own + 1, dice), 1 - odds.at_least(own, dice)) for dice in pools]


def _defeats(state: State, clash: Clash, victim: Hand, attacker: Hand, fallen: list[tuple[Id, int]]) -> Fraction:
    """An attacker's chance, once these targets are down. The dead and the won over do no harm; the outdone may."""
    if clash.ability == RELATIONS and _are_comrades(state, victim, attacker):
        return Fraction(0)  # to be outdone by one changes nothing
    lost, obstacle = sum(id == attacker.who for id, _ in fallen), state.obstacles.get(attacker.who)
    if lost >= obstacle.left if obstacle else lost and clash.ability in (*COMBAT, RELATIONS):
        return Fraction(0)
    return odds.at_least(_to_beat(state, clash, victim, attacker), pool_of(state, clash, attacker, lost))


def _are_comrades(state: State, victim: Hand, attacker: Hand) -> bool:
    agent = state.characters.get(attacker.who)
    return state.characters[victim.who].turned == (agent.turned if agent else True)


def _to_beat(state: State, clash: Clash, victim: Hand, attacker: Hand) -> int:
    if attacker.who not in state.characters:
        return state.characters[victim.who].rating(clash.ability)
    targets, costs = zip(*outcomes.costs(state, clash, attacker), strict=True)
    return int(sum(costs[: targets.index(victim.who) + 1]))


def _trap_kills(state: State, hand: Hand, obstacle: Obstacle | None, attackers: list[Hand]) -> Fraction:
    agent = state.characters[hand.who]
    if obstacle and obstacle.kind == "trap":
        return 1 - odds.at_least(
            scoring.needed(ESCAPE_RATING + obstacle.rise, state.rules.ties_succeed), agent.rating(ACROBATICS)
        )
    if obstacle and obstacle.kind == "advanced-trap":
        opening = 0 if attackers else agent.opening
        return odds.at_least(agent.rating(obstacle.strikes), TRAP_DICE + obstacle.rise + opening)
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
