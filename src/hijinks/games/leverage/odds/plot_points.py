"""A contest in which the opener spends Plot Points on including dice, as well as they can be spent (LEV-17).

A roll matters only through its run of totals: the best two dice, then with the third, and so on. Rolls whose runs begin
alike share a branch of one tree, and a branch is left as soon as its total wins outright.
"""

from collections import defaultdict
from collections.abc import Sequence
from fractions import Fraction
from math import prod

from hijinks.dice.distribution import best_faces
from hijinks.games.leverage.odds.contests import raising, whole_for
from hijinks.games.leverage.odds.side import Side
from hijinks.games.leverage.scoring import COUNTED_DICE, EXTRAORDINARY_MARGIN


class _Branch:
    """The rolls whose totals agree this far: how many they are, and those with another die, by their next total."""

    __slots__ = ("onward", "rolls")

    def __init__(self) -> None:
        self.rolls = 0
        self.onward: defaultdict[int, _Branch] = defaultdict(_Branch)


def wins_spending(opener: Side, other: Side, points: int) -> Fraction:
    """The chance of the side that is about to set the stakes, with so many points for the whole contest."""
    theirs, tree = other.totals(), _tree(opener.pool, points)
    whole = whole_for(tree.rolls, theirs.rolls, min(sum(opener.pool), theirs.highest))
    # By the points left and the stakes: how often the opener wins having made them, and loses if it must beat them.
    wins = [[whole] * (theirs.highest + 1) for _ in range(points + 1)]
    loses = [[whole] * (theirs.highest + 1) for _ in range(points + 1)]
    for stakes in range(theirs.highest, -1, -1):
        worths: list[list[int]] = []
        for left in range(points + 1):
            wins[left][stakes] -= raising(theirs, stakes, loses[left], whole)
            worths.insert(0, [0] * (stakes + 1) + wins[left][stakes + 1 : stakes + EXTRAORDINARY_MARGIN])
            if theirs.ways[stakes]:
                loses[left][stakes] -= _best(tree, worths, 0, whole) // tree.rolls
    return Fraction(_best(tree, wins[::-1], 0, whole), whole * tree.rolls)


def _tree(pool: Sequence[int], points: int) -> _Branch:
    root = _Branch()
    for faces, rolls in best_faces(pool, COUNTED_DICE + points):
        total = sum(faces[:COUNTED_DICE])
        branch = root.onward[total]
        branch.rolls += rolls
        for face in faces[COUNTED_DICE:]:
            total += face
            branch = branch.onward[total]
            branch.rolls += rolls
    root.rolls = prod(pool)
    return root


def _best(branch: _Branch, worths: list[list[int]], in_hand: int, whole: int) -> int:
    """The wins of a branch's rolls, each stopping at its best total.

    `worths` has a list for each further total that can be afforded, of what each total would be worth; one past its end
    wins outright. `in_hand` is the worth of stopping earlier.
    """
    worth, *later = worths
    wins = outright = 0
    stopping = branch.rolls
    for total, onward in branch.onward.items():
        stopping -= onward.rolls
        if total >= len(worth):
            outright += onward.rolls
        elif later and onward.onward:
            wins += _best(onward, later, max(in_hand, worth[total]), whole)
        elif worth[total] > in_hand:
            wins += onward.rolls * worth[total]
        else:
            stopping += onward.rolls
    return wins + outright * whole + stopping * in_hand
