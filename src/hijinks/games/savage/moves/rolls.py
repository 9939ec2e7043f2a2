"""Trait rolls, Bennies and Support."""

from collections.abc import Iterator
from typing import Annotated

from hijinks.engine import Answer, Chance, Choice, Forecast, Id, Move, Pick, Play, View
from hijinks.games.savage import forecasts
from hijinks.games.savage.crew import Crewmember
from hijinks.games.savage.effort import Effort
from hijinks.games.savage.flow import heisting, purses, rolling
from hijinks.games.savage.flow.montage import Digging
from hijinks.games.savage.moves import choices
from hijinks.games.savage.moves.choices import asked_member
from hijinks.games.savage.odds import degrees
from hijinks.games.savage.questions import Call, Declinable, Held, LeadCall, SupportCall
from hijinks.games.savage.scoring import CRITICAL, RAISED, SUCCESS
from hijinks.games.savage.state import State


def ordinary(member: Crewmember, trait: str, modifier: int, **about: str | None) -> Effort:
    return member.effort(trait, [("modifier", modifier), ("Support", member.support_bonus)], **about)


def make(play: Play[State], effort: Effort) -> None:
    if effort.purpose in ("trait", "legwork"):
        play.state.roller(effort).support = {}
    rolling.roll(play, effort)


def chances_of(view: View[State], effort: Effort) -> Forecast:
    forecast = forecasts.of_attempt(effort.attempt)
    if effort.purpose != "lead":
        return forecast
    whole = Chance("for the heist", forecasts.with_lead_roll(view.state, effort.attempt))
    return Forecast([forecast.chances[0], whole, *forecast.chances[1:]])


class Check(Move[State]):
    """Roll a trait. A Wild Card rolls its die and a d6 Wild Die, and takes the better.

    A die on its top face rolls again and adds. 4 succeeds, and each 4 more is a raise. Unskilled is a d4 at −2. Each
    Wound and level of Fatigue is −1. Natural 1s on both dice are a Critical Failure.
    """

    label = "Roll a trait"
    topic = "Rolls"
    rules = ["SAV-02", "SAV-03", "SAV-04", "SAV-07"]

    character: choices.FreeMember
    trait: choices.OwnTrait
    deed: choices.Deed = ""
    modifier: choices.Modifier = 0

    def apply(self, play: Play[State]) -> None:
        make(play, self._effort(play))

    def forecast(self, view: View[State]) -> Forecast:
        return chances_of(view, self._effort(view))

    def _effort(self, view: View[State]) -> Effort:
        return ordinary(view.state.characters[self.character], self.trait, self.modifier, deed=self.deed)


def called_effort(view: View[State], trait: str, flashback: str | None = None) -> Effort:
    call, member = view.asked(Call), asked_member(view)
    if not isinstance(call, LeadCall):
        return ordinary(member, trait, call.modifier, deed=call.deed, obstacle=call.obstacle, flashback=flashback)
    heist = view.state.declared
    return member.effort(
        trait, heist.modifiers(heist.now), purpose="lead", step=heist.now, deed=call.deed, flashback=flashback
    )


class Try(Answer[State, Declinable]):
    """Make the roll that you have been asked for.

    In a heist, the lead's success and each raise earn a Task Token, and their Critical Failure takes one away. A
    supporter gives +1 for a success, +2 with a raise, and −2 for a Critical Failure.
    """

    label = "Roll"
    topic = "Rolls"
    rules = ["SAV-02", "SAV-15", "SAV-20"]

    @classmethod
    def why_not(cls, view: View[State]) -> str | None:
        state, asked, member = view.state, view.question, asked_member(view)
        if isinstance(asked, Digging):
            return "Choose your skill, with “dig”."
        if isinstance(asked, LeadCall) and state.declared.has_rolled(member.id, asked.trait, state.rules):
            return f"{member.name} has already rolled {asked.trait} in this heist."
        return choices.why_rolling(view, member)

    def answer(self, play: Play[State], question: Declinable) -> None:
        make(play, self._effort(play))

    def forecast(self, view: View[State]) -> Forecast:
        return chances_of(view, self._effort(view))

    def _effort(self, view: View[State]) -> Effort:
        if not isinstance(view.question, SupportCall):
            return called_effort(view, view.asked(Call).trait)
        heist = view.state.declared
        step, security = heist.steps[heist.now], [("security", -heist.security)]
        return asked_member(view).effort(
            step.support_skill, security, purpose="support", helps=step.lead, step=heist.now
        )


class Pass(Answer[State, Declinable]):
    """Make no roll. A step of a heist that its lead passes earns no Task Tokens."""

    topic = "Rolls"

    def answer(self, play: Play[State], question: Declinable) -> None:
        name = asked_member(play).name
        if isinstance(question, LeadCall):
            heisting.forfeit(play, f"{name} passes")
        else:
            play.detail(f"{name} passes.")
        if isinstance(question, SupportCall):
            play.state.declared.steps[play.state.declared.now].drop_support()
        if isinstance(question, Call) and question.obstacle in play.state.obstacles:
            play.state.overcome[question.obstacle] = False
        rolling.carry_on(play)


class Keep(Answer[State, Held]):
    """Let the result stand."""

    label = "Keep it"
    topic = "Rolls"

    def answer(self, play: Play[State], question: Held) -> None:
        rolling.stand(play, question.effort)

    def forecast(self, view: View[State]) -> Forecast:
        return forecasts.keep_or_roll_again(view.state, view.asked(Held).effort)[0]


class Bennie(Answer[State, Held]):
    """Spend a Bennie of your own to roll again. The best result stands, and you can do it again.

    A Critical Failure cannot be rolled again, and on a new roll it replaces the rest. Legwork Bennies do not buy rolls.
    """

    label = "Spend a Bennie"
    topic = "Rolls"
    rules = ["SAV-05", "SAV-11"]

    @classmethod
    def why_not(cls, view: View[State]) -> str | None:
        return None if asked_member(view).has_bennie else f"{asked_member(view).name} has no Bennie."

    def answer(self, play: Play[State], question: Held) -> None:
        purses.spend(play, asked_member(play), "own", "a new roll")
        rolling.roll(play, question.effort)

    def forecast(self, view: View[State]) -> Forecast:
        return forecasts.keep_or_roll_again(view.state, view.asked(Held).effort)[1]


def _allies(view: View[State], helper: Id) -> Iterator[Choice]:
    for ally in view.state.characters.values():
        if ally.id != helper:
            yield Choice(
                ally.id, ally.name, refusal="You have Supported that roll." if helper in ally.support else None
            )


class Support(Move[State]):
    """Roll a skill to help an ally's next roll, outside a heist.

    A success gives +1, a raise +2, and a Critical Failure −2. All helpers together give at most +4.
    """

    topic = "Rolls"
    rules = ["SAV-06"]

    character: choices.FreeMember
    ally: Annotated[Id, Pick(_allies, after="character")]
    trait: choices.OwnTrait

    @classmethod
    def why_not(cls, view: View[State]) -> str | None:
        return "In a heist, Support is given on its board, with “back-up”." if view.state.live_heist else None

    def apply(self, play: Play[State]) -> None:
        make(play, play.state.characters[self.character].effort(self.trait, purpose="support", helps=self.ally))

    def forecast(self, view: View[State]) -> Forecast:
        found = degrees.chances(view.state.characters[self.character].attempt(self.trait))
        return Forecast([Chance("+1", found[SUCCESS]), Chance("+2", found[RAISED]), Chance("−2", found[CRITICAL])])
