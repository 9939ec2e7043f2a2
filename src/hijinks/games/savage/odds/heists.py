"""The chance of a heist, worked backwards from its last step, with Bennies spent as well as they can be.

A list of `Worths` holds the chance of winning from each count of Task Tokens, as integers on one scale. Its last
entry is the count that would outlast a Critical Failure at every step, and stands for all higher counts.
"""

from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from math import lcm
from operator import mul
from typing import NamedTuple

from hijinks.games.savage.action_cards import Draw, drawn
from hijinks.games.savage.odds.degrees import Weights, bonus_weights, weights
from hijinks.games.savage.scoring import CRITICAL, Attempt

Worths = Sequence[int]


class PlannedStep(NamedTuple):
    """With no `lead`, nothing is rolled. `bennies` are the lead's, for this step alone."""

    lead: Attempt | None
    support: Attempt | None = None
    draw: Draw = drawn()
    bennies: int = 0


def payoffs(ahead: Worths, tokens: int, fatal: bool = False) -> list[int]:
    """The worth of each degree of a lead's roll, from a Critical Failure up to the first that is sure to win."""
    worths = [ahead[max(tokens - 1, 0)], *(ahead[tokens:] or ahead[-1:])]
    if len(worths) == 2:
        worths.append(ahead[-1])
    if fatal:
        worths[0] = worths[1] = 0
    return worths


def _rolling(chances: Weights, stopping: Sequence[Worths]) -> list[list[int]]:
    """The worth of a roll, by Bennies left and then by the degree already held.

    `stopping` is the worth of keeping each degree, by Bennies left. Each Bennie is one more roll that might be made,
    so it multiplies the scale by the sum of `chances`.
    """
    chances = _lumped(chances, len(stopping[0]))
    ways, rolling = sum(chances), []
    again: list[int] = []
    for keep in stopping:
        best = [keep[0], *map(max, keep[1:], again[1:], strict=True)] if again else keep
        beyond, no_better = chances[0] * keep[0], ways - chances[0]
        again = [0] * len(best)
        for held in range(len(best) - 1, 0, -1):
            again[held] = beyond + no_better * best[held]
            beyond += chances[held] * best[held]
            no_better -= chances[held]
        rolling.append(again)
    return rolling


def _lumped(chances: Weights, length: int) -> Weights:
    return (*chances[: length - 1], sum(chances[length - 1 :]))


def _first_roll(chances: Weights, stopping: Sequence[Worths]) -> list[int]:
    """By Bennies left. Holding nothing yet is as good as holding a failure."""
    if len(stopping) == 1:
        return [sum(map(mul, _lumped(chances, len(stopping[0])), stopping[0], strict=True))]
    return [worths[1] for worths in _rolling(chances, stopping)]


def _on_one_scale(rolls: Sequence[Weights]) -> tuple[list[Weights], int]:
    ways = lcm(*map(sum, rolls))
    factors = [ways // sum(roll) for roll in rolls]
    return [tuple([weight * factor for weight in roll]) for roll, factor in zip(rolls, factors, strict=True)], ways


def with_common_bennies(leads: Sequence[Attempt], target: int, bennies: int) -> Fraction:
    """The chance for unsupported leads who share their Bennies."""
    rolls = [weights(lead, target + len(leads)) for lead in leads]
    rolls, ways = _on_one_scale(rolls) if bennies else (rolls, 1)
    ahead: Sequence[Worths] = [[0] * target + [ways**left] for left in range(bennies + 1)]
    scale = ahead[-1][-1]
    for place in reversed(range(len(rolls))):
        counts = range(len(ahead[0]) + 1 if place else 1)
        by_count = [_first_roll(rolls[place], [payoffs(worths, count) for worths in ahead]) for count in counts]
        ahead = list(zip(*by_count, strict=True))
        scale *= sum(rolls[place])
    return Fraction(ahead[-1][0], scale)


def _with_spare_bennies(worths: Worths, bennies: int, ways: int) -> list[Worths]:
    """Stopping, when Bennies left over are worth nothing later."""
    return [[worth * scale for worth in worths] for scale in (ways**left for left in range(bennies + 1))]


@lru_cache(maxsize=2048)
def _worths(steps: tuple[PlannedStep, ...], target: int) -> tuple[Worths, int]:
    """The worths before the first of these steps, and their scale."""
    if not steps:
        return [0] * target + [1], 1
    step, (ahead, scale) = steps[0], _worths(steps[1:], target)
    if step.lead is None:
        return ahead, scale
    cases = [
        (step.lead.plus(bonus + effect.modifier), effect.fatal, weight * cards)
        for bonus, weight in bonus_weights(step.support)
        for effect, cards in step.draw
    ]
    rolls, ways = _on_one_scale([weights(attempt, len(ahead)) for attempt, _, _ in cases])
    worths = [0] * (len(ahead) + 1)
    for count in range(len(worths)):
        stopping = {
            fatal: _with_spare_bennies(payoffs(ahead, count, fatal), step.bennies, ways)
            for fatal in {effect.fatal for effect, _ in step.draw}
        }
        for roll, (_, fatal, weight) in zip(rolls, cases, strict=True):
            worths[count] += weight * _first_roll(roll, stopping[fatal])[-1]
    return worths, scale * ways ** (step.bennies + 1) * sum(weight for _, _, weight in cases)


def chance_of(steps: tuple[PlannedStep, ...], tokens: int, target: int) -> Fraction:
    """The chance of ending on the target, with so many Task Tokens in hand."""
    worths, scale = _worths(steps, target)
    return Fraction(worths[min(tokens, len(worths) - 1)], scale)


def keep_or_roll_again(
    step: PlannedStep, held: int, later: tuple[PlannedStep, ...], tokens: int, target: int
) -> tuple[Fraction, Fraction]:
    """The heist's chance if a lead keeps the degree held, and if they spend the first of the step's Bennies."""
    assert step.lead
    (effect, _), (ahead, scale) = step.draw[0], _worths(later, target)
    stopping = payoffs(ahead, min(tokens, len(ahead)), effect.fatal)
    place = min(held - CRITICAL, len(stopping) - 1)
    roll = weights(step.lead.plus(effect.modifier), len(ahead))
    again = _rolling(roll, _with_spare_bennies(stopping, step.bennies - 1, sum(roll)))[-1][place]
    return Fraction(stopping[place], scale), Fraction(again, scale * sum(roll) ** step.bennies)
