"""What faces are worth. Play calls these, and the odds are tested against them."""

from collections.abc import Iterable

SIDES = 6
LOWEST_SUCCESS = 5
STYLE_FOR_AN_XP = 10


def successes(faces: Iterable[int]) -> int:
    return sum(face >= LOWEST_SUCCESS for face in faces)


def needed(rating: int, ties_succeed: bool = True) -> int:
    """The successes that an agent needs to defeat a target (FLN-02)."""
    return rating + (not ties_succeed)


def felled(rolled: int, costs: Iterable[int]) -> tuple[int, int]:
    """How many targets fall, in order, and the successes left with no target (FLN-03, FLN-08)."""
    fallen = 0
    for cost in costs:
        if rolled < cost:
            return fallen, 0
        fallen, rolled = fallen + 1, rolled - cost
    return fallen, rolled


def pool_size(rating: int, penalty: int, added: int, risk: bool) -> int:
    """Nothing, if lending has emptied the ability. A Risk doubles gear and help too (FLN-07, FLN-09)."""
    return (rating - penalty + added) * (2 if risk else 1) if rating > penalty else 0
