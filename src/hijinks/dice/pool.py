"""Pools as players type them: `d10 2d8`, `6 8 10`, `d8+d6`, `D6 Mind D10 Navigation`."""

import re
from collections.abc import Sequence

from hijinks.dice.die import LADDER, Die
from hijinks.errors import Refusal

MOST_DICE = 100

_WORD = re.compile(r"[^\s,+]+")
_DICE = re.compile(r"(?:([0-9]{0,6})d)?([0-9]{1,6})", re.IGNORECASE)
_LOOKS_LIKE_DICE = re.compile(r"-?(\d|d[\d%])", re.IGNORECASE)


def parse_pool(text: str, sizes: Sequence[int] = LADDER) -> list[Die]:
    """The dice in the text. Other words label the dice before them, or after them if a word comes first."""
    runs, gaps = _read(text, sizes)
    labels = gaps[:-1] if gaps[0] else gaps[1:]
    return [Die(sides, " ".join(label)) for run, label in zip(runs, labels, strict=True) for sides in run]


def read_sizes(text: str) -> tuple[int, ...]:
    """The size of each die in the text."""
    return sum(_read(text, LADDER)[0], ())


def _read(text: str, sizes: Sequence[int]) -> tuple[list[tuple[int, ...]], list[list[str]]]:
    """Each run of like dice, and the other words before, between and after them."""
    runs: list[tuple[int, ...]] = []
    dice = 0
    gaps: list[list[str]] = [[]]
    for word in _WORD.findall(text):
        if match := _DICE.fullmatch(word):
            count, sides = int(match[1] or 1), int(match[2])
            if sides not in sizes or not count:
                raise Refusal(f"{word} is not a die in this pool. Use {', '.join(f'd{size}' for size in sizes)}.")
            if (dice := dice + count) > MOST_DICE:
                raise Refusal(f"A pool holds at most {MOST_DICE} dice.")
            runs.append((sides,) * count)
            gaps.append([])
        elif _LOOKS_LIKE_DICE.match(word):
            raise Refusal(f"“{word[:20]}” looks like dice but is not. Write a pool like d10 2d8.")
        else:
            gaps[-1].append(word)
    if not runs:
        raise Refusal("There are no dice in that pool. Write one like d10 2d8.")
    return runs, gaps
