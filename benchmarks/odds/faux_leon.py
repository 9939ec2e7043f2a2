"""Pools and fights with soldiers, and the same in icepool."""

from fractions import Fraction
from functools import cache, partial

from icepool import Die

from benchmarks.odds import Case
from hijinks.games.faux_leon import odds


@cache
def hits(dice: int) -> Die:
    return dice @ Die({0: 2, 1: 1})


def survives(rating: int, troopers: int) -> Fraction:
    shots = dict(zip(hits(rating).outcomes(), hits(rating).probabilities(), strict=True))

    @cache
    def against(left: int) -> Fraction:
        if left <= 0:
            return Fraction(1)
        unhurt = hits(left).probability("<", rating)
        onward = sum(chance * against(left - felled) for felled, chance in shots.items() if felled)
        return unhurt * onward / (1 - unhurt * shots[0])

    return against(troopers)


def check_case(dice: int) -> Case:
    return (
        f"check {dice} --rating 2",
        lambda: odds.check(dice, rating=2).outcomes["success"],
        lambda: hits(dice).probability(">=", 2),
    )


def soldiers_case(rating: int, troopers: int) -> Case:
    return (
        f"soldiers {rating} --troopers {troopers}",
        lambda: odds.soldiers(rating, troopers=troopers).outcomes["survive"],
        partial(survives, rating, troopers),
    )


CASES: list[Case] = [*map(check_case, (3, 8, 16)), soldiers_case(4, 7), soldiers_case(6, 12)]
