"""What each choice in an Action buys, from what one seat knows."""

from collections.abc import Sequence
from fractions import Fraction

from hijinks.dice import Die
from hijinks.engine import Chance, Forecast
from hijinks.games.leverage.actions.action import Action, Side
from hijinks.games.leverage.actions.contest import Contest
from hijinks.games.leverage.actions.timed import Step, Timed
from hijinks.games.leverage.adventure import Obstacle
from hijinks.games.leverage.crew import Crewmember
from hijinks.games.leverage.odds import actions, contests
from hijinks.games.leverage.odds.side import Side as Dice
from hijinks.games.leverage.odds.side import Stakes
from hijinks.games.leverage.pools import whole_pool
from hijinks.games.leverage.state import State


def sizes(dice: Sequence[Die]) -> tuple[int, ...]:
    return tuple(sorted(die.sides for die in dice))


def usual_pool(character: Crewmember, role: str = "", attribute: str = "") -> tuple[int, ...]:
    return tuple(sorted(map(character.die, character.best_pair(role, attribute))))


def expected(state: State, action: Action, side: Side) -> Dice:
    """What a side will roll if it goes on as it has: its last pool or, before it has one, a plain one."""
    character = state.characters.get(side.who)
    usual = usual_pool(character, action.role, action.attribute) if character else sizes(side.plain)
    if npc := state.npcs.get(side.who):
        usual += tuple(npc.best_traits().values())
    return Dice(sizes(side.pool) or usual, sizes(list(side.assists.values())))


def of_rolling(
    state: State, action: Action, chosen: list[Die], included: int = 0, whole: Sequence[Die] = ()
) -> Forecast:
    """`whole` is all that will be rolled, if that is already known."""
    side = action.roller
    pool = Dice(sizes(whole or whole_pool(state, action, side, chosen)), included=included, bonus=side.bonus)
    ones = Chance("Complication" if side.is_crew else "Opportunity", pool.shows_a_one())
    if isinstance(action, Contest):
        later = Dice(sizes(chosen), sizes(list(side.assists.values())))
        other, totals = expected(state, action, action.other(side)), pool.totals()
        wins = sum(ways * contests.wins_with(total, later, other, action.stakes) for total, ways in totals)
        return Forecast([Chance("Win", Fraction(wins, totals.rolls)), ones], "If both go on like this, to the end.")
    if side is action.opponent:
        success = actions.beats(expected(state, action, action.actor), pool).success
        return Forecast([Chance(f"{action.actor.name} succeeds", success), ones])
    if action.stakes is None and not action.opponent.pool:
        return Forecast([ones], "The stakes are hidden.")
    stakes: Stakes = expected(state, action, action.opponent) if action.stakes is None else action.stakes
    chances = [Chance("Success", actions.beats(pool, stakes).success), ones]
    if isinstance(action, Timed):
        steps = tuple((pool, step.stakes or 0) for step in action.steps[action.done + 1 :])
        chances.append(Chance("Clean finish", actions.endings(((pool, stakes), *steps), action.time).clean))
    return Forecast(chances if action.can_complicate and action.kinds != ("basic", "notice") else chances[:1])


def of_total(state: State, action: Action, total: int) -> Forecast:
    """The roller's prospects, should this be its total."""
    side = action.roller
    mine, other = expected(state, action, side), expected(state, action, action.other(side))
    if isinstance(action, Contest):
        return Forecast([Chance("Win", contests.wins_with(total, mine, other, action.stakes))])
    if side is action.opponent:
        return Forecast([Chance(f"{action.actor.name} succeeds", actions.beats(other, total).success)])
    if action.stakes is None:
        known = [Chance("Success", 1 - actions.beats(other, total - 1).success)] if action.opponent.pool else []
        return Forecast(known, "The stakes are hidden.")
    shortcut = [Chance("In no time", Fraction(action.grade(total) > 1))] if isinstance(action, Timed) else []
    return Forecast([Chance("Success", Fraction(total > action.stakes)), *shortcut])


def chance_against(character: Crewmember, obstacle: Obstacle, opposition: Stakes) -> Fraction:
    """With one Role and one Attribute: those that the obstacle names, or else the character's best."""
    pool = Dice(usual_pool(character, obstacle.role.capitalize(), obstacle.attribute.capitalize()))
    if obstacle.kind == "contest" and isinstance(opposition, Dice):
        return contests.wins_opening(pool, opposition)
    if obstacle.kind == "timed":
        return actions.endings(((pool, opposition),) * max(1, len(obstacle.steps)), obstacle.time).clean
    return actions.beats(pool, opposition).success


def of_obstacle(crew: Sequence[Crewmember], obstacle: Obstacle, opposition: Sequence[int] | int) -> Forecast:
    against = opposition if isinstance(opposition, int) else Dice(tuple(sorted(opposition)))
    chances = [Chance(each.name, chance_against(each, obstacle, against)) for each in crew]
    return Forecast(
        chances, f"With {obstacle.role or 'their best Role'} and {obstacle.attribute or 'Attribute'} alone."
    )


def of_steps(character: Crewmember, steps: Sequence[Step], time: int) -> Forecast:
    pool = Dice(usual_pool(character))
    endings = actions.endings(tuple((pool, Dice(sizes(step.dice))) for step in steps), time)
    chances = map(Chance, ("Clean finish", "Must choose", "Caught"), endings, strict=True)
    return Forecast(list(chances), "With their best Role and Attribute alone, and no help.")
