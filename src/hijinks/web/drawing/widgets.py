"""`ui`, with which templates draw dice, buttons and forms. The markup is in widgets.html and fields.html."""

import json
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import replace
from functools import cached_property, lru_cache
from typing import Any

from jinja2 import Environment
from markupsafe import Markup

from hijinks.dice import RolledDie
from hijinks.engine import Choice, Id, Move, Question, View, house_rules
from hijinks.engine.command import QUESTION
from hijinks.engine.params import Param
from hijinks.tables.position import gate_of
from hijinks.web.drawing.viewpoint import drawing_for

_NOTHING = Markup()


class Widgets:
    """Whatever a widget reads is noted, so a panel follows the moves on offer without listing them all."""

    def __init__(self, jinja: Environment) -> None:
        self._jinja = jinja
        self._remembered = lru_cache(maxsize=2048, typed=True)(self._macro)

    @cached_property
    def _macros(self) -> dict[str, Callable[..., Markup]]:
        modules = (self._jinja.get_template(name).module for name in ("widgets.html", "fields.html"))
        return {name: macro for module in modules for name, macro in vars(module).items()}

    def _macro(self, name: str, *arguments: Any) -> Markup:
        return self._macros[name](*arguments)

    def die(self, sides: int, label: str = "") -> Markup:
        """A die that has not been rolled, showing its size."""
        return self._remembered("die", sides, label)

    def face(self, die: RolledDie) -> Markup:
        """A rolled die. Aces are drawn as a chain."""
        return self._remembered("face", die)

    def dice(self, dice: Iterable[RolledDie], labels: bool = True) -> Markup:
        return self._macro("dice", dice, labels)

    def pips(self, filled: int, total: int, label: str) -> Markup:
        return self._remembered("pips", filled, total, label)

    def icon(self, name: str) -> Markup:
        return self._remembered("icon", name)

    def help(self, verb: str) -> Markup:
        """A button that explains a move's rule."""
        return self._remembered("help", verb, self.move(verb).label)

    def move(self, verb: str) -> type[Move[Any]]:
        return gate_of(drawing_for.get().view.game).find(verb)

    def can(self, verb: str, /, question: Question | None = None, **args: Any) -> bool:
        """Whether the seat may make a move now, with these choices."""
        return bool(drawing_for.get().note("can", verb, _id(question), _frozen(args)))

    def choices(self, verb: str, name: str, /, question: Question | None = None, **chosen: Any) -> list[Choice]:
        choices: list[Choice] = drawing_for.get().note("choices", verb, _id(question), name, _frozen(chosen))
        return choices

    def answers_to(self, question: Question) -> list[type[Move[Any]]]:
        moves = gate_of(drawing_for.get().view.game).moves.values()
        return [m for m in moves if m.answers and isinstance(question, m.answers) and self.can(m.verb, question)]

    def own_characters(self) -> list[Any]:
        """Like the view's, but a change to anyone else's character draws nothing again."""
        viewpoint = drawing_for.get()
        ids = viewpoint.note("own_characters")
        return [viewpoint.note("character", id) and viewpoint.view.state.characters[id] for id in ids]

    def connected(self) -> Collection[Id]:
        here: Collection[Id] = drawing_for.get().note("here")
        return here

    def button(
        self,
        verb: str,
        text: str = "",
        /,
        *,
        look: str = "",
        ask: bool = False,
        odds: bool = False,
        about: str = "",
        question: Question | None = None,
        **args: Any,
    ) -> Markup:
        """Plays a move, or opens its form if `ask` is set or it needs more. Nothing, if the move is not on offer."""
        if not self.can(verb, question, **args):
            return _NOTHING
        move = self.move(verb)
        missing = [param for name, param in move.params().items() if param.required and name not in args]
        ask = ask or move.is_query() or any(not self._is_obvious(verb, param.name, question, args) for param in missing)
        shown = odds and not ask and move.has_odds()
        return self._remembered("button", verb, text or move.label, look, ask, shown, about, _json(args, question))

    def form(
        self,
        verb: str,
        /,
        *,
        caller: Callable[[], Markup],
        id: str = "",
        look: str = "",
        keep: bool = False,
        question: Question | None = None,
        **args: Any,
    ) -> Markup:
        """Wraps controls named after the move's parameters. Nothing, if the move is not on offer."""
        if not self.can(verb, question, **args):
            return _NOTHING
        return self._macro("form", verb, id, look, keep, _json(args, question), caller())

    def field(
        self, verb: str, name: str, /, *, question: Question | None = None, given: Mapping[str, Any] | None = None
    ) -> Markup:
        """The usual control for one parameter. `given` holds the arguments that are filled in so far."""
        param, given = self.move(verb).params()[name], given or {}
        earlier = {param.pick.after: given.get(param.pick.after)} if param.pick and param.pick.after else {}
        choices = self.choices(verb, name, question, **earlier) if param.pick else []
        return self._macro("field", param, choices, given.get(name, param.default), f"{verb}-{name}")

    def control(self, param: Param, value: Any, name: str = "") -> Markup:
        """The control for a value that no move asks for, such as a house rule."""
        choices = house_rules.options(param) if param.pick else []
        return self._macro("field", replace(param, name=name or param.name, required=bool(choices)), choices, value, "")

    def chip(
        self, name: str, choice: Choice, /, *, checked: bool = False, form: str = "", exclusive: str = ""
    ) -> Markup:
        """One choice to tap. It may lie outside its `form`. Of those `exclusive` to one word, at most one is on."""
        return self._remembered("chip", name, choice, "checkbox", checked, form, exclusive)

    def turn(self, view: View[Any]) -> Question | None:
        """The question that the table is waiting for this seat to answer."""
        asked = (question for question in view.state.questions if question.urgent and view.is_mine(question))
        return None if view.seat.kind == "screen" else next(asked, None)

    def odds(self, hint: str = "") -> Markup:
        """Inside a form: its odds, kept up to date. While it is incomplete, the `hint` or else what it lacks."""
        return self._remembered("odds", hint)

    def _is_obvious(self, verb: str, name: str, question: Question | None, args: dict[str, Any]) -> bool:
        if self.move(verb).params()[name].kind != "choice":
            return False
        return sum(not choice.refusal for choice in self.choices(verb, name, question, **args)) == 1


def _id(question: Question | None) -> Id | None:
    return question.id if question else None


def _frozen(args: dict[str, Any]) -> tuple[tuple[str, Any], ...]:
    return tuple((name, value) for name, value in args.items() if isinstance(value, str | int))


def _json(args: dict[str, Any], question: Question | None) -> str:
    given = args | {QUESTION: question.id} if question else args
    return json.dumps(given) if given else ""
