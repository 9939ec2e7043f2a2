"""What faces are worth. Play calls these, and the odds are tested against them."""

from collections.abc import Sequence
from typing import Literal

from hijinks.dice import step

COUNTED_DICE = 2
PADDING_DIE = 6
EXTRAORDINARY_MARGIN = 5

Margin = Literal["failure", "success", "extraordinary"]
Ending = Literal["clean", "choice", "caught"]

TIME_USED: dict[Margin, int] = {"failure": 1, "success": 1, "extraordinary": 0}
TIME_BOUGHT: dict[Margin, int] = {"failure": 0, "success": 1, "extraordinary": 2}


def padding(dice: int) -> tuple[int, ...]:
    """The sizes to add to a pool of so many dice (LEV-14)."""
    return (PADDING_DIE,) * (COUNTED_DICE - dice)


def ranked(faces: Sequence[int]) -> list[int]:
    """The places of the dice that are not set aside, best first."""
    return sorted((place for place, face in enumerate(faces) if face > 1), key=lambda place: -faces[place])


def counted(faces: Sequence[int], included: int = 0) -> list[int]:
    """The places of the best two dice, and of so many more (LEV-16, LEV-17)."""
    return ranked(faces)[: COUNTED_DICE + included]


def spare(faces: Sequence[int], included: int = 0) -> list[int]:
    """The places of the dice that could still be included, best first."""
    return ranked(faces)[COUNTED_DICE + included :]


def total(faces: Sequence[int], included: int = 0) -> int:
    return sum(faces[place] for place in counted(faces, included))


def size_made_by_ones(faces: Sequence[int]) -> int | None:
    """The size of the Complication or Opportunity that a roll makes, if it shows a 1 (LEV-18, LEV-19)."""
    ones = faces.count(1)
    return step(6, ones - 1) if ones else None


def margin(total: int, stakes: int) -> Margin:
    """A tie fails (LEV-23)."""
    if total <= stakes:
        return "failure"
    return "extraordinary" if total >= stakes + EXTRAORDINARY_MARGIN else "success"


def ending(steps_left: int, time_left: int) -> Ending | None:
    """How a Timed Sequence has ended, or None while it goes on (LEV-30)."""
    if steps_left:
        return None if time_left > 0 else "caught"
    return "clean" if time_left > 0 else "choice"
