"""What the GM prepares in the browser, or makes up on the spot."""

import re
from typing import Annotated

from pydantic import Field

from hijinks.engine import Chance, Forecast, Named, Play, Prose, View
from hijinks.engine.forecast import WantedChance, nearest
from hijinks.engine.moves.characters import refuse
from hijinks.engine.moves.planning import Balancing, Preparing
from hijinks.errors import Refusal
from hijinks.games.savage import adventure
from hijinks.games.savage.adventure import LARGEST_MODIFIER, TIGHTEST_SECURITY, Blueprint, Prepared, Task
from hijinks.games.savage.heist import Heist
from hijinks.games.savage.moves import choices
from hijinks.games.savage.moves.calling import each_ones_chance
from hijinks.games.savage.moves.heists import outlook
from hijinks.games.savage.odds import degrees
from hijinks.games.savage.odds.questions import MOST_STEPS, MOST_TOKENS
from hijinks.games.savage.scoring import SUCCESS
from hijinks.games.savage.state import State
from hijinks.games.savage.traits import LONGEST_NAME, signed, usual_spelling


class Shelving(Preparing[State]):
    def apply(self, play: Play[State]) -> None:
        refuse((item := self.item()).faults(play.state.rules))
        play.state.shelve(play, item)
        play.detail(f"“{item.name}” is prepared.", secret=True)

    def item(self) -> Prepared:
        raise NotImplementedError


class PlanScene(Shelving):
    """Prepare a scene. The players read its text when you open it."""

    label = "Plan a scene"

    name: str
    text: Prose = ""

    def item(self) -> Prepared:
        return adventure.Scene.of(self)


class PlanObstacle(Shelving):
    """Prepare an obstacle for one trait roll, and see each character's chance against it."""

    verb = "obstacle"
    label = "Plan an obstacle"

    trait: choices.AnyTrait
    name: str = "An obstacle"
    modifier: choices.Modifier = 0

    def item(self) -> Prepared:
        return adventure.Obstacle.of(self)

    def forecast(self, view: View[State]) -> Forecast:
        return each_ones_chance(view.party(), self.trait, self.modifier)


class PlanHeist(Shelving):
    """Prepare an approach to a heist, and see the crew's chance of pulling it off.

    There is usually one step for each character, and each needs a different skill. Security runs from 1, for a corner
    shop, to 4, for the best that money can buy.
    """

    label = "Plan a heist"
    rules = ["SAV-14", "SAV-15"]

    steps: str = Field(max_length=2_000, description="Like “Stealth: cross the roof; Thievery: open the safe”")
    name: Annotated[str, Named()] = "The heist"
    security: Annotated[int, Named()] = Field(2, ge=1, le=TIGHTEST_SECURITY)
    tokens: Annotated[int | None, Named()] = Field(None, ge=1, le=MOST_TOKENS, description="Usually 1½ for each step")
    text: Annotated[str, Named()] = Field("", title="The approach")

    def item(self) -> Blueprint:
        typed = self.steps.split(";") if re.search("[;:]", self.steps) else self.steps.split(",")
        parts = [[part.strip() for part in step.partition(":")] for step in typed if step.strip()]
        if not 0 < len(parts) <= MOST_STEPS or not all(0 < len(skill) <= LONGEST_NAME for skill, _, _ in parts):
            raise Refusal(f"Give from 1 to {MOST_STEPS} steps, each a skill, with semicolons between.")
        return Blueprint.of(self, steps=[Task(skill=skill, deed=deed[:300]) for skill, _, deed in parts])

    def forecast(self, view: View[State]) -> Forecast:
        refuse((blueprint := self.item()).faults(view.state.rules))
        return outlook(view.state, Heist.of(blueprint, [member.id for member in view.party()]))


class AddNpc(Shelving):
    """Prepare an NPC, with any traits."""

    verb = "npc"
    label = "Add an NPC"

    name: str
    traits: str = Field("", max_length=1_000, description="Like Notice d8, Fighting d6")
    text: Annotated[str, Named()] = Field("", title="Description")
    wild_card: bool = Field(False, title="A Wild Card")

    def item(self) -> Prepared:
        parts = (part.strip().rpartition(" ") for part in re.split("[,;]", self.traits) if part.strip())
        return adventure.Npc.of(
            self, traits={(name or die)[:LONGEST_NAME]: die if name else "d6" for name, _, die in parts}
        )


class Balance(Balancing[State]):
    """Find the modifier that leaves a character nearest to the chance that you want."""

    label = "Find the modifier"

    trait: choices.AnyTrait
    chance: WantedChance = 60

    def forecast(self, view: View[State]) -> Forecast:
        attempt = view.state.characters[self.character].attempt(usual_spelling(self.trait))
        modifiers = sorted(range(-LARGEST_MODIFIER, LARGEST_MODIFIER + 1), key=abs)
        return nearest(
            self.chance, [Chance(f"at {signed(n)}", degrees.reaches(attempt.plus(n), SUCCESS)) for n in modifiers]
        )
