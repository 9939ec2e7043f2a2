"""The game moves that every game has. A game replaces one by listing a move with the same verb."""

from typing import Any

from hijinks.engine.move import Move
from hijinks.engine.moves.characters import AddCharacter, Claim, EditCharacter, HandCharacter, Release, RemoveCharacter
from hijinks.engine.moves.preparation import HouseRule, LoadAdventure
from hijinks.engine.moves.real_dice import Faces
from hijinks.engine.moves.rulings import Cancel, Narrate, Set, Waive
from hijinks.engine.moves.secrets import Discard, Hide, Reveal, Tick, WriteSecret

COMMON_MOVES: list[type[Move[Any]]] = [
    Faces,
    Narrate,
    Claim,
    Release,
    HandCharacter,
    AddCharacter,
    EditCharacter,
    RemoveCharacter,
    Set,
    Waive,
    Cancel,
    HouseRule,
    LoadAdventure,
    WriteSecret,
    Reveal,
    Hide,
    Discard,
    Tick,
]
