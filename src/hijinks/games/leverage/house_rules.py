"""Leverage's switches."""

from typing import Annotated

from pydantic import Field

from hijinks.engine import HouseRules

Price = Annotated[int, Field(ge=1, le=20)]


class Rules(HouseRules):
    hindrance_pays: bool = Field(
        default=True, title="A d4 Distinction pays", description="Taking a Distinction as a d4 earns 1 Plot Point."
    )
    asset_price: Price = Field(default=1, title="Price of a Signature Asset", description="Adventures to cross off.")
    specialty_price: Price = Field(default=1, title="Price of a Specialty", description="Adventures to cross off.")
    talent_price: Price = Field(default=2, title="Price of a Talent", description="Adventures to cross off.")
    step_price: Price = Field(
        default=4, title="Price of a step", description="Adventures to cross off for a step in an Attribute or Role."
    )
