"""Riveted's switches."""

from collections.abc import Iterator
from typing import Annotated, get_args

from pydantic import Field

from hijinks.engine import Choice, HouseRules, Pick
from hijinks.games.riveted.odds import death_chance
from hijinks.games.riveted.scoring import USUAL_THRESHOLD, Mode

_WHO_DECIDES = {"storyteller": "the player decides", "old-school": "the GM decides", "freeform": "both must agree"}


def mode_name(mode: str) -> str:
    return mode.replace("-", " ").title()


def deadliness(mode: Mode, threshold: int = USUAL_THRESHOLD) -> str:
    chance = death_chance(mode, threshold)
    return _WHO_DECIDES[mode] if chance is None else f"{float(chance * 100):.3g}% fatal"


def _modes(rules: Rules | None) -> Iterator[Choice]:
    threshold = rules.threshold if rules else USUAL_THRESHOLD
    return (Choice(mode, mode_name(mode), deadliness(mode, threshold)) for mode in get_args(Mode))


class Rules(HouseRules):
    mode: Annotated[Mode, Pick(_modes)] = Field(
        default="adventure", title="Mode", description="What follows three failed Peril Checks in a row."
    )
    threshold: int = Field(
        default=USUAL_THRESHOLD, ge=2, le=20, title="Fatal from", description="For Ripper, Pulp and Swashbuckling."
    )
    campaign: bool = Field(default=False, title="Campaign", description="Characters start with fewer points.")
    points: int = Field(default=25, ge=0, le=80, title="Trait points", description="For a new character.")
    campaign_points: int = Field(default=20, ge=0, le=80, title="Trait points in a campaign", description="At level 1.")
    most_on_a_trait: int = Field(
        default=7, ge=1, le=20, title="Most points on one Trait", description="Of the starting points."
    )
    highest_trait: int = Field(
        default=17, ge=12, le=30, title="Highest Trait", description="Levels 18 and 19 each allow one more."
    )

    @property
    def starting_points(self) -> int:
        return self.campaign_points if self.campaign else self.points
