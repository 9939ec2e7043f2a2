"""The GM's side of a roll: calling for it, making it for an NPC, and overruling it."""

from collections.abc import Iterator
from typing import Annotated, Literal

from pydantic import Field

from hijinks.engine import Chance, Choice, Forecast, Id, Move, Named, Pick, Play, View, Who
from hijinks.engine.pickers import any_character, on_shelf
from hijinks.games.savage import forecasts, questions
from hijinks.games.savage.crew import Crewmember
from hijinks.games.savage.effort import Effort, outcome, with_reasons
from hijinks.games.savage.flow import rolling
from hijinks.games.savage.moves import choices
from hijinks.games.savage.odds import degrees
from hijinks.games.savage.scoring import CRITICAL, FAILURE, RAISED, SUCCESS
from hijinks.games.savage.sheet import rating_in
from hijinks.games.savage.state import State
from hijinks.games.savage.traits import signed, usual_spelling


class Calling(Move[State]):
    topic = "Rolls"
    who = Who.GM


def _is_called(view: View[State], member: Crewmember) -> str | None:
    return f"{member.name} has a roll to make already." if member.id in view.state.being_asked else None


def _call_on(play: Play[State], id: Id, trait: str, modifier: int, deed: str, obstacle: Id | None) -> None:
    terms = (f" at {signed(modifier)}" if modifier else "") + (f" to {deed}" if deed else "")
    play.detail(text := f"{play.state.characters[id].name}: roll {trait}{terms}.")
    play.ask(questions.Call(text=text, character=id, trait=trait, modifier=modifier, deed=deed, obstacle=obstacle))


def each_ones_chance(members: list[Crewmember], trait: str, modifier: int) -> Forecast:
    attempts = [(each.name, each.attempt(usual_spelling(trait), modifier + each.support_bonus)) for each in members]
    return Forecast([Chance(name, degrees.reaches(attempt, SUCCESS)) for name, attempt in attempts])


class Call(Calling):
    """Ask one or more characters for a trait roll. Each may roll it, or declare a Flashback in its place."""

    label = "Call for a roll"
    rules = ["SAV-02", "SAV-13"]

    trait: choices.AnyTrait
    characters: Annotated[list[Id], any_character(_is_called)] = Field(title="Someone to roll")
    modifier: choices.Modifier = 0
    deed: Annotated[choices.Deed, Named()] = ""

    def apply(self, play: Play[State]) -> None:
        for id in self.characters:
            _call_on(play, id, usual_spelling(self.trait), self.modifier, self.deed, None)

    def forecast(self, view: View[State]) -> Forecast:
        return each_ones_chance([view.state.characters[id] for id in self.characters], self.trait, self.modifier)


class Face(Calling):
    """Have a character roll against an obstacle that you prepared."""

    label = "Face an obstacle"

    obstacle: Annotated[Id, on_shelf("obstacles")]
    character: Annotated[Id, any_character(_is_called)]

    def apply(self, play: Play[State]) -> None:
        (obstacle := play.state.obstacles[self.obstacle]).reveal(play)
        _call_on(play, self.character, obstacle.trait, obstacle.modifier, f"manage “{obstacle.name}”", obstacle.id)

    def forecast(self, view: View[State]) -> Forecast:
        obstacle = view.state.obstacles[self.obstacle]
        return each_ones_chance([view.state.characters[self.character]], obstacle.trait, obstacle.modifier)


def _npc_traits(view: View[State], id: Id) -> Iterator[Choice]:
    yield from (Choice(name, name, die) for name, die in view.state.npcs[id].traits.items())
    yield Choice("Unskilled", "Unskilled", "d4−2")


class NpcRoll(Calling):
    """Roll a trait for an NPC. An Extra has no Wild Die, and its 1 is a Critical Failure if a d6 also shows 1."""

    label = "Roll for an NPC"
    rules = ["SAV-02", "SAV-04"]

    npc: Annotated[Id, on_shelf("npcs")] = Field(title="NPC")
    trait: Annotated[str, Pick(_npc_traits, after="npc")]
    modifier: choices.Modifier = 0

    def apply(self, play: Play[State]) -> None:
        rolling.roll(play, self._effort(play), secret=play.state.npcs[self.npc].hidden)

    def forecast(self, view: View[State]) -> Forecast:
        return forecasts.of_attempt(self._effort(view).attempt)

    def _effort(self, view: View[State]) -> Effort:
        npc = view.state.npcs[self.npc]
        sides, added = with_reasons(rating_in(npc.traits, self.trait), [("modifier", self.modifier)])
        return Effort(purpose="npc", name=npc.name, trait=self.trait, sides=sides, wild=npc.wild_card, modifiers=added)


_DEGREES = {
    "critical-failure": CRITICAL,
    "failure": FAILURE,
    "success": SUCCESS,
    "raise": RAISED,
    "two-raises": RAISED + 1,
}


def _cannot_overrule(view: View[State], member: Crewmember) -> str | None:
    roll, state = member.last_roll, view.state
    if not roll or any(effort.character == member.id and effort != roll for effort in state.in_hand):
        return f"{member.name} has no roll to overrule."
    if roll.step is None:
        return None
    is_past = roll.purpose == "support" and state.declared.steps[roll.step].played
    return "The heist has gone on since that roll." if is_past or state.heist_roll not in (None, roll) else None


class Overrule(Calling):
    """Decide how a character's last roll comes out. Tokens, Support and Legwork Bennies follow."""

    topic = "Rulings"

    character: Annotated[Id, any_character(_cannot_overrule)]
    result: Literal["critical-failure", "failure", "success", "raise", "two-raises"]
    reason: Annotated[str, Named()] = ""

    def apply(self, play: Play[State]) -> None:
        member, degree = play.state.characters[self.character], _DEGREES[self.result]
        assert member.last_roll
        play.state.close(*(held for held in play.state.open(questions.InHand) if held.character == member.id))
        play.ruling(f"{play.seat.name} rules that {member.name}'s roll is {outcome(degree)}", self.reason)
        rolling.stand(play, member.last_roll.model_copy(update={"degree": degree, "overruled": True}))
