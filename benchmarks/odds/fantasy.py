"""The fantasy hack's questions, and the same in icepool."""

from collections import Counter
from fractions import Fraction
from functools import cache, partial

from icepool import Die, Pool

from benchmarks.odds import Case
from benchmarks.odds.leverage import FIVE, PAIRS, THREE, Sizes, case, contest, total
from hijinks.dice import describe
from hijinks.games.fantasy import odds

DOWN = 14


@cache
def _sized_die(sides: int) -> Die:
    """Each face with the die's size in its last two digits, so that the larger die wins a tie."""
    return Die([face * 100 + sides for face in range(1, sides + 1)])


@cache
def _dealt(sizes: Sizes) -> dict[int, Fraction]:
    size = Pool({_sized_die(sides): count for sides, count in Counter(sizes).items()}).highest(1).sum() % 100
    return dict(zip(size.outcomes(), size.probabilities(), strict=True))


@cache
def _stress_after(victor: Sizes, stress: int) -> dict[int, Fraction]:
    after: Counter = Counter()
    for size, chance in _dealt(victor).items():
        after[max(size, stress + 2)] += chance
    return after


def fight(first: Sizes, second: Sizes) -> Fraction:
    @cache
    def wins(mine: int, theirs: int, opens: bool) -> Fraction:
        if DOWN in (mine, theirs):
            return Fraction(theirs == DOWN)
        me, them = ((*dice, stress) if stress else dice for dice, stress in ((first, theirs), (second, mine)))
        chance = contest(me, them) if opens else 1 - contest(them, me)
        won = sum(each * wins(mine, after, not opens) for after, each in _stress_after(me, theirs).items())
        lost = sum(each * wins(after, theirs, not opens) for after, each in _stress_after(them, mine).items())
        return lost + chance * (won - lost)

    return wins(0, 0, True)


def _bolsters(sizes: Sizes, stress: int) -> Fraction:
    return (total(sizes) > total((stress, stress))).probability(True)


CASES: list[Case] = [
    *(case(odds.fight, "win", partial(fight, mine, other), mine, vs=describe(other)) for mine, other in PAIRS),
    *(case(odds.bolster, "success", partial(_bolsters, mine, 8), mine, stress="d8") for mine in (THREE, FIVE)),
]
