"""What the table is waiting for. A question is data in the state, so it survives restarts and undo."""

from typing import Any, ClassVar

from hijinks.dice import Die, RolledDie
from hijinks.engine.model import Id, Secret, Tagged
lazy from hijinks.engine.play import Play


class Question(Secret, Tagged):
    """Put to `seat` if one is named, else to whoever runs `character`, else to the GM."""

    id: Id = ""
    text: str
    """Reads well to everyone at the table: "Mara: raise the stakes of 9, or give in?"."""
    character: Id | None = None
    seat: Id | None = None

    urgent: ClassVar[bool] = True
    """False when play goes on without the answer."""
    open_to_all: ClassVar[bool] = False
    """Any player may answer."""
    skippable: ClassVar[bool] = False
    """It is one of a group's questions, and is dropped when its seat is away."""

    def skipped(self, play: Play[Any]) -> None:
        """Carry on without the answer of a seat that is away."""


class Roll(Question):
    """A request for faces. The table answers at once, unless the roller uses real dice."""

    dice: list[Die]

    def landed(self, play: Play[Any], dice: list[RolledDie]) -> None:
        """Go on with the rule, now that the faces are known."""
        raise NotImplementedError
