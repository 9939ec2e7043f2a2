"""Making a pool out of traits (LEV-14). Play and the odds both start here."""

from collections.abc import Sequence
from typing import NamedTuple

from hijinks.dice import Die, parse_pool, step
from hijinks.errors import Refusal
from hijinks.games.leverage.actions.action import Action, Side
from hijinks.games.leverage.adventure import MOST_DICE
from hijinks.games.leverage.crew import Crewmember
from hijinks.games.leverage.scoring import padding
from hijinks.games.leverage.traits import Trait, traits_for
lazy from hijinks.games.leverage.state import State


class Pool(NamedTuple):
    traits: list[Trait]
    dice: list[Die]

    @property
    def included(self) -> int:
        return sum(trait.talent.include for trait in self.traits if trait.talent)


def plain_dice(text: str) -> list[Die]:
    dice = parse_pool(text) if text else []
    if len(dice) > MOST_DICE:
        raise Refusal(f"Give at most {MOST_DICE} dice.")
    return dice


def pool_of(state: State, action: Action, side: Side, picked: Sequence[str]) -> Pool:
    """The dice of the traits that are picked. Those that have gone since they were picked are passed over."""
    known = {trait.value: trait for trait in traits_for(state, action, side)}
    traits = [
        known[value] for value in dict.fromkeys([*picked, *side.always]) if value in known and not known[value].refusal
    ]
    if side.is_crew:
        traits = _checked(state.characters[side.who], action, traits)
    return Pool(traits, [Die(sides, trait.name) for trait in traits for sides in trait.sizes])


def lasting_pool(state: State, action: Action, side: Side) -> Pool:
    """What a character's picks give roll after roll: without what lasts for one, or has a price or a limit."""
    elements = {id: each for id, each in state.elements.items() if each.lasts != "roll"}
    talents = state.characters[side.who].sheet.usable_talents()
    spent = [talent.name for talent in talents if talent.price or talent.limit or talent.opportunity]
    later = state.model_copy(update={"elements": elements, "boosted": []})
    return pool_of(later, action, side, [value for value in side.picked if value not in spent])


def whole_pool(state: State, action: Action, side: Side, chosen: list[Die]) -> list[Die]:
    """What is rolled: the chosen dice, with any help, any situational die, and padding."""
    dice = [*chosen, *side.extra, *side.assists.values()]
    dice += map(Die, padding(len(dice)))
    foe = state.characters.get(action.other(side).who)
    for _ in range(foe.foe_weakened if foe else 0):
        best = max(range(len(dice)), key=lambda place: dice[place].sides)
        dice[best] = Die(step(dice[best].sides, -1), dice[best].label)
    return dice


def _checked(character: Crewmember, action: Action, traits: list[Trait]) -> list[Trait]:
    role, attribute = _only(traits, "Role"), _only(traits, "Attribute")
    if action.needs_role and role.name != action.needs_role:
        raise Refusal(f"This roll takes the {action.needs_role} Role.")
    distinctions = [trait.name for trait in traits if trait.group == "Distinction"]
    if len(set(distinctions)) < len(distinctions):
        raise Refusal("A Distinction counts once: take it as a help or as a hindrance.")
    talents = [trait.talent for trait in traits if trait.talent]
    for talent in talents:
        if talent.role not in ("", role.name):
            raise Refusal(f"{talent.name} works only with the {talent.role} Role.")
        if talent.action not in (None, *action.kinds):
            raise Refusal(f"{talent.name} works only in a {talent.action} Action.")
    if reason := character.cannot_pay(sum(talent.price for talent in talents)):
        raise Refusal(reason)
    others = [trait for trait in traits if trait not in (role, attribute)]
    for talent in talents:
        if talent.use in character.sheet.roles:
            role = role._replace(sizes=(character.die(talent.use),), name=f"{talent.use} for {role.value}")
    return [role, attribute, *others]


def _only(traits: list[Trait], group: str) -> Trait:
    found = [trait for trait in traits if trait.group == group and trait.value == trait.name]
    if len(found) != 1:
        raise Refusal(f"A pool takes one {group}, not {len(found)}." if found else "Pick a Role and an Attribute.")
    return found[0]
