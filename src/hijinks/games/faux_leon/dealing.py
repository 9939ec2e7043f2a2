"""Putting an obstacle in the agents' way."""

from hijinks.dice import Die, RolledDie
from hijinks.engine import Id, Play, Question, Roll
from hijinks.engine.words import counted
from hijinks.games.faux_leon.obstacles import PALETTE, Design, Kind, Obstacle
from hijinks.games.faux_leon.scoring import SIDES
from hijinks.games.faux_leon.state import State


class Stuck(Question):
    """A failure had no stated consequence (FLN-18)."""

    tag: str = "faux-leon.stuck"
    obstacle: Id
    urgent = False


class TroopersRoll(Roll):
    tag: str = "faux-leon.troopers"
    obstacle: Id

    def landed(self, play: Play[State], dice: list[RolledDie]) -> None:
        soldiers = play.state.obstacles[self.obstacle]
        soldiers.left = soldiers.troopers = sum(die.value for die in dice)
        play.tell(f"There are {soldiers.left} troopers.", dice=dice)


class MassesRoll(Roll):
    tag: str = "faux-leon.masses"

    def landed(self, play: Play[State], dice: list[RolledDie]) -> None:
        play.tell(f"The alarm brings {counted(dice[0].value, 'mass', 'masses')} of soldiers.", dice=dice, tone="bad")
        deal(play, stock("soldiers")).masses = dice[0].value - 1


def stock(kind: Kind) -> Design:
    return Design(name=PALETTE[kind].name, kind=kind)


def as_dealt(state: State, design: Design) -> Obstacle:
    ratings = {ability: rating + state.rise for ability, rating in design.base.items()}
    return Obstacle(name=design.name, kind=design.kind, ratings=ratings, rise=state.rise, strikes=design.strikes)


def deal(play: Play[State], design: Design) -> Obstacle:
    state, obstacle = play.state, as_dealt(play.state, design)
    obstacle.id = play.new_id()
    state.obstacles[obstacle.id] = obstacle
    play.tell(f"In the way: {obstacle.name}. {design.text}".rstrip())
    state.close(*state.open(Stuck))
    for each in state.obstacles.values():
        each.stuck = False
    for agent in state.loyal():
        agent.searched = False
        if agent.passes:
            agent.passes -= 1
            obstacle.passed.append(agent.id)
            play.tell(f"{agent.name} strolls past it.")
    if obstacle.kind == "soldiers":
        muster(play, obstacle)
    return obstacle


def muster(play: Play[State], soldiers: Obstacle) -> None:
    play.ask(TroopersRoll(text="Roll for the troopers.", dice=[Die(SIDES)] * 2, obstacle=soldiers.id))


def get_past(state: State, obstacle: Obstacle, agent: Id) -> None:
    obstacle.passed.append(agent)
    if all(each.id in obstacle.passed for each in state.loyal()):
        obstacle.left = 0
