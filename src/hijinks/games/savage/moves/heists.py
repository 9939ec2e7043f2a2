"""Declaring a heist, and deciding who does what."""

from collections.abc import Iterator
from typing import Annotated

from pydantic import Field

from hijinks.engine import Answer, Chance, Choice, Command, Forecast, Id, Move, Pick, Play, Query, Suggest, View, Who
from hijinks.engine.pickers import any_character, on_shelf
from hijinks.engine.words import counted, listed
from hijinks.errors import Refusal
from hijinks.games.savage import forecasts
from hijinks.games.savage.flow import heisting
from hijinks.games.savage.forecasts import Lineup
from hijinks.games.savage.heist import Heist
from hijinks.games.savage.moves import choices
from hijinks.games.savage.odds import planner
from hijinks.games.savage.questions import Aftermath, Planning, Unled
from hijinks.games.savage.state import State
from hijinks.games.savage.traits import signed

TOPIC = "The heist"


def outlook(state: State, heist: Heist) -> Forecast:
    """What a crew could hope for from a heist that has not been planned."""
    if not heist.crew:
        return Forecast(note="Add some characters to see their chance.")
    unaided = forecasts.as_planned(state, heist)
    supported = forecasts.chance_of(state, heist, forecasts.best_lineup(state, heist, planner.QUICK)[0])
    return Forecast([Chance("with Support", supported), Chance("without", unaided)], "With good leads, and no Bennies.")


class Declare(Move[State]):
    """Declare a heist that you have prepared: its approach, its steps and the Task Tokens needed.

    Each step takes a different skill and a different lead. Security is taken off every roll. All the steps are played,
    and then the tokens are counted.
    """

    verb = "heist"
    label = "Declare the heist"
    topic = TOPIC
    who = Who.GM
    rules = ["SAV-14", "SAV-15", "SAV-21"]
    between_actions = True

    approach: Annotated[Id, on_shelf("heists")]

    @classmethod
    def why_not(cls, view: View[State]) -> str | None:
        return None if view.state.characters and not view.state.result else "A heist needs a crew and a mission."

    def apply(self, play: Play[State]) -> None:
        state = play.state
        state.heists[self.approach].hidden = False
        heist = state.heist = self._heist(play)
        state.forget_rolls()
        play.tell(heist.name, kind="scene")
        steps = listed((step.skill for step in heist.steps), most=20)
        needs = f"It takes {steps}, at {signed(-heist.security)}, for {counted(heist.target, 'Task Token')}."
        play.tell(f"{heist.approach} {needs}".lstrip())
        heisting.proceed(play)

    def forecast(self, view: View[State]) -> Forecast:
        return outlook(view.state, self._heist(view))

    def _heist(self, view: View[State]) -> Heist:
        return Heist.of(view.state.heists[self.approach], [member.id for member in view.party()])


class OnTheBoard(Move[State]):
    topic = TOPIC

    @classmethod
    def why_not(cls, view: View[State]) -> str | None:
        if not (view.state.live_heist and view.state.declared.to_play):
            return "No heist is under way."
        return "Wait for the roll that is being made." if view.state.heist_is_rolling else None


def _steps(view: View[State]) -> Iterator[Choice]:
    heist = view.state.declared
    return (Choice(str(index + 1), heist.steps[index].skill, heist.steps[index].deed) for index in heist.to_play)


def _leads(view: View[State], number: str) -> Iterator[Choice]:
    state, index = view.state, int(number) - 1
    fixed = "It is too late to change this step's lead." if state.declared.steps[index].fixed else None
    for member, why_not in state.leads_for(index):
        yield Choice(member.id, member.name, refusal=fixed or why_not)


def _in_place_of(state: State, before: Id | None, now: Id) -> str:
    """Two players may reach for one post at once, and the one who loses it must be told."""
    return f", in place of {state.characters[before].name}" if before != now and before in state.characters else ""


class Lead(OnTheBoard):
    """Choose who leads a step. Everyone leads once before anyone leads again."""

    rules = ["SAV-16"]

    step: Annotated[str, Pick(_steps)]
    character: Annotated[Id, Pick(_leads, after="step")]

    def apply(self, play: Play[State]) -> None:
        heist, index = play.state.declared, int(self.step) - 1
        instead = _in_place_of(play.state, heist.steps[index].lead, self.character)
        heist.assign(index, self.character)
        play.detail(f"{play.state.characters[self.character].name} will lead {heist.title(index)}{instead}.")
        heisting.proceed(play)


class PickLead(Answer[State, Unled]):
    """Choose who leads the step that has come up."""

    topic = TOPIC
    rules = ["SAV-16"]

    character: Annotated[Id, Pick(lambda view: _leads(view, str(view.state.declared.now + 1)))]

    def answer(self, play: Play[State], question: Unled) -> None:
        Lead(step=str(play.state.declared.now + 1), character=self.character).apply(play)


def _posts(view: View[State]) -> Iterator[Choice]:
    """Each step with each character who might Support it, as `2:id`."""
    heist = view.state.declared
    for index in heist.to_play:
        for member in filter(view.acts_for, map(view.state.characters.__getitem__, heist.crew)):
            label, skill = f"Step {index + 1}, {member.name}", heist.steps[index].skill
            yield Choice(f"{index + 1}:{member.id}", label, skill, refusal=heist.why_not_support(index, member))


def _support_skills(view: View[State], post: str) -> Iterator[Choice]:
    number, _, id = post.partition(":")
    state, index, member = view.state, int(number) - 1, view.state.characters[id]
    for choice in choices.skills_of(member):
        refusal = state.declared.why_not_support_with(index, member, choice.value, state.rules)
        yield choice._replace(refusal=refusal) if refusal else choice


class BackUp(OnTheBoard):
    """Offer to Support a step, with a skill that fits. One character may Support each.

    You roll a given skill only once in the whole heist, so you cannot Support with one that you will need to lead.
    """

    label = "Support a step"
    rules = ["SAV-17", "SAV-18", "SAV-06"]

    post: Annotated[str, Pick(_posts)] = Field(title="Step to Support")
    skill: Annotated[str, Pick(_support_skills, after="post")]

    def apply(self, play: Play[State]) -> None:
        heist, (number, _, id) = play.state.declared, self.post.partition(":")
        index, member = int(number) - 1, play.state.characters[id]
        instead = _in_place_of(play.state, heist.steps[index].supporter, id)
        heist.steps[index].supporter, heist.steps[index].support_skill = id, self.skill
        play.detail(f"{member.name} will Support {heist.title(index)}, with {self.skill}{instead}.")
        if advice := heist.advice_on_support(index, member, self.skill):
            play.detail(f"Advice: {advice}")
        heisting.proceed(play)

    def forecast(self, view: View[State]) -> Forecast:
        state, heist, (number, _, id) = view.state, view.state.declared, self.post.partition(":")
        helped, index = heist.trial(), int(number) - 1
        helped.steps[index].supporter, helped.steps[index].support_skill = id, self.skill
        lineups = [forecasts.lineup_of(state, each) for each in (helped, heist)]
        chances = [forecasts.chance_of(state, heist, lineup) for lineup in lineups]
        advice = heist.advice_on_support(index, member := state.characters[id], self.skill)
        if not lineups[0][index - heist.now][1]:
            advice = f"{advice} The chance counts on {member.name} to lead, and leaves this Support out.".lstrip()
        return Forecast(list(map(Chance, ("for the heist", "as it is"), chances, strict=True)), advice)


def adopting(lineup: Lineup) -> Command:
    return Command("adopt", {"plan": ";".join(f"{lead}+{helper or ''}+{skill}" for lead, helper, skill in lineup)})


class Propose(Query[State]):
    """Have the table propose who should lead and Support each step, with the exact chance of that plan.

    It looks for up to a second, and says whether the plan is proven best. It counts on no Bennies, and takes any skill
    as fit for Support: whether one really fits is for you to say.
    """

    label = "Propose a plan"
    topic = TOPIC
    rules = ["SAV-16", "SAV-17", "SAV-18"]

    @classmethod
    def why_not(cls, view: View[State]) -> str | None:
        is_allowed = view.state.rules.show_odds or view.is_gm
        return OnTheBoard.why_not(view) or (None if is_allowed else "This table has switched the odds off for players.")

    def forecast(self, view: View[State]) -> Forecast:
        state, heist = view.state, view.state.declared
        lineup, proven = forecasts.best_lineup(state, heist, planner.THOROUGH)
        lines = [
            f"{index + 1}. {heist.steps[index].skill}: {state.characters[lead].name}"
            + (f", helped by {state.characters[helper].name} with {skill}" if helper else "")
            for index, (lead, helper, skill) in zip(heist.to_play, lineup, strict=True)
        ]
        lines.append("No plan is better." if proven else "This is the best found, but is not proven best.")
        return Forecast(
            [Chance("for the heist", forecasts.chance_of(state, heist, lineup))], "\n".join(lines), adopting(lineup)
        )


class Adopt(OnTheBoard):
    """Put a proposed plan on the board."""

    label = "Adopt a plan"

    plan: str = Field(max_length=2_000, description="As “Propose a plan” gives it")

    def apply(self, play: Play[State]) -> None:
        state, heist = play.state, play.state.declared
        posts = [[*post.split("+", 2), "", ""][:3] for post in self.plan.split(";")]
        is_crew = all(lead in heist.crew and helper in ("", *heist.crew) for lead, helper, _ in posts)
        if len(posts) != len(heist.to_play) or not is_crew:
            raise Refusal("That plan does not fit this heist. Ask for another with “propose”.")
        for index, (lead, helper, skill) in zip(heist.to_play, posts, strict=True):
            step = heist.steps[index]
            step.lead = step.lead if step.fixed else lead
            if not step.support:
                step.supporter, step.support_skill = (helper, skill) if helper and skill else (None, "")
        play.detail(f"The crew adopts a plan, led by {listed(state.characters[lead].name for lead, _, _ in posts)}.")
        heisting.proceed(play)


class GoIn(Answer[State, Planning]):
    """Begin the heist. Leads and Support that are not settled yet can be chosen as each step comes."""

    topic = TOPIC
    rules = ["SAV-16"]

    def answer(self, play: Play[State], question: Planning) -> None:
        play.state.declared.begun = play.state.inside = True
        play.tell("The crew goes in.")
        heisting.proceed(play)


def _consequences(_: View[State]) -> Iterator[Choice]:
    return (Choice(text, text) for text in ("A partial success", "A complication", "The crew is discovered"))


class Consequence(Answer[State, Aftermath]):
    """Say what follows from a heist that fell short: a partial success, a complication, discovery, or anything else."""

    label = "Say what follows"
    topic = TOPIC
    rules = ["SAV-21"]

    text: Annotated[str, Suggest(_consequences)] = Field(title="What follows")

    def answer(self, play: Play[State], question: Aftermath) -> None:
        play.state.declared.consequence = self.text
        play.tell(f"What follows: {self.text.rstrip('.')}.", tone="bad")


class Crew(OnTheBoard):
    """Say who is on this heist, if the crew has split up."""

    label = "Change the crew"
    who = Who.GM

    characters: Annotated[list[Id], any_character()]

    def apply(self, play: Play[State]) -> None:
        play.state.declared.crew = self.characters
        play.detail(f"On the heist: {listed(play.state.characters[id].name for id in self.characters)}.")
        heisting.proceed(play)
