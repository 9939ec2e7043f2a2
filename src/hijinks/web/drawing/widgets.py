"""`ui`, with which templates draw dice, buttons and forms. The markup is in widgets.html and fields.html."""

from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import replace
from functools import cached_property, lru_cache
from typing import Any

from markupsafe import Markup

from hijinks.dice import RolledDie
from hijinks.engine import Choice, HouseRules, Id, Move, Question, house_rules
from hijinks.engine.params import Param
from hijinks.web.drawing import inquiries
from hijinks.web.drawing.compiling import QuickEnvironment
from hijinks.web.drawing.inquiries import Given
from hijinks.web.drawing.sketch import sketching
from hijinks.web.drawing.sources import HERE, reading

_NOTHING = Markup()


class Widgets:
    """Whatever a widget reads is noted, so a panel follows the moves on offer without listing them all."""

    def __init__(self, jinja: QuickEnvironment) -> None:
        self._jinja = jinja
        self._remembered = lru_cache(maxsize=512, typed=True)(self._macro)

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
        return self._remembered("face", die.sides, die.faces, die.mark)

    def dice(self, dice: Iterable[RolledDie], labels: bool = True) -> Markup:
        return self._macro("dice", dice, labels)

    def pips(self, filled: int, total: int, label: str) -> Markup:
        return self._remembered("pips", filled, total, label)

    def icon(self, name: str) -> Markup:
        return self._remembered("icon", name)

    def help(self, verb: str) -> Markup:
        """A button that explains a move's rule."""
        return self._remembered("help", verb, self.move(verb).label)

    def part(self, template: str, /, **context: Any) -> Markup:
        """Like `include`, but drawn again by itself. It sees `view`, `state`, and the values given here.

        Those are plain values, tuples of them, or things that a field of the state holds by their id.
        """
        sketch = sketching.get()
        if sketch.in_parts:
            return sketch.set_aside(template, context)
        view = sketch.viewpoint.view
        return Markup(self._jinja.fill(template, context | {"view": view, "state": view.state}))

    def ids(self, things: Iterable[Any]) -> tuple[Id, ...]:
        """To give to a part."""
        return tuple([thing.id for thing in things])

    def move(self, verb: str) -> type[Move[Any]]:
        return sketching.get().viewpoint.gate.find(verb)

    def can(self, verb: str, /, question: Question | None = None, **args: Any) -> bool:
        """Whether the seat may make a move now, with these choices."""
        return bool(sketching.get().ask((inquiries.can, verb, _id(question), "", _given(args))))

    def choices(self, verb: str, name: str, /, question: Question | None = None, **chosen: Any) -> list[Choice]:
        return list(sketching.get().ask((inquiries.choices, verb, _id(question), name, _given(chosen))))

    def answers_to(self, question: Question) -> list[type[Move[Any]]]:
        moves = sketching.get().viewpoint.gate.answers_to(question)
        return [move for move in moves if self.can(move.verb, question)]

    def connected(self) -> Collection[Id]:
        reading.get().add(HERE)
        here: Collection[Id] = sketching.get().viewpoint.peers.values[HERE]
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
        explained: bool = False,
        question: Question | None = None,
        **args: Any,
    ) -> Markup:
        """Plays a move, or opens its form if `ask` is set or it needs more. It shows only while that is on offer.

        If `explained`, the move's rule is a tap away.
        """
        sketch = sketching.get()
        if not (switch := sketch.switch(verb, _id(question), _given(args))):
            return _NOTHING
        ask = ask or switch.one_tap_if is None or not all(map(sketch.ask, switch.one_tap_if))
        move = sketch.viewpoint.gate.moves[verb]
        return sketch.switched(switch, self._remembered("button", move, text, look, ask, odds, about, explained))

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
        """Wraps controls named after the move's parameters. It shows only while the move is on offer."""
        sketch = sketching.get()
        if not (switch := sketch.switch(verb, _id(question), _given(args))):
            return _NOTHING
        return sketch.switched(switch, self._macro("form", verb, id, look, keep, caller()))

    def field(
        self, verb: str, name: str, /, *, question: Question | None = None, given: Mapping[str, Any] | None = None
    ) -> Markup:
        """The usual control for one parameter. `given` holds the arguments that are filled in so far."""
        param, given = self.move(verb).params()[name], given or {}
        earlier = {param.pick.after: given.get(param.pick.after)} if param.pick and param.pick.after else {}
        choices = self.choices(verb, name, question, **earlier) if param.pick else []
        return self._macro("field", param, choices, given.get(name, param.default), f"{verb}-{name}")

    def control(self, param: Param, value: Any, name: str = "", rules: HouseRules | None = None) -> Markup:
        """The control for a value that no move asks for, such as a house rule."""
        choices = house_rules.options(param, rules) if param.pick else []
        return self._macro("field", replace(param, name=name or param.name, required=bool(choices)), choices, value, "")

    def chip(
        self, name: str, choice: Choice, /, *, checked: bool = False, form: str = "", exclusive: str = ""
    ) -> Markup:
        """One choice to tap. It may lie outside its `form`. Of those `exclusive` to one word, at most one is on."""
        return self._remembered("chip", name, choice, "checkbox", checked, form, exclusive)

    def chips(self, name: str, choices: Iterable[Choice], /, *, form: str = "", exclusive: str = "") -> Markup:
        """Several, none of them on."""
        return Markup("".join([self.chip(name, choice, form=form, exclusive=exclusive) for choice in choices]))

    def odds(self, hint: str = "") -> Markup:
        """Inside a form: its odds, kept up to date. While it is incomplete, the `hint` or else what it lacks."""
        return self._remembered("odds", hint)


def _id(question: Question | None) -> Id | None:
    return question.id if question else None


def _given(args: dict[str, Any]) -> Given:
    return tuple([(name, tuple(value) if type(value) is list else value) for name, value in args.items()])
