"""Missions, game sessions, and what they do to a character."""

from collections.abc import Iterator
from typing import Annotated, Literal

from pydantic import Field

from hijinks.dice import step
from hijinks.engine import Choice, Id, Measure, Move, Named, Pick, Play, Prose, View, Who
from hijinks.engine.pickers import AnyCharacter, OwnCharacter, SceneName, any_character, own_character
from hijinks.engine.prepared import open_scene
from hijinks.engine.words import counted, listed
from hijinks.errors import Refusal
from hijinks.games.savage.crew import MOST_HARM
from hijinks.games.savage.moves import choices
from hijinks.games.savage.questions import GearRequest
from hijinks.games.savage.sheet import Feature, Sheet
from hijinks.games.savage.state import State
from hijinks.games.savage.traits import ATTRIBUTES, Rating


class Running(Move[State]):
    topic = "The story"
    who = Who.GM


class Begin(Running):
    """Begin a mission. What the last one brought into play is cleared away."""

    label = "Begin a mission"
    between_actions = True

    title: str
    pitch: Prose = ""

    def apply(self, play: Play[State]) -> None:
        play.state.begin_mission(play, self.title, self.pitch)


class OpenScene(Running):
    """Open a scene: one that you prepared, or a new one."""

    verb = "scene"
    label = "Open a scene"

    name: SceneName

    def apply(self, play: Play[State]) -> None:
        play.state.scene = (open_scene(play, play.state.scenes, self.name) or self).name


class Finish(Running):
    """End the mission. Gear is given back, LP are renewed, and Legwork Bennies lapse."""

    label = "End the mission"
    rules = ["SAV-08", "SAV-11"]
    between_actions = True

    result: Literal["won", "lost"] | None = Field(None, description="As the heist went, unless you say")

    @classmethod
    def why_not(cls, view: View[State]) -> str | None:
        return "The mission is over." if view.state.result else None

    def apply(self, play: Play[State]) -> None:
        state = play.state
        state.result = self.result or (state.heist.outcome if state.heist else None) or "won"
        state.hand_back()
        won = state.result == "won"
        play.tell(f"The mission is over: {'a success' if won else 'a failure'}.", tone="good" if won else "bad")


class NewSession(Running):
    """Start a game session. Everyone's Bennies go back to their starting number, usually 3."""

    label = "New game session"
    rules = ["SAV-05"]

    @classmethod
    def why_not(cls, view: View[State]) -> str | None:
        return "First grant or refuse the gear that was asked for." if view.state.open(GearRequest) else None

    def apply(self, play: Play[State]) -> None:
        for member in play.state.characters.values():
            member.bennies = member.session_bennies
        play.detail("A new game session begins, with fresh Bennies.")


class Award(Running):
    """Give a character a Bennie."""

    label = "Give a Bennie"
    rules = ["SAV-05"]

    character: AnyCharacter

    def apply(self, play: Play[State]) -> None:
        (member := play.state.characters[self.character]).bennies += 1
        play.count(Measure.EARNED)
        play.detail(f"{member.name} earns a Bennie, and has {member.bennies}.")


class Condition(Move[State]):
    """Record a character's Wounds and Fatigue. Each is −1 on every trait roll, to −3 and −2."""

    label = "Wounds and Fatigue"
    topic = "Characters"
    rules = ["SAV-07"]

    character: OwnCharacter
    wounds: Annotated[int | None, Named()] = Field(None, ge=0, le=MOST_HARM, description="If it has changed")
    fatigue: Annotated[int | None, Named()] = Field(None, ge=0, le=MOST_HARM, description="If it has changed")

    def apply(self, play: Play[State]) -> None:
        member = play.state.characters[self.character]
        member.wounds = member.wounds if self.wounds is None else self.wounds
        member.fatigue = member.fatigue if self.fatigue is None else self.fatigue
        play.tell(f"{member.name} has {counted(member.wounds, 'Wound')} and {member.fatigue} Fatigue.")


class GrantAdvance(Running):
    """Give characters an Advance, which each then spends on their own sheet."""

    label = "Give an Advance"

    characters: Annotated[list[Id], any_character()]

    def apply(self, play: Play[State]) -> None:
        members = [play.state.characters[id] for id in self.characters]
        for member in members:
            member.advances_due += 1
        play.detail(f"An Advance for {listed(member.name for member in members)}.")


def _raised(sheet: Sheet, trait: str) -> Rating:
    rating = sheet.rating(trait)
    return Rating(step(rating.sides, 1), rating.bonus) if rating else Rating(4)


def _raisable(view: View[State], id: Id) -> Iterator[Choice]:
    sheet = (member := view.state.characters[id]).sheet
    return (each for each in choices.traits_of(member) if _raised(sheet, each.value) != sheet.rating(each.value))


class Advance(Move[State]):
    """Spend an Advance on one attribute, on two points of skills, or on an Edge.

    A step in a skill is one point up to its linked attribute, and two above it.
    """

    label = "Take an Advance"
    topic = "Characters"
    rules = ["SAV-01"]

    character: Annotated[Id, own_character(lambda _, one: None if one.advances_due else "No Advance is due."), Named()]
    traits: Annotated[list[str], Pick(_raisable, after="character")] = Field([], title="Traits to raise")
    edge: Annotated[str, Named()] = Field("", title="Or an Edge")

    def apply(self, play: Play[State]) -> None:
        sheet = (member := play.state.characters[self.character]).sheet
        raised = {trait: _raised(sheet, trait) for trait in self.traits}
        costs = (2 if trait in ATTRIBUTES else sheet.step_cost(trait, die.steps) for trait, die in raised.items())
        if not 0 < sum(costs) + 2 * bool(self.edge) <= 2:
            raise Refusal("An Advance buys one attribute, two points of skills, or an Edge.")
        for trait, die in raised.items():
            if trait in ATTRIBUTES:
                setattr(sheet.attributes, trait.lower(), str(die))
            else:
                sheet.skills[trait] = str(die)
        sheet.edges += [Feature(name=self.edge)] * bool(self.edge)
        sheet.advances += 1
        member.advances_due -= 1
        play.tell(f"{member.name} gains {self.edge or listed(f'{trait} {die}' for trait, die in raised.items())}.")
