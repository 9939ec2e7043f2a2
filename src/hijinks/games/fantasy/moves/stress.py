"""Taking Stress, and easing it."""

from collections.abc import Iterator
from fractions import Fraction
from typing import Annotated, Any

from pydantic import Field

from hijinks.dice import Die
from hijinks.engine import Answer, Chance, Choice, Forecast, Id, Measure, Move, Pick, Play, View, Who
from hijinks.games.fantasy import scoring, stress
from hijinks.games.fantasy.actions import Bolstering
from hijinks.games.fantasy.figures import Foe, Hero
from hijinks.games.fantasy.odds.stress import bolsters, stress_after
from hijinks.games.fantasy.state import State
from hijinks.games.fantasy.talent import STRESSES, Power
from hijinks.games.leverage import forecasts
from hijinks.games.leverage.actions.action import Side
from hijinks.games.leverage.actions.contest import Contest
from hijinks.games.leverage.crew import Crewmember
from hijinks.games.leverage.moves import assets, choices, rolling
from hijinks.games.leverage.odds.side import Side as Dice
from hijinks.games.leverage.steps import Step
from hijinks.games.leverage.talent import Talent


def _tracks(view: View[State]) -> Iterator[Choice]:
    loser = view.state.figure(view.asked(stress.Impose).loser)
    return (Choice(kind, kind, die=(loser and loser.stress[kind]) or None) for kind in STRESSES)


class Impose(Answer[State, stress.Impose]):
    """As the victor, pick the Stress that the loser takes, and roll your last pool again.

    The die that shows the highest face gives its size. If that is no larger than what they have, theirs steps up
    instead, and to step up a d12 takes them down. Losing by 5 or more brings Stress at once. An extra falls to any.
    """

    label = "Impose Stress"
    topic = "Stress"
    rules = ["FAN-06", "FAN-07", "FAN-08", "FAN-10"]

    kind: Annotated[str, Pick(_tracks)] = Field(title="Stress")

    def answer(self, play: Play[State], question: stress.Impose) -> None:
        play.detail(f"The Stress will be {self.kind}.")
        terms: dict[str, Any] = {"text": f"Roll for {self.kind}.", "character": question.victor, "dice": question.pool}
        play.ask(stress.StressRoll.model_validate(question.terms() | terms | {"kind": self.kind}))

    def forecast(self, view: View[State]) -> Forecast:
        asked = view.asked(stress.Impose)
        loser = view.state.figure(asked.loser)
        after = stress_after(forecasts.sizes(asked.pool), loser.stress[self.kind] if loser else 0)
        likeliest = sorted(after.items(), key=lambda each: -each[1])
        return Forecast([Chance("taken down" if die == scoring.TAKEN_DOWN else f"d{die}", p) for die, p in likeliest])


def _after_giving_in(figure: Hero | Foe, kind: str) -> int:
    is_extra = isinstance(figure, Foe) and figure.extra
    return scoring.TAKEN_DOWN if is_extra else scoring.after_giving_in(figure.stress[kind])


def _prices(view: View[State]) -> Iterator[Choice]:
    figure = None if rolling.is_free_to_lose(view) else view.state.figure(choices.action_asked(view).roller.who)
    for kind in STRESSES if figure else STRESSES[:1]:
        after = _after_giving_in(figure, kind) if figure else 0
        yield Choice(kind, kind, "takes you down" if after == scoring.TAKEN_DOWN else f"becomes d{after}" * bool(after))


class GiveIn(rolling.GiveIn):
    """Lose the contest on your own terms: you pick the Stress, which is a new d6 or one step up.

    It makes no Complication or Opportunity. Stepping up a d12 still takes you down.
    """

    rules = ["FAN-09"]

    kind: Annotated[str, Pick(_prices)] = Field(title="Stress")

    def pay_for_it(self, play: Play[Any], contest: Contest) -> None:
        if figure := play.state.figure(contest.loser.who):
            after = stress.aftermath_of(contest, contest.loser)
            stress.suffer(play, after, figure, self.kind, _after_giving_in(figure, self.kind))

    def price(self, view: View[Any]) -> str:
        detail = next(choice.detail for choice in _prices(view) if choice.value == self.kind)
        return f"{self.kind} {detail}." if detail else ""


def _rescuers(view: View[State]) -> Iterator[Choice]:
    allies = stress.allies_standing(view.state, view.asked(stress.StepIn))
    return (Choice(ally.id, ally.name) for ally in allies if view.acts_for(ally))


class StepIn(Answer[State, stress.StepIn]):
    """Get between a fallen ally and the victor. They stay down, but the victor does not decide their fate."""

    topic = "Stress"
    rules = ["FAN-08"]

    character: Annotated[Id, Pick(_rescuers)] = Field(title="Ally still standing")

    def answer(self, play: Play[State], question: stress.StepIn) -> None:
        ally, fallen = play.state.characters[self.character], play.state.characters[question.loser]
        play.tell(f"{ally.name} steps in, and {fallen.name} is spared.", tone="good")


class StandBy(Answer[State, stress.StepIn]):
    """Say that nobody steps in, which leaves the fallen to the victor. Ask the others first."""

    label = "Nobody steps in"
    topic = "Stress"
    rules = ["FAN-08"]

    @classmethod
    def why_not(cls, view: View[State]) -> str | None:
        return None if view.is_gm or any(_rescuers(view)) else "That is for someone who could step in to say."

    def answer(self, play: Play[State], question: stress.StepIn) -> None:
        play.tell("Nobody steps in.")
        stress.ask_fate(play, question, play.state.characters[question.loser])


class Decide(Answer[State, stress.Fate]):
    """As the victor, say what becomes of someone whom you have taken down. It can be death."""

    label = "Decide their fate"
    topic = "Stress"
    rules = ["FAN-08"]

    fate: str = Field("", description="Left where they fell, unless you say")
    death: bool = Field(False, title="They die")

    def answer(self, play: Play[State], question: stress.Fate) -> None:
        if figure := play.state.figure(question.loser):
            figure.dead = self.death
            play.count(Measure.DEATH, self.death and isinstance(figure, Hero))
            play.tell(
                f"{figure.name} {'dies' if self.death else 'lives'}. {self.fate}".rstrip(),
                secret=getattr(figure, "hidden", False),
            )


def bolsterable(view: View[State], bolsterer: Id) -> Iterator[Choice]:
    state = view.state
    known = (each for each in state.mortals() if not (isinstance(each, Foe) and each.hidden))
    for choice in stress.choices_among(known, STRESSES):
        if state.rules.bolster_others and choice.value.startswith(f"{bolsterer}:"):
            yield choice._replace(refusal="Nobody can bolster themselves.")
        elif state.rules.bolster_once and f"{bolsterer}>{choice.value}" in state.bolstered:
            yield choice._replace(refusal="That has been tried once in this Scene.")
        else:
            yield choice


class Bolster(Move[State]):
    """Ease an ally's Stress: roll Leader and an Attribute against two dice of its size.

    Success steps it down twice. Each Plot Point paid beforehand adds one more Stress, on anyone, and your one total
    meets each one's own roll. It is done during a Scene, and never in the middle of another Action.
    """

    topic = "Stress"
    rules = ["FAN-15", "FAN-16"]
    between_actions = True

    character: choices.OwnFreeCharacter
    stresses: Annotated[list[str], Pick(bolsterable, after="character")] = Field(title="Stress to ease")

    @classmethod
    def why_not(cls, view: View[State]) -> str | None:
        return None if view.state.scene else "Bolstering is done during a Scene."

    def apply(self, play: Play[State]) -> None:
        hero = play.state.characters[self.character]
        play.state.bolstered += (f"{hero.id}>{key}" for key in self.stresses)
        steps = [Step(name=each.label, dice=[Die(each.die or 0, "Stress")] * 2) for each in self._chosen(play)]
        sides = [Side.of(hero), choices.fixer(play)]
        Bolstering(goal="Ease their Stress", sides=sides, steps=steps, stresses=self.stresses).start(play)
        hero.pay(play, len(steps) - 1)

    def forecast(self, view: View[State]) -> Forecast:
        pool = Dice(forecasts.usual_pool(view.state.characters[self.character], Bolstering.needs_role))
        chances: list[tuple[str, Fraction]] = [
            (each.label, bolsters(pool, each.die or 0)) for each in self._chosen(view)
        ]
        return Forecast(
            [Chance(*each) for each in chances], f"With Leader and one Attribute. Costs {len(chances) - 1} PP."
        )

    def _chosen(self, view: View[State]) -> list[Choice]:
        known = {choice.value: choice for choice in bolsterable(view, self.character)}
        return [known[key] for key in self.stresses]


class Rest(Move[State]):
    """Let time pass. Every Stress steps down once."""

    topic = "Stress"
    who = Who.GM
    rules = ["FAN-17"]
    between_actions = True

    def apply(self, play: Play[State]) -> None:
        play.tell("There is time to rest.")
        for choice in list(stress.choices_among(play.state.mortals(), STRESSES)):
            stress.ease(play, choice.value, 1)


class Use(assets.Use):
    __doc__ = assets.Use.__doc__
    label = assets.Use.label
    rules = ["LEV-21", "FAN-17", "FAN-18", "FAN-20"]

    def take_effect(self, play: Play[Any], character: Crewmember, talent: Talent, target: str) -> None:
        super().take_effect(play, character, talent, target)
        if isinstance(talent, Power) and talent.recover:
            stress.ease(play, target, talent.steps)
