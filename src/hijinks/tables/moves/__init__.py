"""The moves that every table has, whatever its game."""

from typing import Any

from hijinks.engine import Move
from hijinks.tables.moves.free_rolls import RevealRoll, Roll, SecretRoll
from hijinks.tables.moves.gm_role import HandGm
from hijinks.tables.moves.safety import Allow, Avoid, Erase, Pause, Resume
from hijinks.tables.moves.seating import Away, Back, Dice, RemoveSeat, Rename
from hijinks.tables.moves.talk import Note, Say, Whisper
from hijinks.tables.moves.undo import Undo

TABLE_MOVES: list[type[Move[Any]]] = [
    Say,
    Whisper,
    Note,
    Roll,
    SecretRoll,
    RevealRoll,
    Undo,
    Dice,
    Away,
    Back,
    Rename,
    RemoveSeat,
    HandGm,
    Pause,
    Resume,
    Avoid,
    Allow,
    Erase,
]
