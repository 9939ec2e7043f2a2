"""The odds of free notation, through icepool."""

from fractions import Fraction
from math import ceil, log, prod
from typing import Annotated, Any

lazy import icepool  # it takes a while to load, and only `total` needs it

from hijinks.dice.die import Die
from hijinks.dice.free_roll import Term
from hijinks.dice.notation import parse_notation
from hijinks.dice.odds import Odds
from hijinks.errors import Refusal

__all__ = ["total"]

RAREST_CHAIN = 10_000
"""Aces are followed until a longer chain is at least this unlikely."""
MOST_WORK = 6_000_000


def total(notation: Annotated[str, "Any dice, like 4d6kh3, 2d6+3, d6! or s8-2"]) -> Odds:
    """What do these dice come to?

    Example: 4d6kh3
    """
    parsed = parse_notation(notation)
    if _work(parsed.terms) > MOST_WORK:
        raise Refusal("That is too many dice, or too many sides, to work out in a couple of seconds.")
    totals: Any = sum((_total_of(term) * term.sign for term in parsed.terms), icepool.Die([parsed.modifier]))
    resolved = Fraction(prod(1 - Fraction(1, die.sides ** _depth(die)) for die in parsed.dice if die.aces))
    outcomes = {str(value): resolved * Fraction(ways, totals.denominator()) for value, ways in totals.items() if ways}
    if resolved == 1:
        return Odds(outcomes, f"For {parsed}, whose mean is {float(totals.mean()):.4g}.")
    return Odds(
        outcomes | {"unresolved": 1 - resolved}, f"For {parsed}. Unresolved is the chance of a longer run of aces."
    )


def _depth(die: Die) -> int:
    return ceil(log(RAREST_CHAIN, die.sides)) if die.aces else 1


def _work(terms: tuple[Term, ...]) -> int:
    """Roughly, the steps that icepool takes."""
    spans = [[die.sides * _depth(die) for die in term.dice] for term in terms]
    keeping = sum(
        4 * len(span) ** 2 * (term.keep or 0) * max(span) ** 2 // 10 for term, span in zip(terms, spans, strict=True)
    )
    return sum(map(sum, spans)) ** 2 + keeping


def _total_of(term: Term) -> Any:
    dice: list[Any] = []
    for die in term.dice:
        depth, rests = _depth(die), range(1, die.sides + (not die.aces))
        ways = {aces * die.sides + rest: die.sides ** (depth - 1 - aces) for aces in range(depth) for rest in rests}
        dice.append(icepool.Die(ways))
    if term.reaching is not None:
        return sum(die.map(lambda value: int(value >= term.reaching)) for die in dice)
    if term.keep is None:
        return sum(dice)
    pool = icepool.Pool(dice)
    return (pool.lowest(term.keep) if term.lowest else pool.highest(term.keep)).sum()
