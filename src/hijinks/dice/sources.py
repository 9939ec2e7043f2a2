"""Where faces come from."""

import random
from collections import deque
from collections.abc import Iterable
from typing import Protocol

from hijinks.dice.die import Die, RolledDie
from hijinks.errors import Refusal

_SECURE = random.SystemRandom()


class DiceSource(Protocol):
    def face(self, sides: int) -> int: ...


class RandomDice:
    """The system's secure generator, or a repeatable one when given a seed."""

    def __init__(self, seed: int | None = None) -> None:
        self._random = _SECURE if seed is None else random.Random(seed)

    def face(self, sides: int) -> int:
        return self._random.randrange(sides) + 1


class LoadedDice:
    """Shows the given faces in order, and after them those of `then`."""

    def __init__(self, faces: Iterable[int] = (), then: DiceSource | None = None) -> None:
        self.faces = deque(faces)
        self._then = then

    def face(self, sides: int) -> int:
        if not self.faces:
            if self._then is None:
                raise Refusal(f"The loaded dice ran out before a d{sides}. Load more faces.")
            return self._then.face(sides)
        if not 1 <= self.faces[0] <= sides:
            raise Refusal(f"The next loaded face is {self.faces[0]}, which a d{sides} cannot show.")
        return self.faces.popleft()


def throw(dice: Iterable[Die], source: DiceSource) -> list[RolledDie]:
    """Roll the dice in order, finishing each one's aces before the next."""
    rolled = []
    for die in dice:
        faces = [source.face(die.sides)]
        while die.rolls_again(faces[-1]):
            faces.append(source.face(die.sides))
        rolled.append(RolledDie(die.sides, tuple(faces), die.label))
    return rolled
