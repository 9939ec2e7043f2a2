"""An exchange of rolls: who rolls when, and with how many dice (FLN-04 to FLN-06)."""

from hijinks.dice import Die, RolledDie
from hijinks.engine import Id, Play, Question, Roll
from hijinks.games.faux_leon import mission, outcomes, scoring
from hijinks.games.faux_leon.agents import Agent
from hijinks.games.faux_leon.obstacles import TRAP_DICE
from hijinks.games.faux_leon.sheet import ACROBATICS, DEVICES, FIRE
from hijinks.games.faux_leon.state import Clash, Hand, State


class Threatened(Question):
    """An agent must roll to save themselves, and may choose a device and a Risk."""

    tag: str = "faux-leon.threatened"
    character: Id


class Counted(Roll):
    """A roll in which the successes are marked."""

    def landed(self, play: Play[State], dice: list[RolledDie]) -> None:
        self.counted(play, [die.marked("counted") if scoring.successes([die.value]) else die for die in dice])

    def counted(self, play: Play[State], dice: list[RolledDie]) -> None:
        raise NotImplementedError


class HandRoll(Counted):
    tag: str = "faux-leon.hand"
    hand: int
    for_order: bool

    def counted(self, play: Play[State], dice: list[RolledDie]) -> None:
        clash = play.state.clash
        assert clash
        hand = clash.hands[self.hand]
        rolled = f"{play.state.name_of(hand.who)}: {outcomes.tally(dice)}"
        if self.for_order:
            hand.initiative = outcomes.hits(dice)
            play.detail(f"{rolled} in Acrobatics, to see who is first.", dice=dice)
        else:
            hand.dice = dice
            terms = [clash.ability, hand.device and f"with {hand.device}", "as a Risk" * hand.risk]
            play.tell(f"{rolled} in {', '.join(filter(None, terms))}.", dice=dice)
        advance(play)


class KeyRoll(Counted):
    tag: str = "faux-leon.key"
    character: Id
    device: str

    def counted(self, play: Play[State], dice: list[RolledDie]) -> None:
        agent = play.state.characters[self.character]
        if outcomes.hits(dice):
            play.detail(f"{agent.name} still has the key to {self.device}.", dice=dice)
        else:
            agent.useless[self.device] = "key lost"
            play.tell(f"{agent.name} has lost the key to {self.device}.", dice=dice, tone="bad")
        _end_a_scene_with_nobody_loyal(play)


def d6(count: int) -> list[Die]:
    return [Die(scoring.SIDES)] * count


def plain_pool(agent: Agent, ability: str) -> list[Die]:
    """For a roll with no gear or help. It still pays for lent dice."""
    pool, agent.lent = agent.pool(ability), 0
    return d6(pool)


def pool_of(state: State, clash: Clash, hand: Hand, fallen: int = 0) -> int:
    """With `fallen`, what a mass of troopers would roll after losing so many."""
    victim = _first_to_strike_at(state, clash, hand)
    opening = victim.opening if victim else 0
    if agent := state.characters.get(hand.who):
        device = next((each for each in agent.gear if each.name == hand.device), None)
        is_unarmed = clash.ability == FIRE and not device
        added = agent.borrowed + opening + (device.dice if device else 0)
        lent = 0 if clash.ordered else agent.lent  # the roll for order has paid for those
        return 0 if is_unarmed else scoring.pool_size(agent.rating(clash.ability), lent, added, hand.risk)
    obstacle = state.obstacles[hand.who]
    if not obstacle.stock.fights_back:
        return opening + TRAP_DICE + obstacle.rise
    return opening + obstacle.ratings[clash.ability] * (obstacle.left - fallen)


def _first_to_strike_at(state: State, clash: Clash, hand: Hand) -> Agent | None:
    """The agent whose opening this hand would get. Of several attackers, that is the first named."""
    first = next((each for each in clash.hands if each.targets[0] == hand.targets[0]), hand)
    return state.characters.get(hand.targets[0]) if first.who == hand.who else None


def order_pool(state: State, hand: Hand) -> int:
    """The Acrobatics that decides who acts first."""
    if agent := state.characters.get(hand.who):
        return agent.pool(ACROBATICS)
    return state.obstacles[hand.who].ratings.get(ACROBATICS, 0) * state.obstacles[hand.who].left


def answering(state: State, agent: Agent, ability: str, targets: list[Id]) -> Clash:
    """The clash that an agent's act would begin, less their own hand."""
    hands, ordered = [], False
    for id in targets:
        if id in state.characters:
            hands.append(Hand(who=id, targets=[agent.id], ready=False))
            ordered = True
        elif (obstacle := state.obstacles[id]).stock.fights_back:
            aim = obstacle.aim if obstacle.aim in [each.id for each in state.loyal()] else None
            hands.append(Hand(who=id, targets=[aim or agent.id]))
            ordered |= obstacle.ambush
    return Clash(ability=ability, hands=hands, ordered=ordered)


def advance(play: Play[State]) -> None:
    """Ask for whatever the clash needs next, and settle each wave of rolls once it is complete."""
    state = play.state
    while clash := state.clash:
        waiting = [hand for hand in clash.hands if not hand.done and _can_answer(state, hand)]
        if not waiting:
            state.clash = outcomes.aftermath(play, clash)
            _check_keys(play, clash)
            continue
        if unready := next((hand for hand in waiting if not hand.ready), None):
            agent = state.characters[unready.who]
            text = f"{agent.name}, {'escape or die' if clash.escape else 'defend yourself'}: roll {clash.ability}."
            play.ask(Threatened(text=text, character=agent.id, seat=state.gm if agent.forfeited else None))
            return
        unordered = [hand for hand in waiting if clash.ordered and hand.initiative is None]
        wave = [hand for hand in waiting if hand.initiative == max(each.initiative or 0 for each in waiting)] or waiting
        if unrolled := unordered or [hand for hand in wave if hand.dice is None]:
            _ask_for_dice(play, clash, unrolled[0], for_order=bool(unordered))
            return
        outcomes.settle(play, clash, wave)
    _end_a_scene_with_nobody_loyal(play)
    state.fill_the_field(play)  # seats may have changed hands meanwhile


def _end_a_scene_with_nobody_loyal(play: Play[State]) -> None:
    """Ending it closes every question, so the last rolls come first."""
    state = play.state
    if state.scene is not None and not (state.loyal() or state.clash or state.open(KeyRoll)):
        mission.end_scene(play)


def _can_answer(state: State, hand: Hand) -> bool:
    agent = state.characters.get(hand.who)
    return agent.status != "dead" if agent else bool(state.obstacles[hand.who].left or hand.initiative is None)


def _ask_for_dice(play: Play[State], clash: Clash, hand: Hand, *, for_order: bool) -> None:
    state, agent = play.state, play.state.characters.get(hand.who)
    if for_order:
        dice = d6(order_pool(state, hand))
        if agent:
            agent.lent = 0
    else:
        dice = d6(pool_of(state, clash, hand))
        if agent:
            agent.lent = agent.borrowed = 0
        if victim := _first_to_strike_at(state, clash, hand):
            victim.exposed = False
    place = next(index for index, each in enumerate(clash.hands) if each is hand)
    text = f"{state.name_of(hand.who)} rolls {ACROBATICS if for_order else clash.ability}."
    roller = agent.id if agent and not agent.forfeited else None
    play.ask(HandRoll(text=text, character=roller, dice=dice, hand=place, for_order=for_order))


def _check_keys(play: Play[State], clash: Clash) -> None:
    for hand in clash.hands:
        agent = play.state.characters.get(hand.who)
        if (
            agent
            and agent.is_active
            and hand.done
            and any(each.keyed for each in agent.working(clash.ability) if each.name == hand.device)
        ):
            text = f"{agent.name} rolls Devices, to keep hold of the key."
            play.ask(KeyRoll(text=text, character=agent.id, device=hand.device, dice=plain_pool(agent, DEVICES)))
