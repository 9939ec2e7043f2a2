"""Devices, and spending XP."""

from collections.abc import Iterator
from typing import Annotated

from pydantic import Field

from hijinks.dice import RolledDie
from hijinks.engine import Chance, Choice, Forecast, Id, Move, Named, Pick, Play, View, Who
from hijinks.engine.pickers import any_character, own_character
from hijinks.engine.words import counted
from hijinks.games.faux_leon import odds, outcomes
from hijinks.games.faux_leon.agents import Agent
from hijinks.games.faux_leon.clashes import Counted, plain_pool
from hijinks.games.faux_leon.moves.acting import why_idle
from hijinks.games.faux_leon.sheet import (
    ABILITIES,
    COMBAT,
    DEVICES,
    FIRE,
    GRADES,
    HIGHEST_RATING,
    Ability,
    Device,
    Grade,
)
from hijinks.games.faux_leon.state import State


class Gear(Move[State]):
    topic = "Gear"


class BudgetRoll(Counted):
    tag: str = "faux-leon.budget"
    character: Id

    def counted(self, play: Play[State], dice: list[RolledDie]) -> None:
        agent = play.state.characters[self.character]
        agent.budget, agent.sheet.equipped = outcomes.hits(dice), True
        play.detail(f"{agent.name} has {counted(agent.budget, 'die', 'dice')} of gear to buy.", dice=dice)


def _is_equipped(view: View[State], agent: Agent) -> str | None:
    if agent.id in view.state.being_asked:
        return f"{agent.name} has a question to answer first."
    return f"{agent.name} has their gear." if agent.sheet.equipped or agent.sheet.gear else None


class KitUp(Gear):
    """Roll Devices for a new agent. The successes are the dice of gear that they may split among devices."""

    label = "Roll for gear"
    rules = ["FLN-12"]

    character: Annotated[Id, own_character(_is_equipped)]

    def apply(self, play: Play[State]) -> None:
        agent = play.state.characters[self.character]
        play.ask(
            BudgetRoll(
                text=f"{agent.name} rolls Devices, for gear.", character=agent.id, dice=plain_pool(agent, DEVICES)
            )
        )


def _cannot_buy(_: View[State], agent: Agent) -> str | None:
    if agent.status == "dead":
        return f"{agent.name} is dead."
    return None if agent.budget else "No dice of gear are left."


def _grades(view: View[State], id: Id) -> Iterator[Choice]:
    agent = view.state.characters[id]
    for cost, grade in enumerate(GRADES[1:], start=1):
        short = f"{grade} takes {cost} dice of gear, and {agent.name} has {agent.budget}."
        yield Choice(grade, grade, counted(cost, "die", "dice"), refusal=short if cost > agent.budget else None)


class Buy(Gear):
    """Spend dice of gear on a device: 1 for Improved, 2 for Advanced, 3 for Superior and 4 for Extraordinary.

    A Keyed device gives one more die. After each use you roll Devices, and with no success the key is lost.
    """

    label = "Buy a device"
    rules = ["FLN-10", "FLN-12", "FLN-13"]

    character: Annotated[Id, own_character(_cannot_buy), Named()]
    grade: Annotated[str, Pick(_grades, after="character")]
    ability: Ability
    name: str
    keyed: bool = False

    def apply(self, play: Play[State]) -> None:
        agent = play.state.characters[self.character]
        agent.budget -= GRADES.index(self.grade)
        play.detail(f"{agent.name} has {agent.take_up(Device.of(self), agent.sheet.gear)}.")


class HoldoutRoll(Counted):
    tag: str = "faux-leon.holdout"
    character: Id
    device: Device

    def counted(self, play: Play[State], dice: list[RolledDie]) -> None:
        agent = play.state.characters[self.character]
        if hits := outcomes.hits(dice):
            self.device.grade = GRADES[min(hits, len(GRADES)) - 1]
            play.tell(f"{agent.name} pulls out {agent.take_up(self.device, agent.found)}.", dice=dice, tone="good")
        else:
            agent.exposed = True
            play.tell(f"{agent.name} finds nothing, and is wide open to the next attack.", dice=dice, tone="bad")


def why_no_holdout(view: View[State], agent: Agent) -> str | None:
    if agent.working(*COMBAT):
        return f"{agent.name} is still armed."
    is_facing_something = view.state.scene is not None and not agent.searched
    return why_idle(view, agent) or (None if is_facing_something else "That can be tried once before each challenge.")


class Holdout(Gear):
    """When you are unarmed, roll Devices once to produce something that you had hidden.

    One success makes it Basic, and each further one adds a grade. With none, the next foe to attack you adds dice equal
    to your Devices.
    """

    label = "Pull a holdout"
    rules = ["FLN-14", "FLN-11"]
    between_actions = True

    character: Annotated[Id, own_character(why_no_holdout), Named()]
    ability: Ability = FIRE
    name: str = "Holdout"

    def apply(self, play: Play[State]) -> None:
        (agent := play.state.characters[self.character]).searched = True
        text = f"{agent.name} rolls Devices, for a holdout."
        play.ask(HoldoutRoll(text=text, character=agent.id, dice=plain_pool(agent, DEVICES), device=Device.of(self)))

    def forecast(self, view: View[State]) -> Forecast:
        return Forecast([Chance("Success", odds.at_least(1, view.state.characters[self.character].pool(DEVICES)))])


class Reward(Gear):
    """Reward good play with a device or, if you name none, with a pass on the next obstacle."""

    who = Who.GM
    rules = ["FLN-26"]

    character: Annotated[Id, any_character(why_idle)]
    name: str = Field("", title="A device", description="Leave it empty to give a pass")
    ability: Annotated[Ability, Named()] = FIRE
    grade: Annotated[Grade, Named()] = GRADES[1]
    keyed: bool = False

    def apply(self, play: Play[State]) -> None:
        agent = play.state.characters[self.character]
        agent.passes += not self.name
        prize = agent.take_up(Device.of(self), agent.found) if self.name else "a way round the next obstacle"
        play.tell(f"{agent.name} finds {prize}.", tone="good")


def _useless(view: View[State]) -> Iterator[Choice]:
    for agent in view.state.characters.values():
        yield from (
            Choice(f"{agent.id}:{name}", name, why, agent.name)
            for name, why in agent.useless.items()
            if agent.is_active
        )


class Restore(Gear):
    """Rule that a lost key is found, or that a broken device works again."""

    label = "Restore a device"
    who = Who.GM
    rules = ["FLN-13"]

    device: Annotated[str, Pick(_useless)] = Field(title="Useless device")

    def apply(self, play: Play[State]) -> None:
        id, _, name = self.device.partition(":")
        del (agent := play.state.characters[id]).useless[name]
        play.ruling(f"{agent.name}'s {name} works again")


def _raises(view: View[State], id: Id) -> Iterator[Choice]:
    agent = view.state.characters[id]
    for ability in (each for each in ABILITIES if agent.rating(each) < HIGHEST_RATING):
        cost = agent.rating(ability) + 1
        short = f"Raising {ability} costs {cost} XP, and {agent.name} has {agent.sheet.xp}."
        yield Choice(ability, ability, f"{cost} XP", refusal=None if agent.affords(cost, agent.sheet.xp) else short)


class Improve(Move[State]):
    """Raise an ability by one, for its new value in XP. Ten style points make 1 XP, and so does finishing a mission."""

    label = "Spend XP"
    topic = "Characters"
    rules = ["FLN-15", "FLN-08"]

    character: Annotated[Id, own_character(), Named()]
    ability: Annotated[str, Pick(_raises, after="character")]

    def apply(self, play: Play[State]) -> None:
        agent = play.state.characters[self.character]
        agent.sheet.abilities[self.ability] += 1
        agent.sheet.xp -= play.charge(agent, agent.rating(self.ability))
        play.tell(f"{agent.name} raises {self.ability} to {agent.rating(self.ability)}.")
