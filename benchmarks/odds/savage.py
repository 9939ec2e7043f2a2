"""Heists, and the same in icepool: it works out each roll, and memoised recursion spends the Bennies."""

from fractions import Fraction
from functools import cache, partial

from icepool import d
from icepool import map as joint

from benchmarks.odds import Case
from hijinks.games.savage import odds

CRITICAL = -1


@cache
def earnings(sides: int, modifier: int, most: int) -> dict[int, Fraction]:
    """The chance of each number of Task Tokens. Dice ace just far enough to reach `most`, so nothing is cut off."""

    def tokens(size: int):
        rolled = d(size).explode(depth=(4 * most - modifier) // size)
        return rolled.map(lambda total: (min(most, max(0, total + modifier) // 4), total == 1), star=False)

    def better(trait, wild):
        return CRITICAL if trait[1] and wild[1] else max(trait[0], wild[0])

    earned = joint(better, tokens(sides), tokens(6), star=False)
    return dict(zip(earned.outcomes(), earned.probabilities(), strict=True))


def heist(leads: tuple[int, ...], modifier: int, target: int, bennies: int) -> Fraction:
    most = target + len(leads) - 1

    @cache
    def before(step: int, tokens: int, left: int) -> Fraction:
        return Fraction(tokens >= target) if step == len(leads) else rolling(step, tokens, left, 0)

    def rolling(step: int, tokens: int, left: int, held: int) -> Fraction:
        return sum(
            chance * holding(step, tokens, left, earned if earned == CRITICAL else max(held, earned))
            for earned, chance in earnings(leads[step], modifier, most).items()
        )

    @cache
    def holding(step: int, tokens: int, left: int, held: int) -> Fraction:
        kept = before(step + 1, min(max(tokens + held, 0), target + len(leads) - step - 1), left)
        return max(kept, rolling(step, tokens, left - 1, held)) if left and held != CRITICAL and kept < 1 else kept

    return before(0, 0, bennies)


def case(leads: tuple[int, ...], tokens: int, bennies: int) -> Case:
    typed = " ".join(f"d{sides}" for sides in leads)
    return (
        f"heist {typed} --modifier=-2 --tokens {tokens} --bennies {bennies}",
        lambda: odds.heist(typed, modifier=-2, tokens=tokens, bennies=bennies).outcomes["success"],
        partial(heist, leads, -2, tokens, bennies),
    )


CREWS = [((8, 8, 8), 4), ((8, 6, 10, 8), 6), ((8, 6, 10, 8, 12, 4), 9)]
CASES: list[Case] = [case(leads, tokens, bennies) for leads, tokens in CREWS for bennies in (0, 1, 3)]
