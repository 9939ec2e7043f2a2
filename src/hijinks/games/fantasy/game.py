"""The fantasy hack: Leverage's moves in other words, with a few replaced and a few more."""

import re
from typing import Any

from hijinks.engine import Game, Move
from hijinks.games.fantasy.moves import advancing, fighting, stress
from hijinks.games.fantasy.sheet import Chapter, HeroSheet
from hijinks.games.fantasy.state import State
from hijinks.games.leverage.game import GAME as LEVERAGE
from hijinks.games.leverage.importers import importers

_WORDS = {"Job": "Chapter", "Fixer": "GM", "Crew": "party", "Mastermind": "Leader", "Mark": "villain"}

_OWN: list[type[Move[Any]]] = [
    *(fighting.Call, fighting.AddNpc, fighting.Assist, stress.GiveIn, stress.Use, advancing.Buy),
    *(fighting.Fight, fighting.Shoot, fighting.Engage, fighting.Disengage),
    *(stress.Impose, stress.StepIn, stress.StandBy, stress.Decide, stress.Bolster, stress.Rest),
]


def _in_our_words(text: str) -> str:
    return re.sub(rf"\b({'|'.join(_WORDS)})", lambda word: _WORDS[word[0]], text)


def _retold(move: type[Move[Any]]) -> type[Move[Any]]:
    told = {"__doc__": _in_our_words(move.__doc__ or ""), "label": _in_our_words(move.label)}
    if all(getattr(move, name) == text for name, text in told.items()):
        return move
    return type(move.__name__, (move,), told | {"verb": move.verb, "__module__": __name__})


GAME = Game(
    name="fantasy",
    title="Fantasy Leverage",
    blurb="Leverage with swords and spells. Fights wear heroes down through Stress, and friends hold each other up.",
    credit="By @atminn, after Leverage and the Smallville RPG (Margaret Weis Productions).",
    adventure_title="Chapter",
    extends=LEVERAGE,
    state=State,
    adventure=Chapter,
    importers=importers(HeroSheet),
    moves=[_retold(move) for move in {move.verb: move for move in (*LEVERAGE.moves, *_OWN)}.values()],
)
