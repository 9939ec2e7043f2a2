"""Reading the faces that someone rolled with real dice."""

import re
from collections.abc import Sequence

from hijinks.dice.die import Die, RolledDie, describe
from hijinks.errors import Refusal


def read_faces(text: str, dice: Sequence[Die]) -> list[RolledDie]:
    """Check typed faces, one for each die in order. Aces are chains: `3 6,6,2`."""
    any_ace = any(die.aces for die in dice)
    chains = re.sub(r"\s*[,+]\s*", "," if any_ace else " ", text).split()
    if len(chains) != len(dice):
        chains = re.sub(r",\s+", " ", text).split()  # "3, 5" is two dice when it cannot be one chain
    if len(chains) != len(dice):
        sizes = describe(die.sides for die in dice)
        hint = " Write aces as a chain, like 6,6,2." if any_ace else ""
        raise Refusal(f"Give one face for each of {sizes}, in that order, with spaces between.{hint}")
    return [_read_chain(chain, die) for chain, die in zip(chains, dice, strict=True)]


def _read_chain(chain: str, die: Die) -> RolledDie:
    faces = []
    for word in re.split("[,+]", chain.strip(",")):
        if not (re.fullmatch("[0-9]{1,4}", word) and 1 <= int(word) <= die.sides):
            raise Refusal(f"A d{die.sides} cannot show “{word[:20]}”.")
        faces.append(int(word))
    if not all(map(die.rolls_again, faces[:-1])):
        raise Refusal(f"“{chain[:40]}” is not a chain of aces: a die is rolled again only on its top face.")
    if die.rolls_again(faces[-1]):
        raise Refusal(f"The d{die.sides} aced. Roll it again and add the face, like {chain},2.")
    return RolledDie(die.sides, tuple(faces), die.label, real=True)
