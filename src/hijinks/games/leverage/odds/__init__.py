"""Exact odds for Leverage."""

from hijinks.games.leverage.odds.questions import contest, roll, timed

__all__ = ["roll", "contest", "timed"]
