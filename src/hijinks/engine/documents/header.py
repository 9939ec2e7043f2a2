"""The two keys with which a file says what it is. Both may be left out."""

import re
from typing import Any

from hijinks.engine.documents.syntax import Pair
from hijinks.engine.words import fold
from hijinks.errors import Fault, Faults

FORMAT = 1


def header(game: str) -> dict[str, Any]:
    return {"game": game, "format": FORMAT}


def without_header(pairs: list[Pair], game: str) -> list[Pair]:
    """A newer format or another game is the only fault worth telling, since all the others follow from it."""
    rest = []
    for pair in pairs:
        key, said = fold(pair.key[:80]), str(pair.value or "").strip()[:40]
        if key == "format" and said:
            _check_format(said)
        elif key == "game" and said and game and fold(said) != fold(game):
            raise Faults([Fault("game", f"This is for the game “{said}”, not for “{game}”.")])
        elif key not in ("format", "game", "schema"):
            rest.append(pair)
    return rest


def _check_format(said: str) -> None:
    if not (number := re.fullmatch(r"[vV]?([0-9]+)(\.0)?", said)):
        raise Faults([Fault("format", f"“{said}” is not a format. Write {FORMAT}, or leave this line out.")])
    if int(number[1]) > FORMAT:
        newer = f"This file is in format {number[1]}, and this Hijinks reads up to format {FORMAT}. Upgrade Hijinks."
        raise Faults([Fault("format", newer)])
