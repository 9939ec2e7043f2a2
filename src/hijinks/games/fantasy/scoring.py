"""Stress and helpers' dice. A Stress is the size of its die, `UNSTRESSED` or `TAKEN_DOWN`."""

from collections.abc import Sequence

from hijinks.dice import LADDER

UNSTRESSED = 0
TAKEN_DOWN = 14
STRESS_TRACK = (UNSTRESSED, *LADDER, TAKEN_DOWN)
FIRST_STRESS_FOR_GIVING_IN = 6
STEPS_BOLSTERED = 2


def stress_rolled(sizes: Sequence[int], faces: Sequence[int]) -> int:
    """The size of the die that shows the highest face. The larger die wins a tie, and 1s count (FAN-06)."""
    return max(zip(faces, sizes, strict=True))[1]


def stepped(stress: int, steps: int) -> int:
    """Stress so many steps up or down. Below d4 it is gone, and past d12 the character is taken down."""
    return STRESS_TRACK[max(0, min(STRESS_TRACK.index(stress) + steps, len(STRESS_TRACK) - 1))]


def after_taking(stress: int, dealt: int) -> int:
    """Larger Stress replaces what is there; any other steps it up (FAN-07, FAN-08)."""
    return dealt if dealt > stress else stepped(stress, 1)


def after_giving_in(stress: int) -> int:
    """A new d6, or one step up (FAN-09)."""
    return stepped(stress, 1) if stress else FIRST_STRESS_FOR_GIVING_IN


def help_given(faces: Sequence[int]) -> int:
    """What a helper's roll adds to the lead's total: its highest face, never a 1 (FAN-12)."""
    return max((face for face in faces if face > 1), default=0)
