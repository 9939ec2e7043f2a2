"""The GM's last word."""

from collections.abc import Iterator
from typing import Annotated

from hijinks.engine.house_rules import shown
from hijinks.engine.model import Id
from hijinks.engine.move import Move, Who
from hijinks.engine.params import Choice, Named, Pick, Prose
from hijinks.engine.pickers import any_character
from hijinks.engine.play import Play
from hijinks.engine.settable import slots
from hijinks.engine.view import View


class Ruling(Move):
    topic = "Rulings"
    who = Who.GM


class Narrate(Move):
    """Add to the story. Unlike chat, it goes into the recap."""

    text: Prose

    def apply(self, play: Play) -> None:
        play.tell(self.text if play.is_gm else f"{play.seat.name}: {self.text}")


def _values(view: View) -> Iterator[Choice]:
    return (Choice(slot.path, slot.label, f"now {shown(slot.value)}"[:60]) for slot in slots(view.state))


class Set(Ruling):
    """Correct any value on a sheet or on the table. The log says so."""

    label = "Set a value"

    what: Annotated[str, Pick(_values)]
    to: str
    reason: Annotated[str, Named()] = ""

    def apply(self, play: Play) -> None:
        slot = next(slot for slot in slots(play.state) if slot.path == self.what)
        before, known = shown(slot.value), play.state.without_secrets().model_dump()
        slot.assign(self.to)
        change = f"{play.seat.name} changes {slot.label} from {before} to {shown(slot.value)}"
        play.ruling(change, self.reason, secret=play.state.without_secrets().model_dump() == known)
        play.state.corrected(play)


class Waive(Ruling):
    """Make a character's next cost free, even if they could not afford it."""

    label = "Waive a cost"

    character: Annotated[
        Id, any_character(lambda _, one: f"{one.name}'s next cost is already waived." if one.next_cost_waived else None)
    ]
    reason: Annotated[str, Named()] = ""

    def apply(self, play: Play) -> None:
        character = play.state.characters[self.character]
        character.next_cost_waived = True
        play.ruling(f"{play.seat.name} waives {character.name}'s next cost", self.reason)


class Cancel(Ruling):
    """Drop the action under way, with no outcome. What was spent stays spent: undo takes that back."""

    label = "Cancel the action"

    reason: str = ""

    @classmethod
    def why_not(cls, view: View) -> str | None:
        return None if view.state.busy else "No action is under way."

    def apply(self, play: Play) -> None:
        play.ruling(f"{play.seat.name} cancels the action", self.reason)
        play.state.cancel_action(play)
