"""The state of a game in words, for front ends that have no screen designed for it."""

from collections.abc import Sequence
from typing import NamedTuple


class Card(NamedTuple):
    """A character, a clock or anything else on the table. `facts` pair a name with a value: ("Thief", "d10")."""

    title: str
    subtitle: str = ""
    facts: Sequence[tuple[str, str]] = ()
    hidden: bool = False


class Section(NamedTuple):
    title: str
    cards: Sequence[Card]
