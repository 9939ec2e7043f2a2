"""Exact odds for the fantasy hack."""

from hijinks.games.fantasy.odds.questions import bolster, fight
from hijinks.games.leverage.odds import contest, roll, timed

__all__ = ["fight", "bolster", "roll", "contest", "timed"]
