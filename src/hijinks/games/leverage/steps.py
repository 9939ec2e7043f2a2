"""The steps of a Timed Sequence, as people type them: `Find the safe; Open it (d8 d6)`."""

import re

from hijinks.dice import Die
from hijinks.engine import Model
from hijinks.errors import Refusal
from hijinks.games.leverage.adventure import MOST_STEPS
from hijinks.games.leverage.pools import plain_dice

_WITH_DICE = re.compile(r"(.+)\((\d*d\d[\dd\s,+]*)\)", re.IGNORECASE)


class Step(Model):
    name: str
    dice: list[Die]
    stakes: int | None = None


def read_steps(typed: list[str], usual: list[Die]) -> list[Step]:
    steps = []
    for text in filter(None, map(str.strip, typed)):
        own = _WITH_DICE.fullmatch(text)
        steps.append(Step(name=own[1].strip(), dice=plain_dice(own[2])) if own else Step(name=text, dice=usual))
    if not 0 < len(steps) <= MOST_STEPS:
        raise Refusal(f"Give from 1 to {MOST_STEPS} steps, with semicolons between.")
    return steps
