"""The traits that each side may put in a pool."""

from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from hijinks.dice import describe, step
from hijinks.engine import Choice, Id
from hijinks.games.leverage.actions.action import Action, Side
from hijinks.games.leverage.crew import Crewmember
from hijinks.games.leverage.sheet import ATTRIBUTES
from hijinks.games.leverage.talent import Talent
from hijinks.games.leverage.things import Element, Npc
lazy from hijinks.games.leverage.state import State

HELPING, HINDERING = 8, 4


class Trait(NamedTuple):
    """`name` is what the die is called in the log, and is empty for a trait that is still a secret."""

    value: str
    label: str
    group: str
    sizes: tuple[int, ...]
    name: str
    talent: Talent | None = None
    refusal: str | None = None

    @property
    def hinders(self) -> bool:
        return self.group == "Distinction" and self.sizes[0] == HINDERING

    def choice(self) -> Choice:
        detail = self.talent.summary if self.talent else describe(self.sizes) if len(self.sizes) > 1 else ""
        die = self.sizes[0] if self.sizes else None
        return Choice(self.value, self.label, detail if self.name else "hidden", self.group, die, self.refusal)


def traits_for(state: State, action: Action, side: Side) -> Iterator[Trait]:
    own = crew_traits(state, state.characters[side.who]) if side.is_crew else ()
    return chain(own, other_traits(state, action, side))


def other_traits(state: State, action: Action, side: Side) -> Iterator[Trait]:
    """Those that are on no character's sheet."""
    if not side.is_crew:
        yield from (_element(state, each) for each in state.complications if not each.hidden)
    yield from state.more_traits(action, side)
    for npc in state.npcs.values():
        # A trait can be turned against its owner (LEV-07), but the Crew can use only what it knows of.
        if not (npc.hidden and side.is_crew):
            yield from npc_traits(npc, known_only=side.is_crew)


def crew_traits(state: State, character: Crewmember) -> Iterator[Trait]:
    return chain(sheet_traits(state, character), table_traits(state, character.id), table_traits(state, None))


def sheet_traits(state: State, character: Crewmember) -> Iterator[Trait]:
    return chain(lasting_traits(state, character), talent_traits(state, character))


def lasting_traits(state: State, character: Crewmember) -> Iterator[Trait]:
    sheet = character.sheet
    for group, names, rated in (("Role", sheet.role_names, sheet.roles), ("Attribute", ATTRIBUTES, sheet.attributes)):
        yield from (Trait(name, name, group, (character.die(name),), name) for name in names if name in rated)
    for name in sheet.all_distinctions():
        yield from distinction(name)
    yield from state.sheet_extras(character)
    for specialty in sheet.specialties:
        yield Trait(specialty.name, specialty.name, "Specialty", (specialty.die,), specialty.name)
    for asset in sheet.signature_assets:
        value = signature_key(character, asset.name)
        yield Trait(value, asset.name, "Asset", (step(asset.die, value in state.boosted),), asset.name)


def talent_traits(state: State, character: Crewmember) -> Iterator[Trait]:
    for talent in character.sheet.usable_talents():
        if talent.joins_pool:
            refusal = why_unusable(state, character, talent)
            yield Trait(talent.name, talent.name, "Talent", tuple(talent.add), talent.name, talent, refusal)


def distinction(name: str, dice: int = 1) -> Iterator[Trait]:
    for sizes in ((HELPING,) * dice, (HINDERING,) * dice):
        value = f"{name} {describe(sizes)}"
        yield Trait(value, name if sizes == (HELPING,) else value, "Distinction", sizes, name)


def table_traits(state: State, holder: Id | None) -> Iterator[Trait]:
    """A character's Assets or, with no `holder`, the Assets and Opportunities that are there for anyone."""
    for element in chain(state.assets_held.get(holder, ()), () if holder else state.opportunities):
        if not (element.lost or element.hidden):
            yield _element(state, element)


def npc_traits(npc: Npc, *, known_only: bool = False) -> Iterator[Trait]:
    for trait in npc.traits.values():
        if not (trait.hidden and known_only):
            name = "" if trait.hidden or npc.hidden else trait.name
            yield Trait(trait.id, trait.name, npc.name, (trait.die,), name)


def signature_key(character: Crewmember, name: str) -> str:
    return f"{character.id}:{name}"


def why_unusable(state: State, character: Crewmember, talent: Talent) -> str | None:
    if talent.name in character.shifts:
        return f"{talent.name} is in force already, and does not stack."
    if talent.name in character.used:
        return f"{talent.name} has been used, and works {talent.terms.rpartition(', ')[2]}."
    if talent.opportunity and not fresh_opportunity(state):
        return f"{talent.name} needs an Opportunity that has not set off a Talent yet."
    return character.cannot_pay(talent.price)


def fresh_opportunity(state: State) -> Element | None:
    return next((each for each in state.opportunities if not (each.triggered or each.hidden)), None)


def _element(state: State, element: Element) -> Trait:
    die = step(element.die, element.id in state.boosted)
    return Trait(element.id, element.name, element.kind.capitalize(), (die,), element.name)
