"""What Chapters buy (FAN-19)."""

from typing import Annotated

from hijinks.engine import Id, Named
from hijinks.engine.pickers import own_character
from hijinks.games.leverage.moves import advancing
from hijinks.games.leverage.moves.advancing import Advance
from hijinks.games.leverage.sheet import RapSheet


def _step_a_rating(sheet: RapSheet, typed: str) -> str:
    rated = {each.name: each for each in (*sheet.specialties, *sheet.signature_assets)}
    name, die = advancing.step_up({name: each.die for name, each in rated.items()}, typed)
    rated[name].die = die
    return str(rated[name])


ADVANCES = advancing.ADVANCES | {
    "distinction": Advance(
        "Distinction", "distinction_price", lambda sheet, name: advancing.add_to(sheet, "distinctions", name)
    ),
    "rating": Advance("Better die for a Specialty or Asset", "rating_price", _step_a_rating),
}


class Buy(advancing.Buy):
    """Cross off finished Chapters to buy a new trait, or a step in one that you have.

    A character's first Signature Asset is a d8, and later ones are d6. The prices are house rules.
    """

    label = advancing.Buy.label
    rules = ["FAN-19", "LEV-06"]

    character: Annotated[Id, own_character(lambda _, hero: hero.unable if hero.dead else None), Named()]
    advance: Annotated[str, advancing.affordable(ADVANCES)]

    def on_sale(self) -> dict[str, Advance]:
        return ADVANCES
