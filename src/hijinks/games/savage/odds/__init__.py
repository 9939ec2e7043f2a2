"""Exact odds for trait rolls and heists."""

from hijinks.games.savage.odds.questions import heist, roll

__all__ = ["roll", "heist"]
