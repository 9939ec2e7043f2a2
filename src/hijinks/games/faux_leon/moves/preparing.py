"""Preparing a mission."""

import re
from typing import Annotated

from pydantic import Field

from hijinks.engine import (
    Chance,
    Choice,
    Forecast,
    Named,
    Play,
    View,
    shelve,
)
from hijinks.engine.forecast import WantedChance, nearest
from hijinks.engine.matching import match_one
from hijinks.engine.moves.characters import refuse
from hijinks.engine.moves.planning import Balancing, Preparing
from hijinks.errors import Refusal
from hijinks.games.faux_leon import dealing, forecasts, odds, scoring
from hijinks.games.faux_leon.obstacles import Design, Kind, Weapon
from hijinks.games.faux_leon.sheet import ABILITIES, FIRE, HIGHEST_RATING, Ability
from hijinks.games.faux_leon.state import State


class PlanObstacle(Preparing[State]):
    """Prepare an obstacle of your own, and see each agent's chance. A barrier only stands there; a foe fights back."""

    verb = "obstacle"
    label = "Plan an obstacle"
    rules = ["FLN-18"]

    kind: Kind
    name: str = "An obstacle"
    ratings: Annotated[str, Named()] = Field("", description="As in the first act, like Devices 3, Melee 2")
    strikes: Annotated[Weapon, Named()] = Field(FIRE, description="If it is an advanced trap")

    def apply(self, play: Play[State]) -> None:
        play.detail(f"“{shelve(play, play.state.designs, self._design()).name}” is prepared.", secret=True)

    def forecast(self, view: View[State]) -> Forecast:
        return forecasts.against(view.state, dealing.as_dealt(view.state, self._design()))

    def _design(self) -> Design:
        ratings = {}
        for part in filter(None, map(str.strip, re.split("[,;]", self.ratings))):
            if not ((rated := re.fullmatch(r"(.+?)[\s:]+([0-9]{1,2})", part)) and 0 < int(rated[2]) <= HIGHEST_RATING):
                raise Refusal(f"Write each rating like Devices 3, from 1 to {HIGHEST_RATING}, not “{part[:40]}”.")
            ratings[match_one(rated[1], [Choice(each, each) for each in ABILITIES], "the ability").value] = int(
                rated[2]
            )
        refuse((design := Design.of(self, ratings=ratings)).faults(None))
        return design


class Balance(Balancing[State]):
    """Find the rating that leaves an agent nearest to the chance that you want."""

    label = "Find the rating"

    ability: Ability
    chance: WantedChance = 60

    def forecast(self, view: View[State]) -> Forecast:
        dice, ties = view.state.characters[self.character].rating(self.ability), view.state.rules.ties_succeed
        return nearest(
            self.chance,
            [Chance(f"against {n}", odds.at_least(scoring.needed(n, ties), dice)) for n in range(1, dice + 1)],
        )
