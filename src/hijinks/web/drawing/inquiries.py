"""What templates ask about the moves that a seat may make."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import lru_cache
from html import escape
from typing import Any

from pydantic_core import to_json

from hijinks.engine import Choice, Id, Move
from hijinks.engine.command import QUESTION
lazy from hijinks.web.drawing.viewpoint import Viewpoint

Given = tuple[tuple[str, Any], ...]
"""The arguments that are known so far."""
Inquiry = tuple[Callable[..., Any], str, Id | None, str, Given]
"""One of the functions below, and what it takes: a verb, the question that it would answer, a parameter, and more."""

_ANY = frozenset([""])
"""The open values of no parameter, for a move that is on offer."""


class _NotOnOffer(frozenset[Any]):
    """No choices, because there is no move to choose for."""


NOT_ON_OFFER = _NotOnOffer()


@dataclass(frozen=True, eq=False, slots=True)
class Switch:
    """A button or a form shows while each of some inquiries gives the values that it needs."""

    verb: str
    attributes: str
    """The move's arguments, as HTML. They are kept out of the rest of the markup, which can then be used again."""
    needs: tuple[tuple[Inquiry, frozenset[str]], ...]
    one_tap_if: tuple[Inquiry, ...] | None
    """What must all be so for the move to be made without its form. None if it never can be."""

    def is_on(self, viewpoint: Viewpoint) -> bool:
        for inquiry, values in self.needs:  # noqa: SIM110 (spares a generator for every button)
            if not values <= viewpoint.answer(inquiry):
                return False
        return True


@lru_cache(2048)
def switch_for(move: type[Move[Any]], question: Id | None, given: Given) -> Switch:
    verb, params = move.verb, move.params()

    def about(ask: Callable[..., Any], name: str) -> Inquiry:
        """It is the same for all the buttons that differ only in what does not bear on this parameter."""
        pick = params[name].pick
        return ask, verb, question, name, tuple(pair for pair in given if pick and pick.after and pair[0] != name)

    needs = [
        (about(_open_values, name), frozenset(value if type(value) is tuple else [str(value)]))
        for name, value in given
        if params[name].kind in ("choice", "choices") and value != ()
    ]
    left = [param for name, param in params.items() if param.required and name not in dict(given)]
    has_form = move.is_query() or any(param.kind != "choice" for param in left)
    args = dict(given) | ({QUESTION: question} if question else {})
    return Switch(
        verb,
        f'data-args="{escape(to_json(args).decode())}"' if args else "",
        tuple(needs or [((_open_values, verb, question, "", ()), _ANY)]),
        None if has_form else tuple(about(_has_one_answer, param.name) for param in left),
    )


def _open_values(viewpoint: Viewpoint, verb: str, question: Id | None, name: str, given: Given) -> frozenset[str]:
    if (offer := viewpoint.offer(verb, question)) is None:
        return NOT_ON_OFFER
    return frozenset([each.value for each in offer.choices(name, dict(given)) if not each.refusal]) if name else _ANY


def can(viewpoint: Viewpoint, verb: str, question: Id | None, _: str, given: Given) -> bool:
    return verb in viewpoint.gate.moves and switch_for(viewpoint.gate.moves[verb], question, given).is_on(viewpoint)


def choices(viewpoint: Viewpoint, verb: str, question: Id | None, name: str, given: Given) -> Iterable[Choice]:
    offer = viewpoint.offer(verb, question)
    return tuple(offer.choices(name, dict(given))) if offer else NOT_ON_OFFER


def _has_one_answer(viewpoint: Viewpoint, verb: str, question: Id | None, name: str, given: Given) -> object:
    values = viewpoint.answer((_open_values, verb, question, name, given))
    return NOT_ON_OFFER if values is NOT_ON_OFFER else len(values) == 1
