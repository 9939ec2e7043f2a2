"""The fantasy hack's switches, besides Leverage's."""

from pydantic import Field

from hijinks.games.leverage import house_rules
from hijinks.games.leverage.house_rules import Price


class Rules(house_rules.Rules):
    no_flashbacks: bool = Field(default=True, title="No Flashbacks", description="Nor is there a Wrap-Up.")
    stress_dice: bool = Field(
        default=True, title="Stress joins pools", description="A roller may add the opponent's largest Stress die."
    )
    bolster_others: bool = Field(default=True, title="Bolster only others", description="Nobody bolsters themselves.")
    bolster_once: bool = Field(
        default=True, title="One try at bolstering", description="For each bolsterer and each Stress, in a Scene."
    )
    distinction_price: Price = Field(default=1, title="Price of a Distinction", description="Chapters to cross off.")
    rating_price: Price = Field(
        default=2, title="Price of a better die", description="Chapters for a step in a Specialty or Signature Asset."
    )
