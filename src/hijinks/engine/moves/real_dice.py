"""Typing in the faces of real dice."""

from pydantic import Field

from hijinks.dice import read_faces
from hijinks.engine.move import Answer
from hijinks.engine.play import Play
from hijinks.engine.question import Roll
from hijinks.engine.state import GameState


class Faces(Answer[GameState, Roll]):
    """Type in what your real dice show, or leave it empty to have the table roll this once.

    Give one face for each die, in the order asked. Write aces as a chain, like 6,6,2. The log marks the roll as real.
    """

    label = "Enter the faces"

    faces: str = Field("", description="One for each die, with spaces between")

    def answer(self, play: Play, question: Roll) -> None:
        play.land(question, read_faces(self.faces, question.dice) if self.faces else None)
