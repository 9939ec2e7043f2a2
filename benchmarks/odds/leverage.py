"""Leverage's questions, and the same in icepool.

icepool works out each pool. Contests and sequences then use memoised recursion over its probabilities, which is many
times faster than running them as chains with its own `map(..., repeat="inf")`.
"""

from collections import Counter
from collections.abc import Callable
from fractions import Fraction
from functools import cache, partial

from icepool import Die, Pool

from benchmarks.odds import Case
from hijinks.dice import describe
from hijinks.games.leverage import odds

Sizes = tuple[int, ...]

THREE, OTHER_THREE = (10, 8, 6), (8, 8, 6)
FIVE, OTHER_FIVE = (10, 8, 8, 6, 4), (12, 8, 6, 6, 6)
EIGHT, OTHER_EIGHT = (12, 10, 10, 8, 8, 6, 6, 4), (12, 12, 10, 8, 8, 8, 6, 6)
SIXTEEN, OTHER_SIXTEEN = tuple(sorted(EIGHT * 2, reverse=True)), tuple(sorted(OTHER_EIGHT * 2, reverse=True))
PAIRS = [(THREE, OTHER_THREE), (FIVE, OTHER_FIVE), (EIGHT, OTHER_EIGHT), (SIXTEEN, OTHER_SIXTEEN)]


@cache
def die(sides: int) -> Die:
    return Die([0, *range(2, sides + 1)])


def pool(sizes: Sizes) -> Pool:
    return Pool({die(sides): count for sides, count in Counter(sizes).items()})


@cache
def total(sizes: Sizes, keep: int = 2) -> Die:
    return pool(sizes).highest(keep).sum()


@cache
def chances(sizes: Sizes) -> dict[int, Fraction]:
    return dict(zip(total(sizes).outcomes(), total(sizes).probabilities(), strict=True))


@cache
def chance_from(sizes: Sizes, lowest: int) -> Fraction:
    return total(sizes).probability(">=", lowest)


@cache
def raises(roller: Sizes, other: Sizes, stakes: int) -> Fraction:
    close = (rolled for rolled in range(stakes + 1, stakes + 5) if rolled in chances(roller))
    later = sum(chances(roller)[rolled] * (1 - raises(other, roller, rolled)) for rolled in close)
    return chance_from(roller, stakes + 5) + later


def contest(opener: Sizes, other: Sizes) -> Fraction:
    return 1 - sum(chance * raises(other, opener, stakes) for stakes, chance in chances(opener).items())


def contest_with_points(opener: Sizes, other: Sizes, points: int) -> Fraction:
    @cache
    def runs(keep: int) -> Die:
        """The total of the best two dice, then of three, and so on."""
        best = pool(opener).highest(keep).expand()
        return best.map(lambda faces: tuple(sum(faces[-count:]) for count in range(2, keep + 1)), star=False)

    def spending(left: int, worth: Callable[[int, int], Fraction]) -> Fraction:
        rolls = runs(min(2 + left, len(opener)))
        worths = {
            (spent, rolled): worth(rolled, left - spent) for spent, rolled in totals_met(len(rolls.outcomes()[0]))
        }
        # Rank the worths once, so that the loop over rolls compares small numbers and not fractions.
        ranked = sorted(set(worths.values()))
        place = {value: index for index, value in enumerate(ranked)}
        ranks = {choice: place[value] for choice, value in worths.items()}
        ways = [0] * len(ranked)
        for run, quantity in rolls.items():
            ways[max(map(ranks.__getitem__, enumerate(run)))] += quantity
        return sum(value * quantity for value, quantity in zip(ranked, ways, strict=True)) / rolls.denominator()

    @cache
    def totals_met(length: int) -> set[tuple[int, int]]:
        return {choice for run in runs(length + 1).outcomes() for choice in enumerate(run)}

    @cache
    def holds(stakes: int, left: int) -> Fraction:
        close = (rolled for rolled in range(stakes + 1, stakes + 5) if rolled in chances(other))
        return (
            1 - chance_from(other, stakes + 1) + sum(chances(other)[rolled] * beats(rolled, left) for rolled in close)
        )

    @cache
    def beats(stakes: int, left: int) -> Fraction:
        def worth(rolled: int, after: int) -> Fraction:
            return holds(rolled, after) if stakes < rolled < stakes + 5 else Fraction(rolled > stakes)

        return spending(left, worth)

    return spending(points, holds)


def escapes(sizes: Sizes, steps: tuple[int, ...], time: int) -> Fraction:
    @cache
    def clean(step: int, left: int) -> Fraction:
        if step == len(steps) or not left:
            return Fraction(left > 0)
        success, at_once = chance_from(sizes, steps[step] + 1), chance_from(sizes, steps[step] + 5)
        onward = at_once * clean(step + 1, left) + (success - at_once) * clean(step + 1, left - 1)
        return onward + (1 - success) * clean(step, left - 1)

    return clean(0, time)


def case(question: Callable, outcome: str, theirs: Callable[[], Fraction], sizes: Sizes, **options: object) -> Case:
    """Named as it is typed."""
    typed = describe(sizes)
    name = " ".join(
        [question.__name__, typed, *(f"--{key.replace('_', '-')} {value}" for key, value in options.items())]
    )
    return name, lambda: question(typed, **options).outcomes[outcome], theirs


def _beats(sizes: Sizes, stakes: int, keep: int = 2) -> Fraction:
    return total(sizes, keep).probability(">", stakes)


def _beats_pool(sizes: Sizes, other: Sizes) -> Fraction:
    return (total(sizes) > total(other)).probability(True)


STEPS = (7, 9, 6, 12)
CASES: list[Case] = [
    *(case(odds.roll, "success", partial(_beats, mine, 11), mine, beat=11) for mine, _ in PAIRS),
    *(case(odds.roll, "success", partial(_beats_pool, mine, other), mine, vs=describe(other)) for mine, other in PAIRS),
    *(case(odds.roll, "success", partial(_beats, mine, 20, 4), mine, beat=20, include=2) for mine in (FIVE, SIXTEEN)),
    *(case(odds.contest, "win", partial(contest, mine, other), mine, vs=describe(other)) for mine, other in PAIRS),
    *(
        case(
            odds.contest,
            "win",
            partial(contest_with_points, mine, other, points),
            mine,
            vs=describe(other),
            plot_points=points,
        )
        for mine, other in PAIRS[:3]
        for points in (1, 3)
    ),
    *(
        case(odds.timed, "clean", partial(escapes, mine, STEPS, 6), mine, stakes=" ".join(map(str, STEPS)), time=6)
        for mine in (THREE, SIXTEEN)
    ),
]
