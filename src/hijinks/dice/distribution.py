"""Exact distributions of totals, counted in whole numbers."""

from collections.abc import Iterator, Sequence
from itertools import accumulate
from math import comb, prod


class Distribution:
    """`ways[total]` of the `rolls` equally likely rolls make that total."""

    __slots__ = ("_up_to", "rolls", "ways")

    def __init__(self, ways: Sequence[int]) -> None:
        self.ways = ways
        self._up_to = list(accumulate(ways))
        self.rolls = self._up_to[-1]

    @classmethod
    def certain(cls, total: int) -> Distribution:
        return cls([0] * total + [1])

    @property
    def highest(self) -> int:
        return len(self.ways) - 1

    def __iter__(self) -> Iterator[tuple[int, int]]:
        """Each total that can come up, and its ways."""
        return ((total, ways) for total, ways in enumerate(self.ways) if ways)

    def __add__(self, other: Distribution) -> Distribution:
        sums = [0] * (self.highest + other.highest + 1)
        for total, ways in other:
            for place, own in enumerate(self.ways, total):
                sums[place] += own * ways
        return Distribution(sums)

    def ways_above(self, total: int) -> int:
        if total < 0:
            return self.rolls
        return self.rolls - self._up_to[total] if total < len(self._up_to) else 0


def best_of(sizes: Sequence[int], keep: int) -> Distribution:
    """The sum of the highest `keep` faces of a pool in which 1s are worth nothing.

    `sums[n]` counts the ways to have kept n dice, by their sum. It is a polynomial packed into one integer, `width`
    bits to a term, so that adding a face to every sum is one shift.
    """
    width = prod(sizes).bit_length()
    sums = [1] + [0] * keep
    for face, kept, showing, ways in _keepings(sizes, keep):
        sums[kept + showing] += sums[kept] * ways << showing * face * width
    packed, mask = sum(sums), (1 << width) - 1
    return Distribution([packed >> place & mask for place in range(0, packed.bit_length(), width)])


def best_faces(sizes: Sequence[int], keep: int) -> list[tuple[tuple[int, ...], int]]:
    """Each way that the highest `keep` faces can read, best first and leaving out 1s, with how many rolls make it."""
    faces: list[list[tuple[tuple[int, ...], int]]] = [[((), 1)], *([] for _ in range(keep))]
    for face, kept, showing, ways in _keepings(sizes, keep):
        more = (face,) * showing
        faces[kept + showing] += [(higher + more, earlier * ways) for higher, earlier in faces[kept]]
    return [*readings for readings in faces]


def _keepings(sizes: Sequence[int], keep: int) -> Iterator[tuple[int, int, int, int]]:
    """Going down to 2: a face, how many higher dice are kept, how many more it adds, and the ways that it can.

    Dice that can show a face, and have shown nothing higher, are interchangeable, so only their number matters. A step
    that fills the last place also counts every way that the rest can fall; rolls that never fill it end in 1s.
    """
    too_small = sorted(sizes)
    able = 0
    for face in range(too_small[-1], 1, -1):
        while too_small and too_small[-1] == face:
            too_small.pop()
            able += 1
        for kept in range(keep - 1, -1, -1):
            if (free := able - kept) > 0:
                filling = face**free - (face - 1) ** free
                for showing in range(1, keep - kept):
                    if ways := comb(free, showing):
                        filling -= ways * (face - 1) ** (free - showing)
                        yield face, kept, showing, ways
                if filling:
                    yield face, kept, keep - kept, filling * prod(too_small)
