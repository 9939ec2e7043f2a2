"""Leverage's questions, as they are typed."""

from typing import Annotated

from hijinks.dice import Odds
from hijinks.dice.odds import check_range, read_numbers
from hijinks.dice.pool import read_sizes
from hijinks.errors import Refusal
from hijinks.games.leverage.odds.actions import beats, endings
from hijinks.games.leverage.odds.contests import wins_opening
from hijinks.games.leverage.odds.plot_points import wins_spending
from hijinks.games.leverage.odds.side import Side, Stakes
from hijinks.games.leverage.scoring import COUNTED_DICE

HIGHEST_STAKES = 999
MOST_INCLUDED = 20
MOST_PLOT_POINTS = 20
MOST_BOUGHT_IN_ONE_ROLL = 6
MOST_STEPS = 50
MOST_TIME = 100

LEFT_OUT = "Default rules. Dice made by 1s during the action, and points earned during it, are left out."

Pool = Annotated[str, "The dice, like d10 d8 d6"]
OpposingPool = Annotated[str, "The other side's dice"]


def roll(
    pool: Pool,
    *,
    beat: Annotated[int | None, "The stakes, if they are known"] = None,
    vs: Annotated[str | None, "The dice that will set the stakes, if they are not"] = None,
    include: Annotated[int, "How many further dice count in the total"] = 0,
) -> Odds:
    """Does a roll beat the stakes?

    Example: "d10 d8 d6" --beat 9
    """
    side = Side(read_sizes(pool), included=check_range(include, "include", 0, MOST_INCLUDED))
    success, extraordinary = beats(side, _stakes(beat, vs))
    return Odds({"success": success, "extraordinary": extraordinary, "complication": side.shows_a_one()}, LEFT_OUT)


def contest(
    pool: Pool,
    *,
    vs: OpposingPool,
    plot_points: Annotated[int, "How many the first pool may spend, in all, on including dice"] = 0,
) -> Odds:
    """Does the side that sets the stakes win a contest?

    Example: "d10 d8 d6" --vs "2d8 d6" --plot-points 1
    """
    opener, other = Side(read_sizes(pool)), Side(read_sizes(vs))
    if not check_range(plot_points, "plot points", 0, MOST_PLOT_POINTS):
        return Odds({"win": wins_opening(opener, other)}, f"Nobody gives in. {LEFT_OUT}")
    if min(plot_points, len(opener.dice) - COUNTED_DICE) > MOST_BOUGHT_IN_ONE_ROLL:
        most = MOST_BOUGHT_IN_ONE_ROLL
        raise Refusal(
            f"That is too large to work out: with over {COUNTED_DICE + most} dice, give at most {most} points."
        )
    note = f"Nobody gives in, and the points are spent as well as they can be. {LEFT_OUT}"
    return Odds({"win": wins_spending(opener, other, plot_points)}, note)


def timed(
    pool: Pool,
    *,
    stakes: Annotated[str, "The stakes of each step, like 7 9 6"],
    time: Annotated[int, "How many Actions there are"],
) -> Odds:
    """How does a Timed Sequence end?

    Example: "d10 d8" --stakes "7 9 6" --time 4
    """
    side = Side(read_sizes(pool))
    steps = tuple([(side, step) for step in read_numbers(stakes, "stakes", 0, HIGHEST_STAKES, MOST_STEPS)])
    clean, choice, caught = endings(steps, check_range(time, "time", 1, MOST_TIME))
    return Odds({"clean": clean, "choice": choice, "caught": caught}, f"Nobody buys time. {LEFT_OUT}")


def _stakes(beat: int | None, vs: str | None) -> Stakes:
    if beat is not None and vs is None:
        return check_range(beat, "the stakes", 0, HIGHEST_STAKES)
    if vs is not None and beat is None:
        return Side(read_sizes(vs))
    raise Refusal("Give either the stakes to beat, or the dice that will set them (vs), and not both.")
