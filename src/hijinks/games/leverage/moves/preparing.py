"""What the Fixer prepares, or makes up on the spot."""

import re
from collections.abc import Iterator
from fractions import Fraction
from typing import Annotated

from pydantic import Field

from hijinks.dice import describe
from hijinks.engine import (
    Chance,
    Choice,
    DieSize,
    Forecast,
    Id,
    Named,
    Pick,
    Play,
    Prose,
    View,
    shelve,
)
from hijinks.engine.forecast import WantedChance
from hijinks.engine.moves.planning import Balancing, Preparing
from hijinks.engine.pickers import any_character
from hijinks.games.leverage import forecasts, generator
from hijinks.games.leverage.adventure import MOST_TIME, NpcKind, Obstacle, PlannedTrait, PlayedAct
from hijinks.games.leverage.moves import choices
from hijinks.games.leverage.moves.job import Begin, opposition_of
from hijinks.games.leverage.odds.actions import closest_opposition
from hijinks.games.leverage.pools import plain_dice
from hijinks.games.leverage.preparation import add_npc, lay_out, planned_npc
from hijinks.games.leverage.state import Draft, State
from hijinks.games.leverage.steps import read_steps
from hijinks.games.leverage.talent import ActionKind
from hijinks.games.leverage.things import Element, ElementKind, NpcTrait, Scene

Shown = Annotated[bool, Field(title="Show it now", description="Otherwise it stays hidden until you reveal it")]


def read_traits(text: str, *, hidden: bool = False) -> list[PlannedTrait]:
    """`Greedy d10, Vain d4, Well connected`. An unrated trait is a d6."""
    traits = []
    for part in filter(None, map(str.strip, re.split("[,;]", text))):
        rated = re.fullmatch(r"(.+?)\s+([dD]\d+)", part)
        name, die = (rated[1], plain_dice(rated[2])[0].sides) if rated else (part, 6)
        traits.append(PlannedTrait(name=name, die=die, hidden=hidden))
    return traits


class AddNpc(Preparing[State]):
    """Prepare a person, a place or an object, with any rated traits.

    A trait with no rating is a d6. You roll them against the Crew, who can also turn the ones that they know of against
    their owner.
    """

    verb = "npc"
    label = "Add an NPC"
    rules = ["LEV-07"]

    name: str
    traits: str = Field("", max_length=1_000, description="Like Greedy d10, Vain d4")
    kind: Annotated[NpcKind, Named()] = "person"
    notes: Annotated[str, Named()] = Field("", max_length=2_000, description="For you alone")
    mark: bool = Field(False, title="The Mark")
    secret_traits: bool = Field(False, title="Hide each trait", description="To reveal them one by one")
    shown: Shown = False

    def apply(self, play: Play[State]) -> None:
        traits = read_traits(self.traits, hidden=self.secret_traits)
        npc = add_npc(play, planned_npc(play.state).of(self, traits=traits))
        play.detail(f"{npc.name} is prepared.", secret=True)
        if self.shown:
            npc.reveal(play)


def _npcs(view: View[State]) -> Iterator[Choice]:
    return (Choice(npc.id, npc.name) for npc in view.state.npcs.values())


class AddTrait(Preparing[State]):
    """Give an NPC another trait."""

    verb = "trait"
    label = "Add a trait"
    rules = ["LEV-07", "LEV-09"]

    npc: Annotated[Id, Pick(_npcs)] = Field(title="NPC")
    name: str
    die: Annotated[DieSize, Named()] = 6
    shown: Shown = False

    def apply(self, play: Play[State]) -> None:
        npc = play.state.npcs[self.npc]
        trait = shelve(play, npc.traits, NpcTrait(name=self.name, die=self.die, hidden=True))
        play.detail(f"{npc.name} is given {trait.name} d{trait.die}.", secret=True)
        if self.shown:
            trait.reveal(play)


class Create(Preparing[State]):
    """Create a Complication, an Opportunity or an Asset of any size.

    A Complication that you keep hidden is a Major Complication. Reveal it whenever the story needs it.
    """

    label = "Create a die"
    rules = ["LEV-09"]

    kind: ElementKind
    name: str
    die: Annotated[DieSize, Named()] = 6
    holder: Annotated[Id, any_character(), Named()] = Field("", description="For an Asset")
    shown: Shown = False

    def apply(self, play: Play[State]) -> None:
        element = Element(name=self.name, kind=self.kind, die=self.die, hidden=True)
        element.holder = (self.kind == "asset" and self.holder) or None
        element.major = self.kind == "complication" and not self.shown
        play.detail(f"{shelve(play, play.state.elements, element)} is prepared.", secret=True)
        if self.shown:
            element.reveal(play)


class PlanScene(Preparing[State]):
    """Prepare a Scene, to which you can add obstacles. Players see none of it but its name, once you open it."""

    label = "Plan a Scene"

    name: str
    act: Annotated[PlayedAct, Named()] = "challenge"
    notes: Prose = ""

    def apply(self, play: Play[State]) -> None:
        shelve(play, play.state.scenes, Scene(**dict(self), hidden=True))
        play.detail(f"“{self.name}” is planned.", secret=True)


class PlanObstacle(Preparing[State]):
    """Add an obstacle to a Scene, and see each character's chance against it."""

    verb = "obstacle"
    label = "Plan an obstacle"

    scene: Annotated[Id, Pick(lambda view: (Choice(each.id, each.name) for each in view.state.scenes.values()))]
    name: str = Field("Get past it", description="What the Crew must do")
    kind: Annotated[ActionKind, Named()] = "basic"
    dice: choices.PlainDice = ""
    against: Annotated[Id, Pick(_npcs), Named()] = Field("", description="Its best two traits join the dice")
    role: choices.SuitedRole = ""
    attribute: choices.SuitedAttribute = ""
    steps: Annotated[str, Named()] = Field("", max_length=2_000, description="If it is timed; with semicolons between")
    time: Annotated[int, Named()] = Field(4, ge=1, le=MOST_TIME, description="If it is timed")

    def apply(self, play: Play[State]) -> None:
        scene = play.state.scenes[self.scene]
        scene.obstacles.append(self._obstacle(play))
        play.detail(f"“{self.name}” is added to “{scene.name}”.", secret=True)

    def forecast(self, view: View[State]) -> Forecast:
        obstacle = self._obstacle(view)
        return forecasts.of_obstacle(
            list(view.state.characters.values()), obstacle, opposition_of(view.state, obstacle)
        )

    def _obstacle(self, view: View[State]) -> Obstacle:
        steps = [step.strip() for step in self.steps.split(";") if step.strip()] if self.kind == "timed" else []
        if self.kind == "timed":
            read_steps(steps, [])
        against = view.state.npcs[self.against].name if self.against else ""
        return Obstacle.of(self, dice=[die.sides for die in plain_dice(self.dice)], against=against, steps=steps)


class Balance(Balancing[State]):
    """Find the opposition that leaves a character nearest to the chance that you want."""

    label = "Find the opposition"

    chance: WantedChance = 60
    contest: bool = Field(False, title="In a contest")
    role: choices.SuitedRole = ""
    attribute: choices.SuitedAttribute = ""

    def forecast(self, view: View[State]) -> Forecast:
        character = view.state.characters[self.character]
        obstacle = Obstacle.of(self, name="", kind="contest" if self.contest else "basic")
        dice, chance = closest_opposition(
            lambda side: forecasts.chance_against(character, obstacle, side), Fraction(self.chance, 100)
        )
        with_what = " and ".join(character.best_pair(self.role, self.attribute))
        return Forecast([Chance(f"against {describe(dice)}", chance)], f"{character.name} rolls {with_what}.")


class DraftJob(Preparing[State]):
    """Draft a Job from the tables: a client, a wrong, a Mark, a place and two Major Complications.

    Name one part to roll just that again, or to write it yourself.
    """

    verb = "draft"
    label = "Draft a Job"
    rules = ["LEV-10"]

    part: Annotated[str, Pick(lambda _: (Choice(part, part.capitalize()) for part in generator.TABLES))] = ""
    text: str = Field("", description="Your own words for that part")

    def apply(self, play: Play[State]) -> None:
        draft = play.state.draft = play.state.draft or Draft(parts={}, hidden=True)
        for part, rows in play.state.draft_tables.items():
            if part == self.part and self.text:
                draft.parts[part] = self.text
            elif self.part in ("", part) or part not in draft.parts:
                others = [row for row in rows if row not in draft.parts.values()]
                draft.parts[part] = others[play.draw(len(others))]
        play.detail(" ".join(f"{part.capitalize()}: {text}." for part, text in draft.parts.items()), secret=True)


class BeginDraft(Preparing[State]):
    """Begin the Job that you have drafted. The Mark, the place and the Complications are laid out, hidden."""

    label = "Begin this Job"
    rules = ["LEV-10"]
    between_actions = True

    title: str = ""

    @classmethod
    def why_not(cls, view: View[State]) -> str | None:
        return Begin.why_not(view) if view.state.draft else "There is no draft. Make one with “draft”."

    def apply(self, play: Play[State]) -> None:
        state = play.state
        assert state.draft
        parts, state.draft = state.draft.parts, None
        traits = [*read_traits(parts["strengths"]), *read_traits(parts["weaknesses"], hidden=True)]
        npcs = [
            {"name": parts["mark"], "mark": True, "traits": list(map(dict, traits))},
            {"name": parts["place"], "kind": "place"},
        ]
        complications = [{"name": parts[part], "die": 8} for part in ("first complication", "second complication")]
        title = self.title or f"The {parts['client'].split()[-1].capitalize()} {play.game.adventure_title}"
        state.begin_job(play, title, f"{parts['client']} comes for help. {parts['wrong']}.")
        lay_out(play, state.job_type.model_validate({"title": title, "npcs": npcs, "complications": complications}))
