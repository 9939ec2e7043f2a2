"""Dice, pools and sources of faces. Knows no game."""

from hijinks.dice.die import LADDER, Die, Mark, RolledDie, describe, step
from hijinks.dice.faces import read_faces
from hijinks.dice.odds import Odds
from hijinks.dice.pool import parse_pool
from hijinks.dice.sources import DiceSource, LoadedDice, RandomDice, throw

__all__ = [
    "LADDER",
    "DiceSource",
    "Die",
    "LoadedDice",
    "Mark",
    "Odds",
    "RandomDice",
    "RolledDie",
    "describe",
    "parse_pool",
    "read_faces",
    "step",
    "throw",
]
