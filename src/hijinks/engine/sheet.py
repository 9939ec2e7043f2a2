"""What people write outside play: character sheets, adventures and house rules."""

from collections.abc import Iterator
from typing import Annotated, Any, Generic, Self

from pydantic import Field
from typing_extensions import TypeVar

from hijinks.engine.cards import Card
from hijinks.engine.model import Model, Settable
from hijinks.errors import Fault


class HouseRules(Model):
    """A table's settings. Each is a flag, number, choice or text, with a title and a description."""

    show_odds: bool = Field(
        default=True, title="Odds for players", description="Players see the odds before each choice."
    )


class Document(Model):
    """A file that people type, or a part of one."""

    def faults(self, rules: Any) -> Iterator[Fault]:
        """Everything that makes it unplayable."""
        yield from ()

    @classmethod
    def of(cls, thing: Model, **instead: Any) -> Self:
        """The document for something on a table, from the fields that the two share."""
        return cls(**{name: value for name, value in thing if name in cls.model_fields} | instead)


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


SheetT = TypeVar("SheetT", bound=Sheet, default=Sheet)


class PlannedHandout(Document):
    name: str
    text: str = ""
    hidden: bool = True


class Adventure(Document, Generic[SheetT]):
    """What a GM prepares. Its characters wait at the table for players to claim them."""

    title: str
    pitch: str = ""
    characters: list[SheetT] = []
    secrets: list[PlannedHandout] = []
