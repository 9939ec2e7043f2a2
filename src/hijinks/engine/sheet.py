"""What people write outside play: character sheets, adventures and house rules."""

from collections.abc import Iterator
from typing import Annotated, Any

from pydantic import Field

from hijinks.engine.cards import Card
from hijinks.engine.document import Document
from hijinks.engine.model import Model, Settable
from hijinks.engine.prepared import Handout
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
