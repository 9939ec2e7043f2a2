"""The steps of a Timed Sequence, as people type them: `Find the safe; Open it (d8 d6)`."""

from hijinks.dice import Die
from hijinks.engine import Model
from hijinks.errors import Refusal
from hijinks.games.leverage.adventure import MOST_STEPS
from hijinks.games.leverage.pools import plain_dice


class Step(Model):
    name: str
    dice: list[Die]
    stakes: int | None = None


def read_steps(typed: list[str], usual: list[Die]) -> list[Step]:
    steps = []
    for text in filter(None, map(str.strip, typed)):
        name, _, own = text.removesuffix(")").rpartition("(")
        has_dice = text.endswith(")") and name and own.lstrip("0123456789")[:1] in ("d", "D") and own[-1].isdigit()
        steps.append(Step(name=name.strip(), dice=plain_dice(own)) if has_dice else Step(name=text, dice=usual))
    if not 0 < len(steps) <= MOST_STEPS:
        raise Refusal(f"Give from 1 to {MOST_STEPS} steps, with semicolons between.")
    return steps
