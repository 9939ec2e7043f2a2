"""Changing who runs the game."""

from collections.abc import Iterator
from typing import Annotated

from pydantic import Field

from hijinks.engine import Choice, Id, Move, Pick, Play, View, Who
from hijinks.engine.gate import BUSY


def _players(view: View) -> Iterator[Choice]:
    return (Choice(seat.id, seat.name) for seat in view.players if not seat.away)


class HandGm(Move):
    """Let another seat run the game. Whoever ran it becomes a player.

    All that is hidden goes with the role. Secret lines already in the log stay with those who saw them.
    """

    label = "Hand over the running of the game"
    topic = "Table"
    who = Who.GM_OR_OWNER

    to: Annotated[Id, Pick(_players)] = Field(title="Player")

    @classmethod
    def why_not(cls, view: View) -> str | None:
        """A bot cannot be asked to finish first, since it would go straight on to the next action."""
        return BUSY if view.state.busy and view.room.seats[view.state.gm].kind != "bot" else None

    def apply(self, play: Play) -> None:
        for question in play.state.questions:
            if question.seat == play.state.gm:
                question.seat = self.to
        play.state.gm = self.to
        play.detail(f"{play.room.seats[self.to].name} is now the {play.game.gm_title}.")
        play.state.corrected(play)
