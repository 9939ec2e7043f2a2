"""The answer to a question of odds."""

from dataclasses import dataclass
from fractions import Fraction


@dataclass(frozen=True)
class Odds:
    """The exact chance of each outcome. `note` says what the answer leaves out."""

    outcomes: dict[str, Fraction]
    note: str = ""
