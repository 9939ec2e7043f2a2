"""Dealing obstacles, and ruling on what becomes of them."""

from collections.abc import Iterator
from typing import Annotated, Literal

from pydantic import Field

from hijinks.engine import (
    Answer,
    Choice,
    Forecast,
    Id,
    Named,
    Pick,
    Play,
    View,
)
from hijinks.engine.pickers import any_character
from hijinks.games.faux_leon import clashes, dealing, forecasts, outcomes
from hijinks.games.faux_leon.moves.goodchild import Running
from hijinks.games.faux_leon.obstacles import PALETTE, Design
from hijinks.games.faux_leon.state import State


def _palette(view: View[State]) -> Iterator[Choice]:
    yield from (Choice(kind, stock.name, group="The list") for kind, stock in PALETTE.items() if stock.ratings)
    yield from (Choice(id, design.name, group="Prepared") for id, design in view.state.designs.items())


def _design(state: State, value: str) -> Design:
    return state.designs.get(value) or next(dealing.stock(kind) for kind in PALETTE if kind == value)


LoyalAgent = Annotated[
    Id, any_character(lambda _, one: None if one.is_active and not one.turned else "Not in the field.")
]


class Deal(Running):
    """Put an obstacle in the agents' way. Its ratings rise by 1 in each later act.

    Soldiers are 2d6 troopers, who roll together. A door takes Devices. An officer has 2 in everything. Each agent must
    pass a trap, or roll Acrobatics 2 or die; an advanced trap attacks once with 4 dice. A failed alarm brings 1d6
    masses of soldiers. A Relations challenge can turn an agent.
    """

    label = "Deal an obstacle"
    rules = ["FLN-18", "FLN-19", "FLN-20", "FLN-21", "FLN-22", "FLN-23", "FLN-24"]

    obstacle: Annotated[str, Pick(_palette)]
    name: str = Field("", description="What it is, in your own words")
    aim: Annotated[LoyalAgent, Named()] = Field("", title="Aimed at", description="Whoever attacks it, unless you pick")
    ambush: bool = Field(False, title="An ambush", description="Acrobatics decides who acts first")

    def apply(self, play: Play[State]) -> None:
        design = _design(play.state, self.obstacle)
        obstacle = dealing.deal(play, design.model_copy(update={"name": self.name or design.name}))
        obstacle.ambush, obstacle.aim = self.ambush, self.aim if self.aim not in ("", *obstacle.passed) else None

    def forecast(self, view: View[State]) -> Forecast:
        return forecasts.against(view.state, dealing.as_dealt(view.state, _design(view.state, self.obstacle)))


def _standing(view: View[State]) -> Iterator[Choice]:
    return (Choice(each.id, each.name) for each in view.state.obstacles.values() if each.left)


Standing = Annotated[Id, Pick(_standing), Field(title="Obstacle in the way")]


def _exposed_to(view: View[State], id: Id) -> Iterator[Choice]:
    foe = view.state.obstacles[id]
    return (
        Choice(each.id, each.name) for each in view.state.loyal() if foe.stock.fights_back and each.id not in foe.passed
    )


class Aim(Running):
    """Pick the one agent whom soldiers, or any other foe, will attack."""

    label = "Aim a foe"
    rules = ["FLN-19"]

    obstacle: Standing
    agent: Annotated[Id, Pick(_exposed_to, after="obstacle")]

    def apply(self, play: Play[State]) -> None:
        play.state.obstacles[self.obstacle].aim = self.agent
        play.tell(f"{play.state.name_of(self.agent)} draws the attention of {play.state.name_of(self.obstacle)}.")


class Retry(Answer[State, dealing.Stuck]):
    """Allow another try. Dealing an obstacle allows one too."""

    label = "Allow another try"
    topic = "The mission"
    rules = ["FLN-18"]

    def answer(self, play: Play[State], question: dealing.Stuck) -> None:
        play.state.obstacles[question.obstacle].stuck = False
        play.detail(f"There is time for another try at {play.state.name_of(question.obstacle)}.")


def _everyone(view: View[State]) -> Iterator[Choice]:
    state = view.state
    yield from _standing(view)
    yield from (Choice(each.id, each.name, each.standing) for each in state.in_field())
    yield from (Choice(id, state.name_of(id), "Dead") for _, id in state.deaths)


class Overrule(Running):
    """Rule that an obstacle or an agent falls, or that one who has died in this scene lives.

    Any rolls under way are dropped.
    """

    topic = "Rulings"
    between_actions = False

    target: Annotated[Id, Pick(_everyone)]
    result: Literal["falls", "stands"]
    reason: Annotated[str, Named()] = ""

    def apply(self, play: Play[State]) -> None:
        state = play.state
        play.ruling(f"{play.seat.name} rules that {state.name_of(self.target)} {self.result}", self.reason)
        if state.clash:
            state.cancel_action(play)
        if obstacle := state.obstacles.get(self.target):
            if self.result == "falls":
                obstacle.left = 0
                state.close(*(asked for asked in state.open(dealing.Stuck) if asked.obstacle == obstacle.id))
        elif self.result == "falls":
            state.waves += 1
            outcomes.kill(play, state.characters[self.target], "is killed")
        else:
            state.characters[self.target].status = "active"
            state.deaths = [death for death in state.deaths if death[1] != self.target]
        clashes.advance(play)
