"""What the templates of Savage heists need worked out."""

from hijinks.engine import Chance
from hijinks.games.savage import forecasts
from hijinks.games.savage.crew import Crewmember
from hijinks.games.savage.moves.calling import each_ones_chance
from hijinks.games.savage.moves.choices import traits_of
from hijinks.games.savage.state import State
from hijinks.games.savage.traits import ATTRIBUTES, CORE_SKILLS, SKILLS, signed

__all__ = ["ATTRIBUTES", "CORE_SKILLS", "SKILLS", "each_ones_chance", "signed", "traits_of"]


def heist_chance(state: State) -> Chance | None:
    """Once every step has its lead."""
    heist = state.live_heist
    if not (heist and heist.to_play and all(heist.steps[index].lead for index in heist.to_play)):
        return None
    return Chance("with no Bennies", forecasts.as_planned(state, heist))


def crew_of(state: State) -> list[Crewmember]:
    """Those on the heist, in the order of the party."""
    crew = state.declared.crew
    return [member for id, member in state.characters.items() if id in crew]
