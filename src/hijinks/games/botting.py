"""What every game's bot does alike."""

from collections.abc import Iterator
from typing import Any

from hijinks.engine import Command, Question, Roll, View
from hijinks.engine.command import QUESTION, Value


def answer(question: Question, verb: str, /, **args: Value) -> Command:
    return Command(verb, {**args, QUESTION: question.id})


def own_questions(view: View[Any]) -> Iterator[Question]:
    """Those put to this seat, but for the faces of real dice, which a bot has none of."""
    return (each for each in view.state.questions if view.is_mine(each) and not isinstance(each, Roll))


def claim_one(view: View[Any]) -> Command | None:
    """A bot with no character takes the first that is free."""
    free = (each for each in view.state.characters.values() if not view.is_claimed(each))
    character = None if view.own_characters() else next(free, None)
    return character and Command("claim", {"character": character.id})
