"""The questions that can be asked away from a table."""

import re
from typing import Annotated

from hijinks.dice import Odds
from hijinks.dice.odds import check_range
from hijinks.dice.pool import read_sizes
from hijinks.errors import Refusal
from hijinks.games.savage.odds.degrees import chances
from hijinks.games.savage.odds.heists import with_common_bennies
from hijinks.games.savage.scoring import CRITICAL, RAISED, SUCCESS, Attempt, usual_target

LARGEST_MODIFIER = 30
MOST_STEPS = 12
MOST_TOKENS = 30
MOST_BENNIES = 20

_SPACED_SIGN = re.compile(r" ?([+-]) ?(?=\d+(?![\dd]))", re.IGNORECASE)
_LONE_BONUS = re.compile(r"(?<!\d)\+\d+(?![\dd])", re.IGNORECASE)
_WORD = re.compile(r"[^\s,+]+(?:\+\d+(?![\dd]))?", re.IGNORECASE)
_WITH_BONUS = re.compile(r"(\d*d\d+)([+-]\d{1,3})", re.IGNORECASE)

Modifier = Annotated[int, "Added to every roll, such as -2"]


def _attempts(text: str, modifier: int) -> list[Attempt]:
    """A pool whose dice may carry flat bonuses: `d8 d12+1 d4-2`."""
    attempts: list[Attempt] = []
    if _LONE_BONUS.search(text := _SPACED_SIGN.sub(r"\1", " ".join(text.split()))):
        raise Refusal("A bonus goes straight after its die, as in d8+2.")
    for word in _WORD.findall(text):
        if not word.isalpha():
            match = _WITH_BONUS.fullmatch(word)
            added = check_range(
                modifier + int(match[2] if match else 0), "the modifier", -LARGEST_MODIFIER, LARGEST_MODIFIER
            )
            attempts += [Attempt(sides, added) for sides in read_sizes(match[1] if match else word)]
    if not attempts:
        raise Refusal("There is no trait die there. Write one like d8, or d12+1.")
    return attempts


def roll(
    trait: Annotated[str, "The trait die, such as d8 or d12+1"],
    *,
    modifier: Modifier = 0,
    extra: Annotated[bool, "An Extra rolls, with no Wild Die"] = False,
) -> Odds:
    """Does a Wild Card's trait roll succeed, and with a raise?

    Example: d8 --modifier=-2
    """
    attempt, *more = _attempts(trait, modifier)
    if more:
        raise Refusal("Give one trait die, such as d8. The Wild Die is added for you.")
    found = chances(attempt._replace(wild=not extra))
    outcomes = {"success": found[SUCCESS] + found[RAISED], "raise": found[RAISED], "critical_failure": found[CRITICAL]}
    return Odds(outcomes, "One roll, with no Bennies. Success includes raises.")


def heist(
    leads: Annotated[str, "Each lead's trait die, in the order of the steps"],
    *,
    modifier: Modifier = 0,
    tokens: Annotated[int | None, "Task Tokens needed; one and a half a step unless given"] = None,
    bennies: Annotated[int, "Bennies held in common, for new rolls"] = 0,
) -> Odds:
    """Does the crew earn enough Task Tokens to pull off a heist?

    Example: "d8 d6 d10 d8" --modifier=-2 --tokens 6 --bennies 3
    """
    attempts = _attempts(leads, modifier)
    steps = check_range(len(attempts), "the number of steps", 1, MOST_STEPS)
    target = check_range(usual_target(steps) if tokens is None else tokens, "the tokens needed", 1, MOST_TOKENS)
    chance = with_common_bennies(attempts, target, check_range(bennies, "Bennies", 0, MOST_BENNIES))
    note = "No Support, Flashbacks or Action Cards. Bennies are spent as well as they can be, and none are earned."
    return Odds({"success": chance}, note)
