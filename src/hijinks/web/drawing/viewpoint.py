"""One seat at one position, and what templates ask about the moves that it may make."""

from collections.abc import Callable, Collection
from typing import Any

from hijinks.engine import Choice, Id, Offer
from hijinks.tables.position import Position, gate_of
from hijinks.web.drawing.watching import Source, WatchedView, reading

HERE = ":here"

Given = tuple[tuple[str, Any], ...]
"""The arguments that are known so far."""
Inquiry = tuple[Callable[..., Any], str, Id | None, str, Given]
"""One of the functions below, and what it takes: a verb, the question that it would answer, a parameter, and more."""


class Viewpoint:
    def __init__(self, position: Position, seat: Id, here: Collection[Id] = ()) -> None:
        self.view = WatchedView(position.view(seat))
        self.view.derived[HERE] = here
        self.gate = gate_of(position.game)
        self.answers: dict[Inquiry, Any] = {}
        self.grounds: dict[str, set[Source]] = {}
        """By verb, what was read to give those answers."""
        self._offers: dict[tuple[str, Id | None], Offer | None] = {}

    def answer(self, inquiry: Inquiry) -> Any:
        if (answer := self.answers.get(inquiry)) is None:
            ask, verb, question, name, given = inquiry
            outer = reading.set(self.grounds.setdefault(verb, set()))
            try:
                if (verb, question) not in self._offers:
                    self._offers[verb, question] = self.gate.offer(self.view, verb, question)
                answer = self.answers[inquiry] = ask(self, self._offers[verb, question], name, given)
            finally:
                reading.reset(outer)
        return answer


def choices(_: Viewpoint, offer: Offer | None, name: str, given: Given) -> tuple[Choice, ...]:
    return tuple(offer.choices(name, dict(given))) if offer else ()


def can(viewpoint: Viewpoint, offer: Offer | None, _: str, given: Given) -> bool:
    if offer is None:
        return False
    params = offer.move.params()
    return all(
        str(value) in _open(viewpoint, offer, name, given) for name, value in given if params[name].kind == "choice"
    )


def has_one_answer(viewpoint: Viewpoint, offer: Offer | None, name: str, given: Given) -> bool:
    return offer is not None and len(_open(viewpoint, offer, name, given)) == 1


def _open(viewpoint: Viewpoint, offer: Offer, name: str, given: Given) -> set[str]:
    """Worked out once for all the buttons that differ only in this parameter."""
    pick, question = offer.move.params()[name].pick, offer.question
    earlier = tuple([pair for pair in given if pair[0] != name]) if pick and pick.after else ()
    values: set[str] = viewpoint.answer((_open_values, offer.verb, question.id if question else None, name, earlier))
    return values


def _open_values(_: Viewpoint, offer: Offer, name: str, given: Given) -> set[str]:
    return {choice.value for choice in offer.choices(name, dict(given)) if not choice.refusal}
