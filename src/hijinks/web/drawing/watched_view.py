"""A view that notes what is read from it."""

from typing import Any

from hijinks.engine import Question, View
from hijinks.engine.room import Room, Seat
from hijinks.engine.state import AnyState
from hijinks.engine.view import Undoable
from hijinks.web.drawing.sources import (
    EVERYTHING,
    IS_GM,
    OWN_CHARACTERS,
    OWN_QUESTIONS,
    ROOM,
    SEAT,
    UNDOABLE,
    Values,
    reading,
)


class WatchedView(View[Any]):
    is_screen = False  # fixed for the view's life, so a plain value will do

    def __init__(self, view: View[Any], watched_state: AnyState) -> None:
        self.game, self.state, self.question, self._view = view.game, watched_state, None, view
        self._is_gm, self.is_screen, self._questions = view.is_gm, view.is_screen, view.own_questions()
        self._characters = tuple([character.id for character in view.own_characters()])

    def personal(self) -> Values:
        """The values of the sources that belong to this seat."""
        return {
            EVERYTHING: self._is_gm,
            UNDOABLE: self._view.undoable,
            OWN_CHARACTERS: self._characters,
            OWN_QUESTIONS: hash(tuple([question.model_dump_json() for question in self._questions])),
        }

    @property
    def is_gm(self) -> bool:
        reading.get().add(IS_GM)
        return self._is_gm

    @property
    def room(self) -> Room:  # type: ignore[override]
        reading.get().add(ROOM)
        return self._view.room

    @property
    def seat(self) -> Seat:  # type: ignore[override]
        reading.get().add(SEAT)
        return self._view.seat

    @property
    def undoable(self) -> Undoable | None:  # type: ignore[override]
        reading.get().add(UNDOABLE)
        return self._view.undoable

    def own_characters(self) -> list[Any]:
        reading.get().add(OWN_CHARACTERS)
        return [self.state.characters[id] for id in self._characters]

    def own_questions(self) -> list[Question]:
        reading.get().add(OWN_QUESTIONS)
        return self._questions
