"""What the rolls of a clash do: who falls, who turns, what breaks, and what a failure sets off."""

from collections.abc import Sequence

from hijinks.dice import Die, RolledDie
from hijinks.engine import Id, Measure, Play
from hijinks.engine.words import counted
from hijinks.games.faux_leon import dealing, scoring
from hijinks.games.faux_leon.agents import Agent
from hijinks.games.faux_leon.obstacles import ESCAPE_RATING, Obstacle
from hijinks.games.faux_leon.sheet import ACROBATICS, COMBAT, RELATIONS
from hijinks.games.faux_leon.state import Clash, Hand, State


def hits(dice: Sequence[RolledDie] | None) -> int:
    return scoring.successes(die.value for die in dice or ())


def tally(dice: Sequence[RolledDie]) -> str:
    return counted(hits(dice), "success", "successes") if dice else "no dice"


def costs(state: State, clash: Clash, hand: Hand) -> list[tuple[Id, int]]:
    """Each target of an agent's roll, and the successes that it takes. Troopers are a target each."""
    found: list[tuple[Id, int]] = []
    for id in hand.targets:
        if victim := state.characters.get(id):
            rating, count = victim.rating(clash.ability), 1
        else:
            rating, count = clash.escape or state.obstacles[id].ratings[clash.ability], max(state.obstacles[id].left, 1)
        found += [(id, scoring.needed(rating, state.rules.ties_succeed))] * count
    return found


def settle(play: Play[State], clash: Clash, wave: list[Hand]) -> None:
    """Those who roll at once are judged before any of it takes effect, so both may fall (FLN-05)."""
    state = play.state
    state.waves += 1
    sides = {agent.id: agent.turned for agent in state.characters.values()}
    judged = [(hand, costs(state, clash, hand) if hand.who in sides else []) for hand in wave]
    # Foes first, so that an agent who wins and turns at once gains no admirer.
    for hand, targets in sorted(judged, key=lambda each: each[0].who in sides):
        hand.done = True
        if agent := state.characters.get(hand.who):
            count, spare = scoring.felled(hits(hand.dice), (cost for _, cost in targets))
            _agent_rolled(play, clash, hand, [id for id, _ in targets[:count]], sides[agent.id])
            if hand.risk and spare:
                agent.gain_style(play, spare)
        elif hits(hand.dice) >= (victim := state.characters[hand.targets[0]]).rating(clash.ability):
            _defeat(play, victim, clash.ability, by_the_enemy=True)
        elif not state.obstacles[hand.who].stock.fights_back:
            play.tell(f"{victim.name} is unhurt.", tone="good")


def _agent_rolled(play: Play[State], clash: Clash, hand: Hand, fallen: list[Id], is_turned: bool) -> None:
    state, agent = play.state, play.state.characters[hand.who]
    for id in dict.fromkeys(fallen):
        if victim := state.characters.get(id):
            _defeat(play, victim, clash.ability, by_the_enemy=is_turned)
        else:
            _overcome(play, agent, state.obstacles[id], fallen.count(id), clash.ability)
    hand.failed = not fallen
    if fallen:
        return
    play.count(Measure.SETBACK)
    if hand.risk or clash.escape:
        kill(play, agent, "dies in a stupid accident" if hand.risk else "does not get clear, and dies")
    else:
        play.tell(f"{agent.name} fails.", tone="bad")
    if hand.device:
        agent.useless[hand.device] = "broken"
        play.detail(f"{agent.name}'s {hand.device} is useless now.")


def _overcome(play: Play[State], agent: Agent, obstacle: Obstacle, count: int, ability: str) -> None:
    if obstacle.stock.is_for_each:
        play.tell(f"{agent.name} gets past {obstacle.name}.", tone="good")
        dealing.get_past(play.state, obstacle, agent.id)
        return
    obstacle.left -= count
    if obstacle.kind == "soldiers":
        play.tell(f"{agent.name} drops {counted(count, 'trooper')}, leaving {obstacle.left or 'none'}.", tone="good")
    else:
        play.tell(f"{agent.name} overcomes {obstacle.name}.", tone="good")
    if obstacle.kind == "relations" and ability == RELATIONS and not agent.turned:
        agent.admirers += 1
        play.detail(f"{agent.name} has an admirer, to send into one conflict in their place.")


def _defeat(play: Play[State], agent: Agent, ability: str, *, by_the_enemy: bool) -> None:
    if ability in COMBAT:
        kill(play, agent, "is killed")
    elif ability == RELATIONS and agent.turned != by_the_enemy:
        agent.turned, agent.quarry = by_the_enemy, None
        play.state.close(*(each for each in play.state.questions if each.character == agent.id and not each.urgent))
        play.count(Measure.SETBACK, by_the_enemy)
        play.tell(f"{agent.name} changes sides.", tone="bad" if by_the_enemy else "good")
    else:
        play.tell(f"{agent.name} is outdone in {ability}.", tone="bad")


def kill(play: Play[State], agent: Agent, how: str) -> None:
    if agent.status != "dead":
        agent.status = "dead"
        play.state.deaths.append((play.state.waves, agent.id))
        play.state.close(*(question for question in play.state.questions if question.character == agent.id))
        play.count(Measure.DEATH)
        play.tell(f"{agent.name} {how}.", tone="bad")


def aftermath(play: Play[State], clash: Clash) -> Clash | None:
    """What follows once everyone has rolled. It may be another clash."""
    state, first = play.state, clash.hands[0]
    for obstacle in (state.obstacles[id] for id in {first.who, *first.targets} if id in state.obstacles):
        obstacle.ambush = False
        if obstacle.masses and not obstacle.left:
            obstacle.masses -= 1
            play.tell("More soldiers come.")
            dealing.muster(play, obstacle)
    agent, obstacle_met = state.characters.get(first.who), state.obstacles.get(first.targets[0])
    return _sprung(play, agent, obstacle_met) if agent and obstacle_met and first.failed and not clash.escape else None


def _sprung(play: Play[State], agent: Agent, obstacle: Obstacle) -> Clash | None:
    """FLN-18, and FLN-21 to FLN-23."""
    if obstacle.kind == "alarm":
        obstacle.left = 0
        play.ask(dealing.MassesRoll(text="Roll for the masses of soldiers.", dice=[Die(scoring.SIDES)]))
    elif not agent.is_active or obstacle.stock.fights_back:
        return None
    elif obstacle.kind == "trap":
        escaping = Hand(who=agent.id, targets=[obstacle.id], ready=False)
        return Clash(ability=ACROBATICS, hands=[escaping], escape=ESCAPE_RATING + obstacle.rise)
    elif obstacle.kind == "advanced-trap":
        dealing.get_past(play.state, obstacle, agent.id)
        return Clash(ability=obstacle.strikes, hands=[Hand(who=obstacle.id, targets=[agent.id])])
    else:
        obstacle.stuck = True
        play.ask(
            dealing.Stuck(text=f"{obstacle.name} holds. Allow another try, or deal an obstacle.", obstacle=obstacle.id)
        )
    return None
