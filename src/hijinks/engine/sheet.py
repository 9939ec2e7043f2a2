"""What people write outside play: character sheets, adventures and house rules."""

from collections import Counter
from collections.abc import Iterator
from typing import Annotated, Any, Self

from pydantic import Field

from hijinks.engine.cards import Card
from hijinks.engine.document import Document
from hijinks.engine.model import Model, Settable
from hijinks.engine.prepared import Handout, Planned
from hijinks.errors import Fault


class HouseRules(Model):
    """A table's settings. Each is a flag, number, choice or text, with a title and a description."""

    show_odds: bool = Field(
        default=True, title="Odds for players", description="Players see the odds before each choice."
    )


class Sheet(Document):
    """The part of a character that travels between tables."""

    name: Annotated[str, Settable()]

    def creation_faults(self, rules: Any) -> Iterator[Fault]:
        """How it breaks the rules for a new character. The builder refuses these; a veteran's file gets advice."""
        yield from ()

    def advice(self, rules: Any) -> Iterator[Fault]:
        """What is legal but worth a second look."""
        yield from ()

    def card(self) -> Card:
        return Card(self.name)


class Adventure[SheetT: Sheet = Sheet](Document):
    """What a GM prepares. Its characters wait at the table for players to claim them."""

    title: str
    pitch: str = ""
    characters: list[SheetT] = []
    secrets: list[Handout] = []

    def lists(self) -> dict[str, list[Any]]:
        """What it holds, by field."""
        return {field: things for field, things in self if isinstance(things, list)}

    def as_planned(self) -> Self:
        """As a table would save it, with everything still to be revealed."""
        update = {
            field: [thing.as_planned() if isinstance(thing, Planned) else thing for thing in things]
            for field, things in self.lists().items()
        }
        return self.model_copy(update=update)

    def without(self, other: Adventure[Any]) -> Self:
        """Less each thing that the other holds too, whether or not either is hidden."""
        rest: dict[str, list[Any]] = {}
        ours, theirs = self.as_planned().lists(), other.as_planned().lists()
        for field, things in self.lists().items():
            unmatched, rest[field] = Counter(map(repr, theirs[field])), []
            for thing, likeness in zip(things, map(repr, ours[field]), strict=True):
                unmatched[likeness] -= 1
                if unmatched[likeness] < 0:
                    rest[field].append(thing)
        return self.model_copy(update=rest)

    def names(self) -> set[tuple[str, str]]:
        """Of all that it holds but its characters, each with its field."""
        lists = (pair for pair in self.lists().items() if pair[0] != "characters")
        return {(field, getattr(thing, "name", "")) for field, things in lists for thing in things}
