"""A move is one class: its fields are the parameters and its docstring is the help."""

import inspect
import re
from enum import Enum, auto
from functools import cache
from typing import Any, ClassVar

from hijinks.engine.forecast import Forecast
from hijinks.engine.model import Model
from hijinks.engine.params import Param
from hijinks.engine.play import Play
from hijinks.engine.question import Question
from hijinks.engine.state import AnyState
from hijinks.engine.view import View
from hijinks.engine.words import spoken
from hijinks.errors import Refusal


class Who(Enum):
    ANYONE = auto()
    GM = auto()
    OWNER = auto()
    GM_OR_OWNER = auto()


class Move[StateT: AnyState = AnyState](Model):
    """The first paragraph of a move's docstring says what it does; the rest explains the rule to a player."""

    verb: ClassVar[str]
    """What is typed. `GiveIn` is `give-in` unless it says otherwise."""
    label: ClassVar[str]
    topic: ClassVar[str] = "Play"
    """The heading that it is listed under."""
    rules: ClassVar[list[str]] = []
    who: ClassVar[Who] = Who.ANYONE
    answers: ClassVar[type[Question] | None] = None
    between_actions: ClassVar[bool] = False
    """True for a move that must wait until no action is under way."""
    in_game: ClassVar[bool] = True
    """False for talk and seating, which go on through a pause and are passed over by undo."""

    @classmethod
    def __pydantic_init_subclass__(cls, **kwargs: Any) -> None:
        if "verb" not in vars(cls):
            cls.verb = re.sub("(?<=.)(?=[A-Z])", "-", cls.__name__).lower()
        if "label" not in vars(cls):
            cls.label = spoken(cls.verb).capitalize()
        for argument in cls.__pydantic_generic_metadata__["args"]:
            if isinstance(argument, type) and issubclass(argument, Question):
                cls.answers = argument

    @classmethod
    def why_not(cls, view: View[StateT]) -> str | None:
        """Why this seat cannot make the move now, whatever the arguments, and what to do instead."""
        return None

    def apply(self, play: Play[StateT]) -> None:
        """Make the move. Raise `Refusal` if the arguments do not go together."""
        raise NotImplementedError

    def forecast(self, view: View[StateT]) -> Forecast | None:
        """The odds of making the move with these arguments, if it has any."""
        return None

    @classmethod
    def has_odds(cls) -> bool:
        return cls.forecast is not Move.forecast

    @classmethod
    def is_query(cls) -> bool:
        return Query in cls.__mro__

    @classmethod
    @cache
    def params(cls) -> dict[str, Param]:
        return {name: Param.of(name, field) for name, field in cls.model_fields.items()}

    @classmethod
    @cache
    def must_pick_after(cls) -> dict[str | None, list[Param]]:
        """The required choices, by the parameter that each depends on."""
        found: dict[str | None, list[Param]] = {}
        for param in cls.params().values():
            if param.pick and param.must_pick:
                found.setdefault(param.pick.after, []).append(param)
        return found

    @classmethod
    def help(cls) -> list[str]:
        """The docstring's paragraphs."""
        return [" ".join(paragraph.split()) for paragraph in (inspect.getdoc(cls) or "").split("\n\n")]


class Answer[StateT: AnyState = AnyState, QuestionT: Question = Question](Move[StateT]):
    """A move that answers an open question of one kind. Its seat may make it, and so may the GM."""

    closes: ClassVar[bool] = True
    """False when the question stays open afterwards."""

    def apply(self, play: Play[StateT]) -> None:
        question: Any = play.question
        if self.closes:
            play.state.close(question)
        self.answer(play, question)

    def answer(self, play: Play[StateT], question: QuestionT) -> None:
        raise NotImplementedError


class Query[StateT: AnyState = AnyState](Move[StateT]):
    """A request for advice. It has a forecast and changes nothing, so front ends show it instead of playing it."""

    def apply(self, play: Play[StateT]) -> None:
        raise Refusal(f"“{self.verb}” only gives advice. Ask for its odds instead of playing it.")
