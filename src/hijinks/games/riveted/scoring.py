"""What faces are worth. Play calls these, and the odds are tested against them."""

from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple, get_args

Difficulty = Literal["trivial", "easy", "normal", "tricky", "tough"]
Mode = Literal[
    "adventure",
    "gritty",
    "grim-reaper",
    "ripper",
    "pulp",
    "swashbuckling",
    "safe",
    "storyteller",
    "old-school",
    "freeform",
]

SIDES = 20
DIFFICULTIES: tuple[Difficulty, ...] = get_args(Difficulty)
FAILURES_BEFORE_A_DEATH_CHECK = 3
USUAL_THRESHOLD = 19
DECIDED_BY_PEOPLE = ("storyteller", "old-school", "freeform")


class Throw(NamedTuple):
    """So many d20, of which one is kept."""

    dice: int
    keep: Callable[[Sequence[int]], int]


THROWS: dict[Difficulty, Throw] = {
    "trivial": Throw(3, min),
    "easy": Throw(2, min),
    "normal": Throw(1, min),
    "tricky": Throw(2, max),
    "tough": Throw(3, max),
}
DEATH_CHECKS: dict[Mode, Throw] = {
    "adventure": Throw(2, max),
    "gritty": Throw(1, max),
    "ripper": Throw(2, max),
    "pulp": Throw(2, min),
    "swashbuckling": Throw(3, min),
}


def succeeds(kept: int, trait: int) -> bool:
    return kept <= trait and kept != SIDES


def keeps_chance_point(kept: int, trait: int) -> bool:
    return succeeds(kept, trait) and kept % 2 == 1


def is_fatal(kept: int, mode: Mode, threshold: int = USUAL_THRESHOLD) -> bool:
    """The source gives two modes a threshold of their own."""
    return kept >= {"adventure": 19, "gritty": 20}.get(mode, threshold)


def shifted(difficulty: Difficulty, steps: int) -> Difficulty:
    return DIFFICULTIES[max(0, min(DIFFICULTIES.index(difficulty) + steps, len(DIFFICULTIES) - 1))]
