"""One side's roll: the pool, the chance to improve it, the total, and what its 1s bring."""

from collections.abc import Sequence

from hijinks.dice import Die, RolledDie
from hijinks.engine import Play, Roll, shelve
from hijinks.games.leverage import scoring
from hijinks.games.leverage.actions.action import Action, InAction, Side
from hijinks.games.leverage.pools import Pool, pool_of, whole_pool
from hijinks.games.leverage.state import State
from hijinks.games.leverage.talent import Talent
from hijinks.games.leverage.talents_in_play import activate
from hijinks.games.leverage.things import Element, ElementKind, Unnamed
from hijinks.games.leverage.traits import why_unusable


class PoolRoll(InAction, Roll):
    tag: str = "leverage.pool"

    def landed(self, play: Play[State], dice: list[RolledDie]) -> None:
        action = play.state.actions[self.action]
        side = action.roller
        side.dice, side.bought = dice, []
        if has_a_choice(play.state, action):
            play.detail(f"{side.name} has {side.total} so far.", dice=side.marked_dice())
        offer_or_settle(play, action)


class Adjust(InAction):
    """The roller has seen the dice, and may improve them."""

    tag: str = "leverage.adjust"


def pass_to(play: Play[State], action: Action, turn: int) -> None:
    """The Fixer's first pool is rolled at once if it was given with the call."""
    action.turn = turn
    side = action.roller
    if not (side.is_crew or side.dice) and (side.picked or side.plain):
        roll(play, action, side.picked, side.plain)
    else:
        action.ask_turn(play)


def roll(play: Play[State], action: Action, picked: Sequence[str], plain: Sequence[Die]) -> None:
    state, side = play.state, action.roller
    pool = pool_of(state, action, side, picked)
    side.picked, side.plain, side.pool, side.free = list(picked), list(plain), [*pool.dice, *plain], pool.included
    dice = whole_pool(state, action, side, side.pool)
    use_up(play, side, pool)
    side.extra = []
    if foe := state.characters.get(action.other(side).who):
        foe.foe_weakened = 0
    ask_for_faces(play, action, dice)


def use_up(play: Play[State], side: Side, pool: Pool) -> None:
    """Pay for a pool's Talents, be paid for its hindrance, and drop what lasted for this one roll."""
    state = play.state
    values = {trait.value for trait in pool.traits}
    state.boosted = [value for value in state.boosted if value not in values]
    state.elements = {id: each for id, each in state.elements.items() if each.lasts != "roll" or id not in values}
    if character := state.characters.get(side.who):
        for trait in pool.traits:
            if trait.talent:
                activate(play, character, trait.talent)
        if state.rules.hindrance_pays and any(trait.hinders for trait in pool.traits):
            character.earn(play, "for taking a Distinction as a d4")


def ask_for_faces(play: Play[State], action: Action, dice: list[Die]) -> None:
    side = action.roller
    character = side.who if side.is_crew else None
    text = f"{side.name} rolls for “{action.goal}”."
    play.ask(PoolRoll(text=text, action=action.id, character=character, dice=dice, hidden=action.is_secret_roll))


def affordable(state: State, action: Action) -> tuple[int, int]:
    """How many more dice the roller could pay to include, and the total that they would make."""
    side = action.roller
    if character := state.characters.get(side.who):
        places = side.spare[: character.plot_points + character.next_cost_waived]
    else:
        places = [] if action.is_secret_roll else side.spare
    return len(places), side.total + sum(side.faces[place] for place in places)


def includable(state: State, action: Action) -> list[int]:
    """The dice that the roller could pay to include, if that could make a difference (LEV-17)."""
    return action.roller.spare if _would_improve(action, affordable(state, action)[1]) else []


def second_chances(state: State, action: Action) -> list[Talent]:
    side = action.roller
    character = state.characters.get(side.who)
    if not character or side.bought or not _would_improve(action, sum(die.sides for die in side.dice) + side.bonus):
        return []
    return [
        talent
        for talent in character.sheet.usable_talents()
        if talent.reroll
        and talent.role in ("", *side.picked)
        and talent.action in (None, *action.kinds)
        and not why_unusable(state, character, talent)
    ]


def _would_improve(action: Action, total: int) -> bool:
    return action.grade(total) > action.grade(action.roller.total)


def has_a_choice(state: State, action: Action) -> bool:
    return bool(includable(state, action) or second_chances(state, action))


def offer_or_settle(play: Play[State], action: Action) -> None:
    side = action.roller
    if has_a_choice(play.state, action):
        text = f"{side.name} has {side.total}{_against(action)}. Improve it, or keep it?"
        play.ask(Adjust(text=text, action=action.id, character=side.who if side.is_crew else None))
    else:
        settle(play, action)


def settle(play: Play[State], action: Action) -> None:
    side, secret = action.roller, action.is_secret_roll
    helped = f", with {side.bonus} from helpers" if side.bonus else ""
    sets = action.stakes is None and (side is action.opponent or "contest" in action.kinds)
    text = f"sets the stakes at {side.total}{helped}" if sets else f"rolls {side.total}{_against(action)}{helped}"
    play.tell(f"{side.name} {text}.", dice=side.marked_dice(), secret=secret)
    counts = action.ones_count() if side.is_crew else not secret
    judge(play, action)
    if counts:
        count_ones(play, side, side.faces)


def judge(play: Play[State], action: Action) -> None:
    action.judge(play)
    action.was_rolled_for = action.won is not None


def count_ones(play: Play[State], side: Side, faces: Sequence[int]) -> None:
    """LEV-18, LEV-19."""
    if size := scoring.size_made_by_ones(faces):
        shelve(play, play.state.elements, element := unnamed(side, size))
        ask_for_name(play, element, "The 1s make" if faces.count(1) > 1 else "The 1 makes")
        if side.is_crew:
            play.state.characters[side.who].earn(play, "for the trouble")


def unnamed(side: Side, size: int) -> Element:
    kind: ElementKind = "complication" if side.is_crew else "opportunity"
    return Element(name=f"{side.name}'s slip" if side.who else "A lucky break", kind=kind, die=size)


def ask_for_name(play: Play[State], element: Element, cause: str) -> None:
    play.tell(f"{cause} a d{element.die} {element.sort}.")
    play.ask(Unnamed(text=f"Name the {element.sort}: {element}.", element=element.id, hidden=True))


def _against(action: Action) -> str:
    return "" if action.stakes is None or action.secret else f" against {action.stakes}"
