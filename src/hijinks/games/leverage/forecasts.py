"""What each choice in an Action buys, from what one seat knows."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from fractions import Fraction

from hijinks.dice import Die
from hijinks.engine import Chance, Forecast
from hijinks.errors import Refusal
from hijinks.games.leverage.actions.action import Action, Side
from hijinks.games.leverage.actions.basic import Notice
from hijinks.games.leverage.actions.contest import Contest
from hijinks.games.leverage.actions.timed import Timed
from hijinks.games.leverage.adventure import Obstacle
from hijinks.games.leverage.crew import Crewmember
from hijinks.games.leverage.odds import actions, contests
from hijinks.games.leverage.odds.side import Side as Dice
from hijinks.games.leverage.odds.side import Stakes
from hijinks.games.leverage.pools import lasting_pool, pool_of, whole_pool
from hijinks.games.leverage.scoring import margin
from hijinks.games.leverage.state import State
from hijinks.games.leverage.steps import Step, read_steps


def sizes(dice: Sequence[Die]) -> tuple[int, ...]:
    return tuple(sorted(die.sides for die in dice))


def usual_pool(character: Crewmember, role: str = "", attribute: str = "") -> tuple[int, ...]:
    return tuple(sorted(map(character.die, character.best_pair(role, attribute))))


def expected(state: State, action: Action, side: Side) -> Dice:
    """What a side will roll again and again if it goes on as it has or, before it has a pool, a plain one."""
    assists, character = sizes(list(side.assists.values())), state.characters.get(side.who)
    if character and side.picked:
        with suppress(Refusal):  # its sheet may have changed since
            pool = lasting_pool(state, action, side)
            return Dice(sizes(pool.dice), assists, pool.included)
    usual = usual_pool(character, action.role, action.attribute) if character else sizes(side.plain)
    if npc := state.npcs.get(side.who):
        usual += tuple(npc.best_traits().values())
    return Dice(sizes(side.pool) or usual, assists)


def next_roll(state: State, action: Action, side: Side, usual: Dice) -> Dice:
    """With what lasts for one roll: a situational die, a weakened one, and helpers' faces."""
    unassisted = side.model_copy(update={"assists": {}}) if side.assists else side
    dice = whole_pool(state, action, unassisted, list(map(Die, usual.dice + usual.assists)))
    return Dice(sizes(dice), included=usual.included, bonus=side.bonus)


def of_starting(state: State, action: Action) -> Forecast:
    """The prospects of whoever starts it, before either side has chosen a pool."""
    mine, theirs = (expected(state, action, side) for side in action.sides)
    if isinstance(action, Contest):
        chance = Chance("Win", contests.wins_opening(mine, theirs))
    else:
        chance = Chance("Hit", actions.beats(mine, theirs).success)
    return Forecast([chance], "With each side's best two traits, as far as you know them, and nothing more.")


def of_pool(state: State, action: Action, picked: list[str], plain: list[Die]) -> Forecast:
    """Should the roller choose these."""
    pool = pool_of(state, action, side := action.roller, picked)
    chosen = side.model_copy(update={"picked": picked, "pool": [*pool.dice, *plain]})
    later = expected(state, action, chosen)
    now = next_roll(state, action, side, later._replace(dice=sizes(chosen.pool), included=pool.included))
    return of_rolling(state, action, now, later)


def of_rolling(state: State, action: Action, now: Dice, later: Dice) -> Forecast:
    """Should the roller roll the one, and the other whenever they roll after that."""
    side = action.roller
    ones = Chance("Complication" if side.is_crew else "Opportunity", now.shows_a_one())
    if isinstance(action, Contest):
        wins_with, totals = _wins_with(state, action, later), now.totals()
        wins = Fraction(sum(ways * wins_with(total) for total, ways in totals), totals.rolls)
        return Forecast([Chance("Win", wins), ones], "If both go on like this, to the end.")
    if side is action.opponent:
        return Forecast([_actor_succeeds(state, action, now), ones])
    is_notice = isinstance(action, Notice)
    if action.stakes is None and not action.opponent.pool:
        return Forecast([] if is_notice else [ones], "The stakes are hidden.")
    hurdles: Mapping[str, Stakes] = action.hurdles() or {"Success": expected(state, action, action.opponent)}
    chances = [Chance(name, actions.beats(now, stakes).success) for name, stakes in hurdles.items()]
    if is_notice:
        chances.append(Chance(ones.label, actions.beats_with_a_one(now, hurdles["Success"])))
    elif action.can_complicate:
        chances.append(ones)
    if isinstance(action, Timed):
        chances.append(Chance("Clean finish", _clean_finish(action, now, later)))
    return Forecast(chances)


def of_total(state: State, action: Action, total: int) -> Forecast:
    """The roller's prospects, should this be its total."""
    if isinstance(action, Contest):
        return Forecast([Chance("Win", _wins_with(state, action, expected(state, action, action.roller))(total))])
    if action.roller is action.opponent:
        return Forecast([_actor_succeeds(state, action, total)])
    if action.stakes is None:
        other = expected(state, action, action.opponent)
        known = [Chance("Success", 1 - actions.beats(other, total - 1).success)] if action.opponent.pool else []
        return Forecast(known, "The stakes are hidden.")
    chances = [Chance(name, Fraction(total > stakes)) for name, stakes in action.hurdles().items()]
    if action.by_five:
        chances.append(Chance(action.by_five, Fraction(margin(total, action.stakes) == "extraordinary")))
    return Forecast(chances)


def _actor_succeeds(state: State, action: Action, stakes: Stakes) -> Chance:
    actor = action.actor
    usual = expected(state, action, actor)
    if actor.pool and not actor.dice:  # picked when they asked to roll
        usual = Dice(sizes(actor.pool), usual.assists, actor.free)
    return Chance(f"{actor.name} succeeds", actions.beats(next_roll(state, action, actor, usual), stakes).success)


def _wins_with(state: State, contest: Contest, mine: Dice) -> Callable[[int], Fraction]:
    """The roller's chance by its total. The other side's answer may have dice that its later rolls will not."""
    side = contest.other(contest.roller)
    other = expected(state, contest, side)
    after = other if contest.stakes is None else other.raised_against()
    answer = next_roll(state, contest, side, after)
    is_as_usual = (sorted(answer.pool), answer.bonus) == (sorted(after.pool), 0)

    def wins_with(total: int) -> Fraction:
        if is_as_usual or (contest.stakes is not None and margin(total, contest.stakes) != "success"):
            return contests.wins_with(total, mine, other, contest.stakes)
        totals = answer.totals()
        return 1 - Fraction(
            sum(ways * contests.wins_with(each, after, mine, total) for each, ways in totals), totals.rolls
        )

    return wins_with


def _clean_finish(race: Timed, now: Dice, later: Dice) -> Fraction:
    stakes, rest = race.stakes or 0, tuple((later, step.stakes or 0) for step in race.steps[race.done + 1 :])
    success, at_once = actions.beats(now, stakes)
    return (
        at_once * actions.endings(rest, race.time).clean
        + (success - at_once) * actions.endings(rest, race.time - 1).clean
        + (1 - success) * actions.endings(((later, stakes), *rest), race.time - 1).clean
    )


def chance_against(character: Crewmember, obstacle: Obstacle, opposition: Stakes) -> Fraction:
    """With one Role and one Attribute: those that the obstacle names, or else the character's best."""
    pool = Dice(usual_pool(character, obstacle.role.capitalize(), obstacle.attribute.capitalize()))
    if obstacle.kind == "contest" and isinstance(opposition, Dice):
        return contests.wins_opening(pool, opposition)
    if obstacle.kind == "timed":
        stakes = (Dice(sizes(step.dice)) if step.dice else opposition for step in read_steps(obstacle.steps, []))
        return actions.endings(tuple((pool, each) for each in stakes), obstacle.time).clean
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
