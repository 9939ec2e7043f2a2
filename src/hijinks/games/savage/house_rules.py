"""The switches that a table may set."""

from pydantic import Field

from hijinks.engine import HouseRules


class Rules(HouseRules):
    skill_points: int = Field(
        default=15,
        ge=1,
        le=50,
        title="Skill points",
        description="What the builder allows a new character. The core book gives 12.",
    )
    flashbacks_spare_skills: bool = Field(
        default=True,
        title="Flashbacks spare skills",
        description="In a heist, a skill rolled in a Flashback is not used up, and may be one already rolled.",
    )
    action_cards: bool = Field(
        default=False,
        title="Action Cards",
        description="Each lead draws a card. A Club is −2, and failing that roll fails the heist. A Joker is +2.",
    )
