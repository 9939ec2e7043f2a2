"""The table as one seat knows it."""

from collections.abc import Iterator
from operator import attrgetter
from typing import Any, Generic, NamedTuple, Self, TypeVar

from hijinks.engine.model import Id
from hijinks.engine.question import Question
from hijinks.engine.room import Room, Seat
from hijinks.engine.state import AnyState, Character
lazy from hijinks.engine.game import Game


class Undoable(NamedTuple):
    """The newest standing game move that a seat knows of."""

    entry: int
    seat: Id | None
    rolled: bool


# Declared, since a checker would not infer that a view of a hack's state can pass for a view of its parent's.
StateT = TypeVar("StateT", bound=AnyState, default=AnyState, covariant=True)


class View(Generic[StateT]):
    """Offers, choices, refusals, odds, bots and pages are all made from a view, so none can give a secret away."""

    def __init__(self, game: Game, room: Room, state: StateT, seat: Seat, undoable: Undoable | None = None) -> None:
        self.game = game
        self.room = room
        self.state = state
        self.seat = seat
        self.undoable = undoable
        self.question: Question | None = None

    @property
    def is_gm(self) -> bool:
        return self.seat.id == self.state.gm

    @property
    def is_owner(self) -> bool:
        return self.seat.id == self.room.owner

    @property
    def is_screen(self) -> bool:
        """A shared screen only watches."""
        return self.seat.kind == "screen"

    @property
    def players(self) -> list[Seat]:
        """The seats that play, other than the GM's."""
        return [seat for seat in self.room.seats.values() if seat.kind != "screen" and seat.id != self.state.gm]

    def is_claimed(self, character: Character[Any]) -> bool:
        return character.seat in self.room.seats

    def party(self) -> list[Any]:
        """The characters that have been claimed or, until any is, all of them."""
        characters = list(self.state.characters.values())
        return list(filter(self.is_claimed, characters)) or characters

    def runner(self, character: Character[Any]) -> Seat:
        """Who runs a character. The GM runs those whom nobody has claimed."""
        return self.room.seats.get(character.seat or "") or self.room.seats[self.state.gm]

    def own_characters(self) -> list[Any]:
        """Those that this seat has claimed."""
        return [character for character in self.state.characters.values() if character.seat == self.seat.id]

    def playable_characters(self) -> list[Any]:
        """Those that this seat may act for, which for the GM is all of them."""
        return list(self.state.characters.values()) if self.is_gm else self.own_characters()

    def acts_for(self, character: Character[Any]) -> bool:
        return self.is_gm or character.seat == self.seat.id

    def addressee(self, question: Question) -> Seat:
        seats = self.room.seats
        if question.seat in seats:
            return seats[question.seat]
        character = question.character and self.state.characters.get(question.character)
        return self.runner(character) if character else seats[self.state.gm]

    def is_mine(self, question: Question) -> bool:
        return (question.open_to_all and not self.is_gm) or self.addressee(question).id == self.seat.id

    def own_questions(self) -> list[Question]:
        return [] if self.is_screen else list(filter(self.is_mine, self.state.questions))

    def pressing_question(self) -> Question | None:
        """The oldest of this seat's questions that play is waiting for. Those of a group give way to the others."""
        urgent = [question for question in self.own_questions() if question.urgent]
        return min(urgent, key=attrgetter("skippable"), default=None)

    def waited_for(self) -> list[Seat]:
        """Those without whose answers play cannot go on."""
        seats = (self.addressee(question) for question in self.state.questions if question.urgent)
        return list({seat.id: seat for seat in seats}.values())

    def answerable(self) -> Iterator[Question]:
        """This seat's questions and then, for the GM, everyone else's."""
        yield from self.own_questions()
        if self.is_gm:
            yield from (question for question in self.state.questions if not self.is_mine(question))

    def about(self, question: Question | None) -> Self:
        """This view, turned to one question."""
        if question is self.question:
            return self
        turned = object.__new__(type(self))  # `copy` takes several times as long
        turned.__dict__ = self.__dict__ | {"question": question}
        return turned

    def asked[QuestionT: Question](self, kind: type[QuestionT]) -> QuestionT:
        """The question being answered."""
        assert isinstance(self.question, kind)
        return self.question
