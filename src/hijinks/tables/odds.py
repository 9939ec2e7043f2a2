"""The questions of odds that can be asked away from a table, read from their functions' signatures."""

import inspect
import re
from collections.abc import Callable, Mapping
from importlib import import_module
from typing import Any, Literal, NamedTuple, get_args, get_origin

from hijinks.dice import Odds
from hijinks.errors import NotFound, Refusal
from hijinks.tables.catalogue import game_module

FREE_DICE = "dice"


class Argument(NamedTuple):
    name: str
    help: str
    kind: type
    options: tuple[str, ...]
    required: bool
    default: Any

    @classmethod
    def of(cls, parameter: inspect.Parameter) -> Argument:
        annotation, help = get_args(parameter.annotation)
        options = get_args(annotation) if get_origin(annotation) is Literal else ()
        kind = str if options else next(iter(get_args(annotation)), annotation)
        required = parameter.default is parameter.empty
        return cls(parameter.name, help, kind, options, required, None if required else parameter.default)

    @property
    def spelt(self) -> str:
        return self.name.replace("_", "-")

    def read(self, text: str) -> Any:
        if self.kind is not int:
            return text.lower() not in ("no", "false", "off", "0") if self.kind is bool else text
        try:
            return int(text.replace("−", "-"))
        except ValueError:
            raise Refusal(f"Give a whole number for {self.spelt}, not “{text[:40]}”.") from None


class OddsQuestion(NamedTuple):
    function: Callable[..., Odds]
    summary: str
    example: str
    arguments: list[Argument]

    @classmethod
    def of(cls, function: Callable[..., Odds]) -> OddsQuestion:
        summary, _, example = (inspect.getdoc(function) or "").partition("\n\nExample: ")
        return cls(function, summary, example, list(map(Argument.of, inspect.signature(function).parameters.values())))

    def ask(self, typed: Mapping[str, str]) -> Odds:
        """With the arguments as text, by name."""
        for argument in self.arguments:
            if argument.required and not typed.get(argument.name):
                raise Refusal(f"That question needs {argument.spelt}. {argument.help}.")
        return self.function(
            **{each.name: each.read(typed[each.name]) for each in self.arguments if typed.get(each.name)}
        )

    def read(self, line: str) -> dict[str, str]:
        """The arguments in a line like `"d10 d8" --beat 9`, by name."""
        first, *options = (part.strip(' "“”') for part in re.split(r"(?:^|\s)(?:--|—)(?=[a-z])", line))
        typed = {self.arguments[0].name: first}
        for option in options:
            name, value = [*re.split(r"[\s=]+", option, maxsplit=1), "yes"][:2]
            if name not in [argument.spelt for argument in self.arguments]:
                raise Refusal(f"That question has no --{name[:40]}. For example: {self.example}")
            typed[name.replace("-", "_")] = value.strip('"“”')
        return typed


def questions_of(game: str) -> dict[str, OddsQuestion]:
    module = import_module("hijinks.dice.notation_odds") if game == FREE_DICE else game_module(game, "odds")
    return {name: OddsQuestion.of(getattr(module, name)) for name in module.__all__} if module else {}


def find_question(game: str, name: str) -> OddsQuestion:
    questions = questions_of(game)
    if name.lower() not in questions:
        raise NotFound(f"“{name[:40]}” is not a question about {game}. Ask one of: {', '.join(questions) or 'none'}.")
    return questions[name.lower()]
