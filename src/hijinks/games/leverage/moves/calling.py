"""Starting an Action."""

from collections.abc import Iterator
from typing import Annotated

from pydantic import Field

from hijinks.engine import Choice, Forecast, Id, Move, Named, Pick, Play, View, Who
from hijinks.engine.pickers import any_character, own_character
from hijinks.errors import Refusal
from hijinks.games.leverage import forecasts
from hijinks.games.leverage.actions import basic, contest, timed
from hijinks.games.leverage.actions.action import ACTOR, Action, Side
from hijinks.games.leverage.adventure import MOST_TIME, Obstacle
from hijinks.games.leverage.moves import choices
from hijinks.games.leverage.pools import plain_dice, pool_of
from hijinks.games.leverage.state import State
from hijinks.games.leverage.steps import read_steps
from hijinks.games.leverage.traits import crew_traits


class Calling(Move[State]):
    topic = "Actions"


class Trivial(Calling):
    """Do something that needs no dice.

    The characters are experts. When nothing opposes them and nothing is at risk, they simply do it.
    """

    label = "Do it without dice"
    rules = ["LEV-22"]

    character: Annotated[Id, own_character(lambda _, one: one.unable), Named()]
    deed: str

    def apply(self, play: Play[State]) -> None:
        play.tell(f"{play.state.characters[self.character].name} does it with ease: “{self.deed}”.", tone="good")


class Call(Calling):
    """Call for a Basic Action: you roll the stakes, and the player must beat them.

    A tie fails. Failing brings no Complication and earns nothing, unless the roll shows a 1. Name several characters,
    and each has an Action of their own. For a Notice, failure still gives part of the story, and its 1s do not count.
    """

    label = "Call for a roll"
    who = Who.GM
    rules = ["LEV-23", "LEV-24", "LEV-13"]

    characters: Annotated[list[Id], any_character(choices.why_busy)] = Field(title="Someone to roll")
    goal: Annotated[str, Named()] = Field("", description="What they are trying to do")
    dice: choices.PlainDice = ""
    traits: choices.OpposingTraits = []
    role: choices.SuitedRole = ""
    attribute: choices.SuitedAttribute = ""
    stakes: Annotated[int | None, Named()] = Field(None, ge=0, le=99, description="A number, in place of rolling")
    notice: bool = Field(False, title="It is a Notice")
    secret: bool = Field(
        False,
        title="Hide the stakes",
        description="The total is shown once all have rolled. The dice's sizes show in the odds",
    )

    def apply(self, play: Play[State]) -> None:
        for character in self.characters:
            self.action_for(play, character).start(play)

    def forecast(self, view: View[State]) -> Forecast:
        each = [self._forecast_for(view, character) for character in self.characters]
        return each[0]._replace(chances=[*forecast.chances for forecast in each])

    def _forecast_for(self, view: View[State], character: Id) -> Forecast:
        state, action = view.state, self.action_for(view, character)
        dice = [*pool_of(state, action, action.opponent, action.opponent.picked).dice, *action.opponent.plain]
        crew = [state.characters[character]]
        obstacle = Obstacle(name="", role=self.role, attribute=self.attribute)
        return forecasts.of_obstacle(crew, obstacle, forecasts.sizes(dice) if self.stakes is None else self.stakes)

    def action_for(self, view: View[State], character: Id) -> Action:
        opponent = choices.fixer(view)
        if self.stakes is None:
            opponent.picked = list(self.traits)
            opponent.plain = plain_dice(self.dice or ("" if self.traits else choices.USUAL_OPPOSITION))
        sides = [choices.side_for(view, character), opponent]
        if self.notice:
            action: Action = basic.Notice(goal=self.goal or "Something is off", sides=sides, by_the_fixer=True)
        else:
            action = basic.Basic(goal=self.goal or "Pull it off", sides=sides)
        action.role, action.attribute, action.stakes, action.secret = (
            self.role,
            self.attribute,
            self.stakes,
            self.secret,
        )
        return action


def own_traits(view: View[State], id: Id) -> Iterator[Choice]:
    traits = crew_traits(view.state, view.state.characters[id])
    return (trait.choice() for trait in traits)


class Attempt(Calling):
    """Say what you are trying, and have the Fixer set the stakes.

    The Fixer rolls, or waves it through. You then roll to beat the stakes. A Notice is for looking around: if it fails,
    its 1s do not count.
    """

    label = "Ask to roll"
    rules = ["LEV-23", "LEV-24"]

    character: choices.OwnFreeCharacter
    goal: str = Field("", description="What you are trying to do")
    traits: Annotated[list[str], Pick(own_traits, after="character"), Named()] = []
    notice: bool = Field(False, title="It is a Notice")

    def apply(self, play: Play[State]) -> None:
        self._action(play).start(play)

    def forecast(self, view: View[State]) -> Forecast | None:
        action = self._action(view)
        if not self.traits:
            return None
        action.turn, action.opponent.pool = ACTOR, plain_dice(choices.USUAL_OPPOSITION)
        return forecasts.of_pool(view.state, action, self.traits, [])._replace(note="Against 2d6.")

    def _action(self, view: View[State]) -> Action:
        actor = choices.side_for(view, self.character)
        kind, goal = (basic.Notice, "Anything out of place") if self.notice else (basic.Basic, "Pull it off")
        action = kind(goal=self.goal or goal, sides=[actor, choices.fixer(view)])
        if self.traits:
            pool = pool_of(view.state, action, actor, self.traits)
            actor.picked, actor.pool, actor.free = self.traits, pool.dice, pool.included
        return action


class Contest(Calling):
    """Start a Contested Action, against an NPC or another member of the Crew.

    Whoever starts it sets the stakes. The sides then take turns to raise them or give in. A roll at or under the stakes
    loses, and one that beats them by 5 or more wins outright. Any other becomes the new stakes.
    """

    label = "Start a contest"
    rules = ["LEV-25"]

    starter: Annotated[Id, Pick(choices.may_act)] = Field(title="Who starts it")
    against: Annotated[Id, Pick(choices.may_be_opposed, after="starter")] = ""
    goal: str = Field("", description="What is at stake")

    def apply(self, play: Play[State]) -> None:
        self._action(play).start(play)

    def forecast(self, view: View[State]) -> Forecast:
        return forecasts.of_starting(view.state, self._action(view))

    def _action(self, view: View[State]) -> Action:
        if not (self.against or self.starter in view.state.characters):
            raise Refusal("Say whom it is against.")
        sides = [choices.side_for(view, self.starter), choices.side_for(view, self.against)]
        return contest.Contest(goal=self.goal or "Come out on top", sides=sides)


class Timed(Calling):
    """Start a Timed Sequence: some steps to finish before the time runs out.

    You roll each step's stakes once. Beating them uses one Action of time, or none if it is by 5 or more. Failing uses
    one, and the step is tried again. To finish with no time left is to choose between success and a clean escape.
    """

    label = "Start a Timed Sequence"
    who = Who.GM
    rules = ["LEV-28", "LEV-30"]

    character: choices.FreeCharacter
    steps: str = Field(max_length=2_000, description="With semicolons between. Give one its own dice like (2d8)")
    time: Annotated[int, Named()] = Field(4, ge=1, le=MOST_TIME, description="In Actions")
    dice: choices.PlainDice = ""
    goal: Annotated[str, Named()] = ""

    def apply(self, play: Play[State]) -> None:
        sides = [choices.side_for(play, self.character), choices.fixer(play)]
        steps = read_steps(self.steps.split(";"), plain_dice(self.dice))
        timed.Timed(goal=self.goal or steps[-1].name, sides=sides, steps=steps, time=self.time).start(play)

    def forecast(self, view: View[State]) -> Forecast:
        steps = read_steps(self.steps.split(";"), plain_dice(self.dice))
        return forecasts.of_steps(view.state.characters[self.character], steps, self.time)


def races_to_help(view: View[State]) -> list[timed.Timed]:
    races = (action for action in view.state.actions.values() if isinstance(action, timed.Timed))
    return [race for race in races if race.may_be_helped and race.is_between_rolls(view.state)]


def _racers(view: View[State]) -> Iterator[Choice]:
    return (Choice(race.id, race.actor.name, race.goal) for race in races_to_help(view))


def _race(view: View[State], id: Id) -> timed.Timed:
    return next(race for race in races_to_help(view) if race.id == id)


def _may_buy_time(view: View[State], race: Id) -> Iterator[Choice]:
    failed_helpers = _race(view, race).failed_helpers
    for choice in choices.OWN_FREE.choices(view):
        failed = choice.value in failed_helpers
        yield (
            choice._replace(refusal=f"{choice.label} has failed to help once, and cannot again.") if failed else choice
        )


class BuyTime(Calling):
    """Buy time for someone in a Timed Sequence, with a Basic Action.

    One character may try between two attempts. Success gains 1 Action, or 2 if it is by 5 or more. Whoever fails cannot
    help again in that sequence.
    """

    rules = ["LEV-29"]

    helping: Annotated[Id, Pick(_racers), Named()] = Field(title="Whom to help")
    character: Annotated[Id, Pick(_may_buy_time, after="helping"), Named()]
    how: str = ""

    @classmethod
    def why_not(cls, view: View[State]) -> str | None:
        return None if races_to_help(view) else "Time can be bought once between two attempts in a Timed Sequence."

    def apply(self, play: Play[State]) -> None:
        race = _race(play, self.helping)
        race.may_be_helped = False
        sides: list[Side] = [choices.side_for(play, self.character), choices.fixer(play)]
        timed.BuyingTime(goal=self.how or "Buy some time", sides=sides, interrupts=race.id).start(play)
