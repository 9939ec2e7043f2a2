"""A template being drawn for one seat, with all that it has come to depend on."""

from contextvars import ContextVar
from dataclasses import dataclass
from functools import lru_cache
from hashlib import blake2b
from types import NoneType
from typing import Any, NamedTuple

from markupsafe import Markup

from hijinks.engine import Id
from hijinks.engine.state import keyed_fields
from hijinks.web.drawing.inquiries import Given, Inquiry, Switch, switch_for
from hijinks.web.drawing.sources import Source
from hijinks.web.drawing.viewpoint import Viewpoint

_PLAIN = {str, int, bool, tuple, Markup, NoneType}

sketching: ContextVar[Sketch] = ContextVar("sketching")


class Place(NamedTuple):
    """Where something lies in the state."""

    field: str
    id: Id


@dataclass(frozen=True, eq=False, slots=True)
class Part:
    """A piece of the table page that is drawn and sent by itself."""

    key: str
    template: str
    arguments: tuple[tuple[str, Any], ...] = ()


class Sketch:
    __slots__ = ("answers", "in_parts", "parts", "read", "switches", "viewpoint")

    def __init__(self, viewpoint: Viewpoint, *, in_parts: bool) -> None:
        self.viewpoint = viewpoint
        self.in_parts = in_parts
        self.read: set[Source] = set()
        self.answers: dict[Inquiry, Any] = {}
        self.switches: list[Switch] = []
        self.parts: list[Part] = []

    def ask(self, inquiry: Inquiry) -> Any:
        self.answers[inquiry] = answer = self.viewpoint.answer(inquiry)
        return answer

    def switch(self, verb: str, question: Id | None, given: Given) -> Switch | None:
        """None for a control to leave out. A part has all that its seat may come to need; the rest, those on offer."""
        viewpoint = self.viewpoint
        if not viewpoint.gate.is_for(viewpoint.view, verb):
            return None
        switch = switch_for(viewpoint.gate.moves[verb], question, given)
        return switch if self.in_parts or switch.is_on(viewpoint) else None

    def switched(self, switch: Switch, control: str) -> Markup:
        """Give a button or a form its arguments, and mark it for the page to hide while its switch is off."""
        if switch.attributes:
            control = str.replace(control, " data-verb=", f" {switch.attributes} data-verb=", 1)
        if not self.in_parts:
            return Markup(control)
        place = len(self.switches)
        self.switches.append(switch)
        return Markup(f"<!--[{place}-->{control}<!--{place}]-->")

    def set_aside(self, template: str, context: dict[str, Any]) -> Markup:
        """Leave a place for a part."""
        for name, value in context.items():
            if type(value) not in _PLAIN:
                context[name] = self._place(value)
        part, placeholder = _part(template, tuple(context.items()))
        self.parts.append(part)
        return placeholder

    def _place(self, thing: Any) -> Place:
        id, state = thing.id, self.viewpoint.peers.unwatched
        for name in keyed_fields(type(state)):
            if state.__dict__[name].get(id) is thing:
                return Place(name, id)
        raise LookupError(f"A part cannot be given a {type(thing).__name__}: no field of the state holds it by its id.")


@lru_cache(2048)
def _part(template: str, arguments: tuple[tuple[str, Any], ...]) -> tuple[Part, Markup]:
    key = blake2b(repr((template, arguments)).encode(), digest_size=8).hexdigest()
    return Part(key, template, arguments), Markup(f"<!--{key}-->")
