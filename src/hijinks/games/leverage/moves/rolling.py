"""Taking a turn in an Action."""

from collections.abc import Iterator
from typing import Annotated, Literal

from pydantic import Field

from hijinks.dice import Die
from hijinks.engine import Answer, Choice, Forecast, Pick, Play, View
from hijinks.errors import Refusal
from hijinks.games.leverage import forecasts
from hijinks.games.leverage.actions import rolling
from hijinks.games.leverage.actions.action import Side, Turn
from hijinks.games.leverage.actions.basic import Basic
from hijinks.games.leverage.actions.contest import Contest
from hijinks.games.leverage.actions.flashbacks import Flashback
from hijinks.games.leverage.actions.rolling import Adjust
from hijinks.games.leverage.actions.timed import Dilemma, Timed
from hijinks.games.leverage.moves import choices
from hijinks.games.leverage.moves.choices import action_asked
from hijinks.games.leverage.odds.side import Side as Dice
from hijinks.games.leverage.pools import plain_dice
from hijinks.games.leverage.state import State
from hijinks.games.leverage.talents_in_play import activate
from hijinks.games.leverage.traits import traits_for

GIVING_IN_DIE = 6


def _traits(view: View[State]) -> Iterator[Choice]:
    action = action_asked(view)
    return (trait.choice() for trait in traits_for(view.state, action, action.roller))


def _why_wait(view: View[State]) -> str | None:
    return "A helper has dice to roll first." if action_asked(view).awaits_faces(view.state) else None


class Try(Answer[State, Turn]):
    """Roll a pool: one Role, one Attribute, and whatever else applies. With no traits, roll the same again.

    Set the 1s aside, and add the best two dice left. A Distinction adds a d8 where it helps, or a d4 and a Plot Point
    where it hinders. Specialties, Talents, Assets and Opportunities add their dice, and so can the other side's own
    traits. A player's 1s make a Complication and earn a Plot Point; the Fixer's make an Opportunity.
    """

    label = "Roll"
    topic = "Actions"
    rules = ["LEV-14", "LEV-15", "LEV-16", "LEV-18", "LEV-19"]

    traits: Annotated[list[str], Pick(_traits)] = []
    dice: choices.PlainDice = ""

    @classmethod
    def why_not(cls, view: View[State]) -> str | None:
        return _why_wait(view)

    def answer(self, play: Play[State], question: Turn) -> None:
        rolling.roll(play, play.state.actions[question.action], *self._pool(play))

    def forecast(self, view: View[State]) -> Forecast:
        return forecasts.of_pool(view.state, action_asked(view), *self._pool(view))

    def _pool(self, view: View[State]) -> tuple[list[str], list[Die]]:
        side = action_asked(view).roller
        if self.dice and not view.is_gm:
            raise Refusal(f"Only the {view.game.gm_title} adds dice that are not traits.")
        if self.traits or self.dice:
            return self.traits, plain_dice(self.dice)
        return side.picked, [] if side.is_crew else side.plain


def _spare_dice(view: View[State]) -> Iterator[Choice]:
    action = action_asked(view)
    for place in rolling.includable(view.state, action):
        die = action.roller.dice[place]
        yield Choice(
            f"die{place + 1}", f"{die.value} on the {die.label} d{die.sides}".replace("  ", " "), die=die.sides
        )


class Include(Answer[State, Adjust]):
    """Pay 1 Plot Point to count one more die in the total. The best is taken, unless you pick another.

    A 1 can never be included. When the Fixer does this, the Plot Point goes to the player being rolled against.
    """

    label = "Include a die"
    topic = "Actions"
    rules = ["LEV-17", "LEV-11"]

    die: Annotated[str, Pick(_spare_dice)] = ""

    @classmethod
    def why_not(cls, view: View[State]) -> str | None:
        return None if rolling.includable(view.state, action_asked(view)) else "No die can be included to any effect."

    def answer(self, play: Play[State], question: Adjust) -> None:
        action = play.state.actions[question.action]
        side = action.roller
        place = self._place(side)
        side.bought.append(place)
        play.detail(f"{side.name} includes the {side.faces[place]}.")
        if side.is_crew:
            play.state.characters[side.who].pay(play, 1)
        else:
            play.state.characters[action.other(side).who].earn(play, f"from the {play.game.gm_title}")
        rolling.offer_or_settle(play, action)

    def forecast(self, view: View[State]) -> Forecast:
        side = (action := action_asked(view)).roller
        forecast = forecasts.of_total(view.state, action, total := side.total + side.faces[self._place(side)])
        points, most = rolling.affordable(view.state, action)
        if points > 1 and action.grade(total) == action.grade(side.total):
            return forecast._replace(note=f"{points} Plot Points would make {most}.")
        return forecast

    def _place(self, side: Side) -> int:
        return int(self.die.removeprefix("die")) - 1 if self.die else side.spare[0]


def _second_chances(view: View[State]) -> Iterator[Choice]:
    return (Choice(each.name, each.name, each.terms) for each in rolling.second_chances(view.state, action_asked(view)))


class RollAgain(Answer[State, Adjust]):
    """Use a Talent to roll the whole pool again. The new roll stands, and the old one's 1s are forgotten."""

    topic = "Actions"
    rules = ["LEV-21"]

    talent: Annotated[str, Pick(_second_chances)]

    def answer(self, play: Play[State], question: Adjust) -> None:
        action = play.state.actions[question.action]
        talent = next(each for each in rolling.second_chances(play.state, action) if each.name == self.talent)
        activate(play, play.state.characters[action.roller.who], talent)
        rolling.ask_for_faces(play, action, _unrolled(action.roller))

    def forecast(self, view: View[State]) -> Forecast:
        side = (action := action_asked(view)).roller
        again = Dice(forecasts.sizes(_unrolled(side)), included=side.free, bonus=side.bonus)
        return forecasts.of_rolling(view.state, action, again, forecasts.expected(view.state, action, side))


def _unrolled(side: Side) -> list[Die]:
    return [Die(die.sides, die.label) for die in side.dice]


class Keep(Answer[State, Adjust]):
    """Let the total stand."""

    label = "Keep it"
    topic = "Actions"
    rules = ["LEV-17"]

    def answer(self, play: Play[State], question: Adjust) -> None:
        rolling.settle(play, play.state.actions[question.action])

    def forecast(self, view: View[State]) -> Forecast:
        return forecasts.of_total(view.state, action := action_asked(view), action.roller.total)


def is_free_to_lose(view: View[State]) -> bool:
    """LEV-33."""
    return isinstance(action_asked(view), Flashback)


class GiveIn(Answer[State, Turn]):
    """Lose the contest, but get away without being taken down.

    If the Crew gives in, that makes a d6 Complication. If the Fixer does, it makes a d6 Opportunity.
    """

    topic = "Actions"
    rules = ["LEV-26"]

    @classmethod
    def why_not(cls, view: View[State]) -> str | None:
        action = action_asked(view)
        is_contested = isinstance(action, Contest) and action.stakes is not None
        return _why_wait(view) if is_contested else "There is nothing to give in to."

    def answer(self, play: Play[State], question: Turn) -> None:
        contest = play.state.actions[question.action]
        assert isinstance(contest, Contest)
        is_free = is_free_to_lose(play)
        contest.give_in(play)
        if not is_free:
            self.pay_for_it(play, contest)

    def pay_for_it(self, play: Play[State], contest: Contest) -> None:
        rolling.ask_for_name(play, contest.make(play, rolling.unnamed(contest.loser, GIVING_IN_DIE)), "That makes")

    def forecast(self, view: View[State]) -> Forecast:
        return Forecast(note="It costs nothing more" if is_free_to_lose(view) else self.price(view))

    def price(self, view: View[State]) -> str:
        return f"Safe, for a d6 {'Complication' if action_asked(view).roller.is_crew else 'Opportunity'}"


class WaveThrough(Answer[State, Turn]):
    """Let the character succeed with no roll."""

    label = "No roll needed"
    topic = "Actions"
    rules = ["LEV-22"]

    @classmethod
    def why_not(cls, view: View[State]) -> str | None:
        action = action_asked(view)
        return None if isinstance(action, Basic) and not action.roller.who else "That is for stakes not yet set."

    def answer(self, play: Play[State], question: Turn) -> None:
        play.state.actions[question.action].end(play, won=True)


class Choose(Answer[State, Dilemma]):
    """With the last step done and no time left, choose between success and a clean escape."""

    topic = "Actions"
    rules = ["LEV-30"]

    prize: Literal["success", "escape"] = Field(title="Which")

    def answer(self, play: Play[State], question: Dilemma) -> None:
        race = play.state.actions[question.action]
        assert isinstance(race, Timed)
        race.escaped = self.prize == "escape"
        race.end(play, won=not race.escaped)
