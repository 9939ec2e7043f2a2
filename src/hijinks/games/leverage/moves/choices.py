"""Choices that several of Leverage's moves share."""

from collections.abc import Iterator
from typing import Annotated

from pydantic import Field

from hijinks.engine import Choice, Id, Named, Pick, Suggest, View
from hijinks.engine.pickers import any_character, own_character
from hijinks.games.leverage.actions.action import Action, InAction, Side
from hijinks.games.leverage.crew import Crewmember
from hijinks.games.leverage.sheet import ATTRIBUTES
from hijinks.games.leverage.state import State
from hijinks.games.leverage.things import Npc
from hijinks.games.leverage.traits import npc_traits

USUAL_OPPOSITION = "2d6"


def why_busy(view: View[State], figure: Crewmember | Npc) -> str | None:
    return figure.unable or (f"{figure.name} is already in an Action." if figure.id in view.state.in_action else None)


ANY_FREE, OWN_FREE = any_character(why_busy), own_character(why_busy)


def action_asked(view: View[State]) -> Action:
    return view.state.actions[view.asked(InAction).action]


def fixer(view: View[State]) -> Side:
    return Side(name=f"The {view.game.gm_title}")


def side_for(view: View[State], who: Id) -> Side:
    figure = view.state.figure(who)
    return Side.of(figure) if figure else fixer(view)


def people_free(view: View[State]) -> Iterator[Choice]:
    for npc in view.state.npcs.values():
        yield Choice(npc.id, npc.name, "hidden" * npc.hidden, "NPCs", refusal=why_busy(view, npc))


def may_act(view: View[State]) -> Iterator[Choice]:
    """Those whom this seat may act for: its characters or, for the Fixer, everyone."""
    yield from (each._replace(group=view.game.party_title) for each in OWN_FREE.choices(view))
    yield from people_free(view) if view.is_gm else ()


def may_be_opposed(view: View[State], actor: Id) -> Iterator[Choice]:
    if actor in view.state.characters:
        yield from people_free(view)
    crew = ANY_FREE.choices(view)
    yield from (each._replace(group=view.game.party_title) for each in crew if each.value != actor)


def complications(view: View[State]) -> Iterator[Choice]:
    for each in view.state.complications:
        if not each.hidden:
            yield Choice(each.id, each.name, group="Complications", die=each.die)


def _opposing_traits(view: View[State]) -> Iterator[Choice]:
    yield from complications(view)
    for npc in view.state.npcs.values():
        yield from (trait.choice() for trait in npc_traits(npc))


def _roles(view: View[State]) -> Iterator[Choice]:
    return (Choice(role, role) for role in view.state.job_type.sheet_type().role_names)


def _pools(_: View[State]) -> Iterator[Choice]:
    named = {"2d4": "Easy", "2d6": "Ordinary", "2d8": "Hard", "2d10": "Daunting", "2d12": "All but hopeless"}
    return (Choice(*pool) for pool in named.items())


FreeCharacter = Annotated[Id, ANY_FREE]
OwnFreeCharacter = Annotated[Id, OWN_FREE, Named()]
PlainDice = Annotated[str, Suggest(_pools), Named(), Field(description="Like 2d6, or d8 d6")]
OpposingTraits = Annotated[list[str], Pick(_opposing_traits), Named(), Field(title="Opposing traits")]
SuitedRole = Annotated[str, Pick(_roles), Named(), Field(description="A suggestion")]
SuitedAttribute = Annotated[
    str, Pick(lambda _: (Choice(name, name) for name in ATTRIBUTES)), Named(), Field(description="A suggestion")
]
