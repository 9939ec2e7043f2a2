"""Faux Leon's switches."""

from pydantic import Field

from hijinks.engine import HouseRules


class Rules(HouseRules):
    ties_succeed: bool = Field(default=True, title="Ties succeed", description="An agent need only reach a rating.")
    scene_dice: int = Field(
        default=2,
        ge=0,
        le=4,
        title="Dice of scenes",
        description="The d6 rolled for each act. With none, an act is one scene.",
    )
    rise: int = Field(
        default=1, ge=0, le=3, title="Rise in ratings", description="Added to every obstacle in each later act."
    )
