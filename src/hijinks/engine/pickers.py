"""Choices that most games need."""

from collections.abc import Callable, Iterator
from typing import Annotated, Any

from hijinks.engine.model import Id
from hijinks.engine.params import Choice, Named, Pick, Suggest
from hijinks.engine.view import View

WhyNot = Callable[[Any, Any], str | None]
"""Given a view and a character: why that character cannot be picked."""


def any_character(why_not: WhyNot | None = None) -> Pick:
    """Any character at the table."""

    def choices(view: View[Any]) -> Iterator[Choice]:
        for character in view.state.characters.values():
            yield Choice(character.id, character.name, refusal=why_not(view, character) if why_not else None)

    return Pick(choices)


def own_character(why_not: WhyNot | None = None) -> Pick:
    """A character that the seat may act for. The GM may act for any."""

    def choices(view: View[Any]) -> Iterator[Choice]:
        characters = view.playable_characters()
        for character in characters:
            yield Choice(character.id, character.name, refusal=why_not(view, character) if why_not else None)
        if not characters:
            yield Choice("", "Nobody", refusal="You have no character yet. Claim one or make one first.")

    return Pick(choices)


def on_shelf(field: str) -> Pick:
    """Any of the `Prepared` things in one of the state's fields."""
    return Pick(lambda view: (Choice(id, thing.name) for id, thing in getattr(view.state, field).items()))


def people(view: View[Any]) -> Iterator[Choice]:
    """Everyone with a seat."""
    return (Choice(seat.id, seat.name) for seat in view.room.seats.values() if seat.kind != "screen")


def other_people(view: View[Any]) -> Iterator[Choice]:
    return (choice for choice in people(view) if choice.value != view.seat.id)


def _scenes_to_come(view: View[Any]) -> Iterator[Choice]:
    return (Choice(scene.name, scene.name) for scene in view.state.scenes.values() if scene.hidden)


AnyCharacter = Annotated[Id, any_character()]
SceneName = Annotated[str, Suggest(_scenes_to_come)]
OwnCharacter = Annotated[Id, own_character(), Named()]
