"""Each seat's point of view on a position, and what templates ask about the moves that it may make."""

from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from typing import Any

from hijinks.engine import Choice, GameState, Id, Offer, View
from hijinks.tables.position import Position, gate_of
from hijinks.web.drawing.sources import HERE, PERSONAL, Source, reading
from hijinks.web.drawing.watched_state import stop_watching, watch
from hijinks.web.drawing.watched_view import WatchedView

Given = tuple[tuple[str, Any], ...]
"""The arguments that are known so far."""
Inquiry = tuple[Callable[..., Any], str, Id | None, str, Given]
"""One of the functions below, and what it takes: a verb, the question that it would answer, a parameter, and more."""


@contextmanager
def viewpoints_on(position: Position, here: Collection[Id] = ()) -> Iterator["Viewpoints"]:
    with position.standing.lent() as state:
        yield Viewpoints(position, state, here)
        stop_watching(state)


class Viewpoints:
    def __init__(self, position: Position, state: GameState[Any, Any], here: Collection[Id]) -> None:
        self._position, self._whole, self._here = position, state, here
        self._public = self._whole.without_secrets()
        self._peers: dict[tuple[bool, bool], Peers] = {}

    def of(self, seat: Id) -> "Viewpoint":
        view = self._position.view(seat, self._whole if seat == self._whole.gm else self._public)
        outer = reading.set(set())  # what is read to set up matters to no drawing
        try:
            if (kind := (view.is_gm, view.is_screen)) not in self._peers:
                self._peers[kind] = Peers(view.state, self._here)
            return Viewpoint(view, self._peers[kind])
        finally:
            reading.reset(outer)


class Peers:
    """What seats of one kind have in common: their state, and whatever was worked out without asking who they are."""

    def __init__(self, state: GameState[Any, Any], here: Collection[Id]) -> None:
        self.values = state.summarized() | {HERE: here}
        self.unwatched, self.state = state, watch(state, self.values)
        self.answers: dict[Inquiry, tuple[Any, set[Source]]] = {}


class Viewpoint:
    def __init__(self, view: View[Any], peers: Peers) -> None:
        self.view, self.peers, self.gate = WatchedView(view, peers.state), peers, gate_of(view.game)
        self.values = peers.values | self.view.personal()
        """Those of the sources that no patch names."""
        self.answers: dict[Inquiry, Any] = {}
        self.grounds: dict[str, set[Source]] = {}
        """By verb, what was read to give those answers."""
        self._offers: dict[tuple[str, Id | None], Offer | None] = {}
        self._open: dict[tuple[int, str, Given], set[str]] = {}

    def answer(self, inquiry: Inquiry) -> Any:
        if (answer := self.answers.get(inquiry)) is None:
            grounds = self.grounds.setdefault(inquiry[1], set())
            if shared := self.peers.answers.get(inquiry):
                answer = shared[0]
                grounds |= shared[1]
            else:
                answer = self._work_out(inquiry, grounds)
                if grounds.isdisjoint(PERSONAL):
                    self.peers.answers[inquiry] = answer, grounds.copy()
            self.answers[inquiry] = answer
        return answer

    def _work_out(self, inquiry: Inquiry, grounds: set[Source]) -> Any:
        ask, verb, question, name, given = inquiry
        outer = reading.set(grounds)
        try:
            if (verb, question) not in self._offers:
                self._offers[verb, question] = self.gate.offer(self.view, verb, question)
            return ask(self, self._offers[verb, question], name, given)
        finally:
            reading.reset(outer)

    def open_values(self, offer: Offer, name: str, given: Given) -> set[str]:
        """Worked out once for all the buttons that differ only in this parameter."""
        pick = offer.move.params()[name].pick
        earlier = tuple([pair for pair in given if pair[0] != name]) if pick and pick.after else ()
        if (values := self._open.get(key := (id(offer), name, earlier))) is None:
            values = self._open[key] = {each.value for each in offer.choices(name, dict(earlier)) if not each.refusal}
        return values


class _NotOnOffer(tuple[Choice, ...]):
    """No choices, because there is no move to choose for."""


NOT_ON_OFFER = _NotOnOffer()


def can(viewpoint: Viewpoint, offer: Offer | None, _: str, given: Given) -> bool:
    if offer is None:
        return False
    for name, value in given:
        if offer.move.params()[name].kind in ("choice", "choices"):
            wanted = value if type(value) is tuple else [str(value)]
            if not viewpoint.open_values(offer, name, given).issuperset(wanted):
                return False
    return True


def choices(_: Viewpoint, offer: Offer | None, name: str, given: Given) -> tuple[Choice, ...]:
    return tuple(offer.choices(name, dict(given))) if offer else NOT_ON_OFFER


def has_one_answer(viewpoint: Viewpoint, offer: Offer | None, name: str, given: Given) -> bool | _NotOnOffer:
    return len(viewpoint.open_values(offer, name, given)) == 1 if offer else NOT_ON_OFFER
