"""What a GM prepares in secret, and reveals one thing at a time."""

from typing import TYPE_CHECKING, Annotated, Any, TypeVar

from hijinks.engine.cards import Card
from hijinks.engine.model import Id, Secret, Settable

if TYPE_CHECKING:
    from hijinks.engine.play import Play


class Prepared(Secret):
    id: Id = ""
    name: Annotated[str, Settable()]

    @property
    def sort(self) -> str:
        """What kind of thing it is, in a word."""
        return "Note"

    def reveal(self, play: "Play[Any]") -> None:
        if self.hidden:
            self.hidden = False
            self.announce(play)

    def announce(self, play: "Play[Any]") -> None:
        play.tell(f"Revealed: {self.name}.")

    def discarded(self, play: "Play[Any]") -> None:
        """Drop whatever refers to it."""


class Handout(Prepared):
    text: Annotated[str, Settable()] = ""

    def announce(self, play: "Play[Any]") -> None:
        play.tell(f"Revealed: {self.name}. {self.text}".rstrip())

    def card(self) -> Card:
        return Card(self.name, self.text, hidden=self.hidden)


PreparedT = TypeVar("PreparedT", bound=Prepared)


def shelve(play: "Play[Any]", shelf: dict[Id, PreparedT], thing: PreparedT) -> PreparedT:
    thing.id = play.new_id()
    shelf[thing.id] = thing
    return thing
