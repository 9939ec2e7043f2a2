"""The state that every game has, and the hooks through which the engine reaches the rest."""

from functools import cache
from itertools import compress
from typing import Any, ClassVar, Literal, Self, get_args, get_origin

from pydantic import Field

from hijinks.engine.cards import Card, Section
from hijinks.engine.model import ByTag, Id, Model, Secret
from hijinks.engine.prepared import Handout
from hijinks.engine.question import Question
from hijinks.engine.sheet import Adventure, HouseRules, Sheet
lazy from hijinks.engine.play import Play


class Character[SheetT: Sheet = Sheet](Model):
    """A sheet at a table. A game's subclass adds what changes in play, with defaults."""

    id: Id
    sheet: SheetT
    seat: Id | None = None
    next_cost_waived: bool = False

    @property
    def name(self) -> str:
        return self.sheet.name

    def affords(self, cost: int, has: int) -> bool:
        return self.next_cost_waived or has >= cost

    def card(self) -> Card:
        """The character at a glance: what has changed in play, rather than the sheet."""
        return Card(self.name)


class GameState[CharacterT: Character[Any] = Character[Any], RulesT: HouseRules = HouseRules](Model):
    """Everything that undo restores. A game's subclass adds its own fields, with defaults."""

    gm: Id
    rules: RulesT
    characters: dict[Id, CharacterT] = Field(default_factory=dict)
    questions: list[ByTag[Question]] = Field(default_factory=list)
    handouts: dict[Id, Handout] = Field(default_factory=dict)

    summaries: ClassVar[tuple[str, ...]] = ("busy", "whereabouts", "being_asked")
    """Properties that change far less often than the fields behind them. Pages follow these instead of the fields.

    Each is a plain value, a frozenset, a list of models whose own fields are plain values, or a dict of those.
    """

    def summarized(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in self.summaries}

    def open[QuestionT: Question](self, kind: type[QuestionT]) -> list[QuestionT]:
        """The open questions of a kind, oldest first."""
        return [question for question in self.questions if isinstance(question, kind)]

    def close(self, *questions: Question) -> None:
        closed = {question.id for question in questions}
        self.questions = [question for question in self.questions if question.id not in closed]

    def without_secrets(self) -> Self:
        """What players may know, sharing all that is unchanged. It finds `Secret`s in fields, lists and dicts."""
        held = compress(self.__dict__.items(), map(_may_be_secret, map(type, self.__dict__.values())))
        return self.model_copy(update={name: _without_secrets(value) for name, value in held if value})

    def known_to(self, seat: Id) -> Self:
        return self if seat == self.gm else self.without_secrets()

    @property
    def whereabouts(self) -> str:
        """Where the story stands, such as "Twist · The vault"."""
        return ""

    @property
    def ending(self) -> Literal["won", "lost"] | None:
        """How the adventure ended, from its end until the next one begins."""
        return None

    @property
    def busy(self) -> bool:
        """Whether an action is under way."""
        return any(question.urgent for question in self.questions)

    @property
    def being_asked(self) -> frozenset[Id | None]:
        """The characters for whom the table is waiting."""
        return frozenset([question.character for question in self.questions if question.urgent])

    def sections(self) -> list[Section]:
        """What is on the table besides the characters."""
        return []

    def shelves(self) -> list[dict[Id, Any]]:
        """Where the `Prepared` things are kept, which the GM can reveal, hide and discard."""
        return [self.handouts]

    def cancel_action(self, play: Play[Any]) -> None:
        """Drop the action under way."""
        self.close(*(question for question in self.questions if question.urgent))

    def arrived(self, play: Play[Any], character: CharacterT) -> None:
        """A character has been added, perhaps in mid-adventure."""

    def leaving(self, play: Play[Any], character: CharacterT) -> None:
        """A character is about to be removed, between actions: drop whatever refers to them."""

    def claim(self, play: Play[Any], character: CharacterT, seat: Id | None) -> None:
        """Hand a character to a seat, or to nobody."""
        character.seat = seat

    def corrected(self, play: Play[Any]) -> None:
        """A value, a sheet or a house rule has been changed by hand: bring what depends on it into line."""

    def load_adventure(self, play: Play[Any], adventure: Any) -> None:
        """Lay out an adventure. Its characters have already arrived."""

    def as_adventure(self) -> Adventure[Any]:
        """What the GM has prepared, ready to be saved. The characters are added by the caller."""
        return Adventure(title="Untitled")


AnyState = GameState[Any, Any]


@cache
def keyed_fields(kind: type[AnyState]) -> dict[str, Any]:
    """The fields that hold things by their ids, and the type of the things in each."""
    annotations = {name: field.annotation for name, field in kind.model_fields.items()}
    dicts = {name: get_args(each) for name, each in annotations.items() if get_origin(each) is dict}
    return {name: thing for name, (key, thing) in dicts.items() if key is str}


def _without_secrets(value: Any) -> Any:
    if isinstance(value, Secret):
        return None if value.hidden else value.without_secrets()
    if type(value) is list and any(map(_may_be_secret, map(type, value))):
        return [_without_secrets(item) for item in value if not _is_hidden(item)]
    if type(value) is dict and any(map(_may_be_secret, map(type, value.values()))):
        return {key: _without_secrets(item) for key, item in value.items() if not _is_hidden(item)}
    return value


@cache
def _may_be_secret(kind: type) -> bool:
    return issubclass(kind, Secret | list | dict)


def _is_hidden(item: Any) -> bool:
    return isinstance(item, Secret) and item.hidden
