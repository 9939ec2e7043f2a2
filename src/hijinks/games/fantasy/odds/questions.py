"""The fantasy hack's own questions, as they are typed."""

from typing import Annotated

from hijinks.dice import Odds
from hijinks.dice.pool import read_sizes
from hijinks.errors import Refusal
from hijinks.games.fantasy.odds.fights import wins_fight
from hijinks.games.fantasy.odds.stress import bolsters
from hijinks.games.leverage.odds.questions import LEFT_OUT, OpposingPool, Pool
from hijinks.games.leverage.odds.side import Side


def fight(pool: Pool, *, vs: OpposingPool) -> Odds:
    """Does the side that opens a fight take the other down?

    Example: "d10 d8 d6" --vs "2d8 d6"
    """
    note = (
        "Both start unstressed, take turns to open, and never give in or spend points. Each adds to one Stress of the "
        f"other's, and rolls its die against them. {LEFT_OUT}"
    )
    return Odds({"win": wins_fight(read_sizes(pool), read_sizes(vs))}, note)


def bolster(pool: Pool, *, stress: Annotated[str, "The size of the Stress, like d8"]) -> Odds:
    """Does bolstering ease an ally's Stress?

    Example: "d10 d8" --stress d8
    """
    size, *others = read_sizes(str(stress))
    if others:
        raise Refusal("A Stress is one die, like d8.")
    return Odds({"success": bolsters(Side(read_sizes(pool)), size)}, LEFT_OUT)
