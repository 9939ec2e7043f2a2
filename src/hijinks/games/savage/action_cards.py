"""The deck of 54, and what a card does to the lead's roll."""

from collections import Counter
from typing import NamedTuple

_RANKS = ("Two", "Three", "Four", "Five", "Six", "Seven", "Eight", "Nine", "Ten", "Jack", "Queen", "King", "Ace")

DECK = (
    *(f"{rank} of {suit}" for suit in ("Clubs", "Diamonds", "Hearts", "Spades") for rank in _RANKS),
    "Black Joker",
    "Red Joker",
)


class Effect(NamedTuple):
    """`fatal`: failing the roll fails the whole heist."""

    modifier: int = 0
    fatal: bool = False


def effect_of(card: str) -> Effect:
    if card.endswith("Clubs"):
        return Effect(-2, fatal=True)
    return Effect(2) if card.endswith("Joker") else Effect()


Draw = tuple[tuple[Effect, int], ...]
"""The effects that a step's card may have, each with its number of cards."""

UNDRAWN: Draw = tuple(Counter(map(effect_of, DECK)).items())


def drawn(card: str = "") -> Draw:
    return ((effect_of(card), 1),)
