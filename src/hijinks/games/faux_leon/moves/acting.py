"""What agents do in the field."""

from collections.abc import Iterator
from typing import Annotated

from pydantic import Field

from hijinks.engine import Answer, Choice, Forecast, Id, Move, Named, Pick, Play, Question, View
from hijinks.engine.pickers import own_character
from hijinks.engine.words import counted, listed
from hijinks.errors import Refusal
from hijinks.games.faux_leon import clashes, dealing, forecasts
from hijinks.games.faux_leon.agents import Agent
from hijinks.games.faux_leon.clashes import Threatened
from hijinks.games.faux_leon.sheet import ABILITIES, FIRE
from hijinks.games.faux_leon.state import Clash, Hand, State

NO_DEVICE = "none"
_STUCK = "Goodchild has yet to allow another try."


def why_idle(view: View[State], agent: Agent) -> str | None:
    if not agent.is_active:
        return f"{agent.name} is not in the field."
    return f"{agent.name} is Goodchild's now." if agent.forfeited and not view.is_gm else None


def abilities_of(view: View[State], id: Id) -> Iterator[Choice]:
    agent = view.state.characters[id]
    return (Choice(ability, ability, counted(agent.rating(ability), "die", "dice")) for ability in ABILITIES)


def targets_of(view: View[State], id: Id) -> Iterator[Choice]:
    state, agent = view.state, view.state.characters[id]
    for each in [] if agent.turned else state.in_the_way(agent):
        yield Choice(each.id, each.name, refusal=_STUCK if each.stuck else None)
    for other in state.in_field() if state.scene is not None else []:
        if other is not agent and not (agent.turned and (other.turned or agent.quarry not in (None, other.id))):
            yield Choice(other.id, other.name, other.standing, "Agents")


def _devices(agent: Agent, *abilities: str) -> Iterator[Choice]:
    yield from (Choice(each.name, each.name, f"{each.ability} +{each.dice}") for each in agent.working(*abilities))
    yield Choice(NO_DEVICE, "No device")


def _device_for(agent: Agent, ability: str, picked: str) -> str:
    working = [device.name for device in agent.working(ability)]
    if picked not in ("", NO_DEVICE, *working):
        raise Refusal(f"{picked} does not help with {ability}.")
    if picked:
        return "" if picked == NO_DEVICE else picked
    return working[0] if working and ability == FIRE else ""


FieldAgent = Annotated[Id, own_character(why_idle), Named()]
OwnAbility = Annotated[str, Pick(abilities_of, after="character")]
Risk = Annotated[bool, Field(title="Take a Risk", description="Double the pool. If it defeats nothing, you die")]


class Act(Move[State]):
    """Roll an ability against one or more targets. Each 5 or 6 is a success, and a target falls at its rating.

    Spare successes carry over to the next target. A foe rolls at the same time, and defeats you if it reaches your own
    rating: in combat that kills you, and in Relations you change sides. A failed roll ruins the device used in it. A
    Risk doubles the pool, turns leftover successes into style, and kills you if it defeats nothing.
    """

    topic = "In the field"
    rules = ["FLN-02", "FLN-03", "FLN-04", "FLN-05", "FLN-06", "FLN-07", "FLN-08", "FLN-10"]
    between_actions = True

    character: FieldAgent
    ability: OwnAbility
    targets: Annotated[list[str], Pick(targets_of, after="character")] = Field(
        [], description="The first obstacle that it fits, unless you pick"
    )
    device: Annotated[
        str, Pick(lambda view, id: _devices(view.state.characters[id], *ABILITIES), after="character"), Named()
    ] = ""
    risk: Risk = False
    ambush: bool = Field(False, title="Ambush them", description="Acrobatics decides who acts first")

    @classmethod
    def why_not(cls, view: View[State]) -> str | None:
        return "Wait for Goodchild to open a scene." if view.state.scene is None else None

    def apply(self, play: Play[State]) -> None:
        state = play.state
        clash = state.clash = self.clash(play)
        agent, targets = state.characters[self.character], clash.hands[0].targets
        if agent.turned:
            agent.quarry, agent.struck = targets[0], True
            state.close(*(hunt for hunt in state.open(Hunt) if hunt.character == agent.id))
        for obstacle in filter(None, map(state.obstacles.get, targets)):
            obstacle.tries += 1
        play.tell(f"{agent.name} takes on {listed(map(state.name_of, targets))}.")
        clashes.advance(play)

    def forecast(self, view: View[State]) -> Forecast:
        return forecasts.of(view.state, clash := self.clash(view), clash.hands[0])

    def clash(self, view: View[State]) -> Clash:
        state, agent = view.state, view.state.characters[self.character]
        rated = [each for each in state.in_the_way(agent) if self.ability in each.ratings]
        fitting = [each.id for each in rated if not each.stuck]
        quarry = [each.id for each in state.loyal() if each.id == agent.quarry]
        targets = self.targets or (quarry if agent.turned else fitting[:1])
        if agent.turned and len(targets) != 1:
            raise Refusal("Pick one former comrade.")
        if not targets:
            raise Refusal(
                f"{rated[0].name} holds. {_STUCK}" if rated else f"Pick a target that {self.ability} works on."
            )
        for obstacle in (state.obstacles[id] for id in targets if id in state.obstacles and id not in fitting):
            raise Refusal(f"{obstacle.name} takes {listed(obstacle.ratings, 'or')}.")
        device = _device_for(agent, self.ability, self.device)
        if self.ability == FIRE and not device:
            raise Refusal("Fire Combat needs a gun." if agent.working(FIRE) else f"{agent.name} has no working gun.")
        clash = clashes.answering(state, agent, self.ability, targets)
        for foe in (hand for hand in clash.hands if hand.who in state.characters):
            foe.device = _device_for(state.characters[foe.who], self.ability, "")
        clash.ordered |= self.ambush and bool(clash.hands)
        clash.hands.insert(0, Hand(who=agent.id, targets=targets, device=device, risk=self.risk))
        return clash


def _threat(view: View[State]) -> tuple[Agent, Clash]:
    assert view.state.clash
    return view.state.characters[view.asked(Threatened).character], view.state.clash


class Defend(Answer[State, Threatened]):
    """Roll to save yourself, from another agent or from a sprung trap.

    Between agents, most Acrobatics successes acts first, and the dead do not answer. Ties act at once.
    """

    label = "Roll"
    topic = "In the field"
    rules = ["FLN-06", "FLN-21"]

    device: Annotated[str, Pick(lambda view: _devices(_threat(view)[0], _threat(view)[1].ability))] = ""
    risk: Risk = False

    def answer(self, play: Play[State], question: Threatened) -> None:
        self._ready(*_threat(play))
        clashes.advance(play)

    def forecast(self, view: View[State]) -> Forecast:
        agent, clash = _threat(view)
        return forecasts.of(view.state, clash := clash.model_copy(deep=True), self._ready(agent, clash))

    def _ready(self, agent: Agent, clash: Clash) -> Hand:
        hand = next(hand for hand in clash.hands if hand.who == agent.id)
        hand.ready, hand.risk, hand.device = True, self.risk, _device_for(agent, clash.ability, self.device)
        return hand


def _comrades(view: View[State], id: Id) -> Iterator[Choice]:
    turned = view.state.characters[id].turned
    return (Choice(each.id, each.name) for each in view.state.in_field() if each.id != id and each.turned == turned)


class Lend(Move[State]):
    """Lend dice from one ability to a comrade's next roll.

    Your own next roll, of any kind, loses as many. If that leaves the ability at 0 or less, it fails without dice.
    """

    label = "Lend dice"
    topic = "In the field"
    rules = ["FLN-09"]
    between_actions = True

    character: FieldAgent
    to: Annotated[Id, Pick(_comrades, after="character")] = Field(title="Comrade")
    ability: OwnAbility
    dice: int = Field(1, ge=1, le=20)

    def apply(self, play: Play[State]) -> None:
        lender, borrower = play.state.characters[self.character], play.state.characters[self.to]
        if lender.lent + self.dice > lender.rating(self.ability):
            raise Refusal(
                f"{lender.name} has only {lender.rating(self.ability)} in {self.ability}, and has lent {lender.lent}."
            )
        lender.lent += self.dice
        borrower.borrowed += self.dice
        play.tell(f"{lender.name} lends {borrower.name} {counted(self.dice, 'die', 'dice')} of {self.ability}.")


def _conflicts(view: View[State], id: Id) -> Iterator[Choice]:
    agent = view.state.characters[id]
    conflicts = view.state.in_the_way(agent) if agent.admirers and not agent.turned else []
    return (Choice(each.id, each.name) for each in conflicts)


class SendAdmirer(Move[State]):
    """Send an admirer whom you won in a Relations challenge into a conflict, and avoid it yourself."""

    label = "Send the admirer"
    topic = "In the field"
    rules = ["FLN-25"]
    between_actions = True

    character: FieldAgent
    obstacle: Annotated[Id, Pick(_conflicts, after="character")] = Field(title="Conflict for an admirer")

    def apply(self, play: Play[State]) -> None:
        agent, obstacle = play.state.characters[self.character], play.state.obstacles[self.obstacle]
        agent.admirers -= 1
        obstacle.aim = None if obstacle.aim == agent.id else obstacle.aim
        play.tell(f"{agent.name} sends an admirer to face {obstacle.name}, and slips by.", tone="good")
        dealing.get_past(play.state, obstacle, agent.id)


class Hunt(Question):
    tag: str = "faux-leon.hunt"
    character: Id
    urgent = False


class Stalk(Answer[State, Hunt]):
    """As a turned agent, name the one former comrade whom you target in this scene."""

    topic = "In the field"
    rules = ["FLN-24"]

    quarry: Annotated[
        Id,
        Pick(
            lambda view: (
                Choice(each.id, each.name)
                for each in view.state.in_field()
                if each.id != view.asked(Hunt).character and not each.turned
            )
        ),
    ] = ""

    def answer(self, play: Play[State], question: Hunt) -> None:
        agent = play.state.characters[question.character]
        agent.quarry = self.quarry or next((each.id for each in play.state.loyal() if each is not agent), None)
        play.tell(f"{agent.name} goes after {play.state.name_of(agent.quarry) if agent.quarry else 'nobody'}.")
