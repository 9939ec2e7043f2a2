"""Engaging, shooting and teaming up."""

from collections.abc import Iterator
from fractions import Fraction
from typing import Annotated, Any

from pydantic import Field

from hijinks.dice import Die
from hijinks.dice.distribution import best_of
from hijinks.engine import Chance, Choice, Forecast, Id, Move, Named, Pick, Play, View
from hijinks.errors import Refusal
from hijinks.games.fantasy.actions import HelpersRoll, Shot
from hijinks.games.fantasy.state import State
from hijinks.games.leverage import forecasts
from hijinks.games.leverage.actions.action import Action, Side
from hijinks.games.leverage.actions.contest import Contest
from hijinks.games.leverage.actions.rolling import use_up
from hijinks.games.leverage.moves import assisting, calling, choices, preparing
from hijinks.games.leverage.pools import Pool, pool_of
from hijinks.games.leverage.scoring import padding
from hijinks.games.leverage.traits import npc_traits


class Fighting(Move[State]):
    topic = "Fighting"
    rules = ["FAN-14"]


def engage(play: Play[State], sides: list[Side]) -> None:
    if (pair := sorted(side.who for side in sides)) not in play.state.engaged:
        play.state.engaged.append(pair)


class Engage(Fighting):
    """Close with someone, hand to hand. While engaged, neither can answer a ranged attack in kind."""

    character: Annotated[Id, Pick(choices.may_act), Named()]
    foe: Annotated[Id, Pick(choices.may_be_opposed, after="character")]

    def apply(self, play: Play[State]) -> None:
        sides = self.sides(play)
        for npc in filter(None, (play.state.npcs.get(side.who) for side in sides)):
            npc.reveal(play)
        play.tell(f"{sides[0].name} closes with {sides[1].name}.")
        engage(play, sides)

    def sides(self, view: View[State]) -> list[Side]:
        return [choices.side_for(view, self.character), choices.side_for(view, self.foe)]


class Fight(Engage):
    """Attack hand to hand. It engages you, and starts a contest whose loser takes Stress."""

    rules = ["FAN-06", "FAN-14"]

    def apply(self, play: Play[State]) -> None:
        engage(play, (action := self._action(play)).sides)
        action.start(play)

    def forecast(self, view: View[State]) -> Forecast:
        return forecasts.of_starting(view.state, self._action(view))

    def _action(self, view: View[State]) -> Action:
        return Contest(goal="Hand to hand", sides=self.sides(view))


def _shooters(view: View[State]) -> Iterator[Choice]:
    for choice in choices.may_act(view):
        figure = view.state.figure(choice.value)
        yield (
            choice._replace(refusal=f"{figure.name} cannot fight at range.") if figure and not figure.ranged else choice
        )


class Shoot(Fight):
    """Attack from a distance. The target rolls the stakes, you must beat them, and nobody raises.

    A hit gives Stress, and a miss costs nothing. Against a target who can fight at range and is not engaged, it is an
    ordinary contest instead.
    """

    label = "Ranged attack"
    rules = ["FAN-13", "FAN-14"]

    character: Annotated[Id, Pick(_shooters), Named()]

    def apply(self, play: Play[State]) -> None:
        self._action(play).start(play)

    def _action(self, view: View[State]) -> Action:
        target = view.state.figure(self.foe)
        shoots_back = target and target.ranged and not view.state.engaged_with(self.foe)
        return (Contest if shoots_back else Shot)(goal="At range", sides=self.sides(view))


def _engagements(view: View[State]) -> Iterator[Choice]:
    for pair in view.state.engaged:
        figures = [figure for id in pair if (figure := view.state.figure(id)) and not getattr(figure, "hidden", False)]
        is_mine = view.is_gm or any(hero.id in pair for hero in view.own_characters())
        if len(figures) == 2 and is_mine:
            yield Choice("-".join(pair), " and ".join(figure.name for figure in figures))


class Disengage(Fighting):
    """Break away from a hand-to-hand fight."""

    pair: Annotated[str, Pick(_engagements)] = Field(title="Engaged pair")

    def apply(self, play: Play[State]) -> None:
        play.tell(f"{next(each.label for each in _engagements(play) if each.value == self.pair)} break apart.")
        play.state.engaged.remove(self.pair.split("-"))


def help_key(helper: Id, action: Action) -> str:
    """The stakes change with each roll, so a helper can help with each one."""
    return f"{helper}@{action.stakes}"


def leads(view: View[State], helper: Id) -> Iterator[Choice]:
    for choice in assisting.sides_under_way(view):
        action, side = assisting.side_helped(view, choice.value)
        if action.takes_help and side is action.roller and side.is_crew == (helper in view.state.characters):
            has_helped = help_key(helper, action) in action.helpers
            yield choice._replace(refusal="They have helped with this roll already.") if has_helped else choice


def _helpers_traits(view: View[State], helper: Id) -> Iterator[Choice]:
    if npc := view.state.npcs.get(helper):
        return (trait.choice() for trait in npc_traits(npc))
    return calling.own_traits(view, helper)


class Assist(Move[State]):
    """Team up with whoever is about to roll in a fight: roll a whole pool, and add its highest face to their total.

    A 1 is never added, and your 1s count as usual. Only the lead takes Stress.
    """

    label = "Team up"
    topic = "Fighting"
    rules = ["FAN-12"]

    helper: Annotated[Id, Pick(choices.may_act), Named()]
    side: Annotated[str, Pick(leads, after="helper"), Named()] = Field(title="Lead about to roll")
    traits: Annotated[list[str], Pick(_helpers_traits, after="helper")]

    def apply(self, play: Play[State]) -> None:
        (action, _), (helper, pool) = assisting.side_helped(play, self.side), self._pool(play)
        if npc := play.state.npcs.get(self.helper):
            npc.reveal(play)
        action.helpers.append(help_key(self.helper, action))
        use_up(play, helper, pool)
        character = helper.who if helper.is_crew else None
        text = f"{helper.name} helps {action.roller.name}."
        play.ask(
            HelpersRoll(
                text=text, action=action.id, character=character, dice=pool.dice, helper=helper, lead=action.turn
            )
        )

    def forecast(self, view: View[State]) -> Forecast:
        (action, lead), (_, pool) = assisting.side_helped(view, self.side), self._pool(view)
        given, usual = best_of(forecasts.sizes(pool.dice), 1), forecasts.expected(view.state, action, lead)
        now = forecasts.next_roll(view.state, action, lead, usual)

        def chance(bonus: int) -> Chance:
            return forecasts.of_rolling(view.state, action, now._replace(bonus=now.bonus + bonus), usual).chances[0]

        with_help = Fraction(sum(ways * chance(face).value for face, ways in given), given.rolls)
        return Forecast([Chance(f"{chance(0).label}, with help", with_help), Chance("without", chance(0).value)])

    def _pool(self, view: View[State]) -> tuple[Side, Pool]:
        helper = choices.side_for(view, self.helper).model_copy(update={"picked": []})
        pool = pool_of(view.state, assisting.side_helped(view, self.side)[0], helper, self.traits)
        for talent in filter(None, (trait.talent for trait in pool.traits)):
            if not (talent.add or talent.use):
                raise Refusal(f"{talent.name} would be wasted: a helper adds only their highest face.")
        pool.dice.extend(map(Die, padding(len(pool.dice))))
        return helper, pool


class Call(calling.Call):
    __doc__ = calling.Call.__doc__
    label = calling.Call.label

    stress: bool = Field(False, title="Add their largest Stress die")

    def action_for(self, view: View[Any], character: Id) -> Action:
        action = super().action_for(view, character)
        action.opponent.picked += ["stress"] * (self.stress and self.stakes is None)
        return action


class AddNpc(preparing.AddNpc):
    __doc__ = preparing.AddNpc.__doc__
    verb, label = preparing.AddNpc.verb, preparing.AddNpc.label

    mark: bool = Field(False, title="The villain")
    extra: bool = Field(False, title="An extra", description="It falls to any Stress")
    ranged: bool = Field(False, title="Can fight at range")
