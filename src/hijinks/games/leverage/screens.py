"""What Leverage's templates need worked out."""

from collections.abc import Iterable

from hijinks.dice import describe
from hijinks.engine import Choice, Id, View
from hijinks.errors import Refusal
from hijinks.games.leverage import forecasts
from hijinks.games.leverage.actions.action import Action
from hijinks.games.leverage.adventure import Obstacle
from hijinks.games.leverage.moves.choices import complications
from hijinks.games.leverage.moves.job import opposition_of
from hijinks.games.leverage.sections import about
from hijinks.games.leverage.sheet import ATTRIBUTE_SPREADS, ATTRIBUTES, ROLE_DICE
from hijinks.games.leverage.state import ACTS, BRIEFING, State
from hijinks.games.leverage.traits import Trait, lasting_traits, other_traits, table_traits, talent_traits

__all__ = [
    "ACTS",
    "ATTRIBUTES",
    "ATTRIBUTE_SPREADS",
    "BRIEFING",
    "ROLE_DICE",
    "about",
    "complications",
    "describe",
    "talent_traits",
    "lasting_traits",
    "opposition_of",
    "table_traits",
]

ON_THE_SHEET = ("Role", "Attribute", "Distinction", "Specialty", "Talent", "Asset", "Opportunity")


def by_group(traits: Iterable[Trait]) -> dict[str, list[Trait]]:
    groups: dict[str, list[Trait]] = {group: [] for group in ON_THE_SHEET}
    for trait in traits:
        groups[trait.group].append(trait)
    return groups


def pool_form(view: View[State], character: Id) -> str:
    """The id of the form into which a character's traits are tapped. Most players can share the same markup."""
    return f"pool-{character}" if view.own_characters()[1:] else "pool"


def near_and_far(state: State, action: Action) -> tuple[list[Choice], list[Choice]]:
    """Of the roller's traits that are not on a sheet, those that the Fixer will want at hand, and the rest."""
    side, foe = action.roller, action.other(action.roller)
    others = list(as_choices(other_traits(state, action, side)))
    at_hand = () if side.is_crew else (side.name, foe.name, "Stress", "Complication")
    return [each for each in others if each.group in at_hand], [each for each in others if each.group not in at_hand]


def as_choices(traits: Iterable[Trait]) -> Iterable[Choice]:
    return map(Trait.choice, traits)


def chances(state: State, obstacle: Obstacle, opposition: list[int]) -> tuple[tuple[Id, str], ...]:
    """Of each character who can face it."""
    crew = state.able()
    try:
        found = forecasts.of_obstacle(crew, obstacle, opposition).chances
    except Refusal:
        return ()  # its steps cannot be read, which “face” explains
    return tuple([(character.id, chance.percent) for character, chance in zip(crew, found, strict=True)])
