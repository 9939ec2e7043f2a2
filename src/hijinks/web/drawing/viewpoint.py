"""Each seat's point of view on a position, which answers inquiries and notes what the answers rest on."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from typing import Any

from hijinks.engine import Id, Offer, View
from hijinks.engine.state import AnyState
from hijinks.tables.position import Position, gate_of
from hijinks.web.drawing.inquiries import Inquiry
from hijinks.web.drawing.peers import Peers
from hijinks.web.drawing.sources import PERSONAL, Source, reading
from hijinks.web.drawing.watched_state import stop_watching
from hijinks.web.drawing.watched_view import WatchedView

_GM, _PLAYER = (True, False), (False, False)
"""Kinds of seat: whether it is the GM's, and whether it is a shared screen."""


@contextmanager
def viewpoints_on(position: Position, here: Collection[Id] = ()) -> Iterator[Viewpoints]:
    with position.standing.lent() as state:
        yield Viewpoints(position, state, here)
        stop_watching(state)


class Viewpoints:
    def __init__(self, position: Position, state: AnyState, here: Collection[Id]) -> None:
        self._position, self._whole, self._here = position, state, here
        self._public = self._whole.without_secrets()
        self._peers: dict[tuple[bool, bool], Peers] = {}

    def of(self, seat: Id) -> Viewpoint:
        """Ask for the GM's last, and it starts with what was worked out for the players."""
        view = self._position.view(seat, self._whole if seat == self._whole.gm else self._public)
        outer = reading.set(set())  # what is read to set up matters to no drawing
        try:
            if (kind := (view.is_gm, view.is_screen)) not in self._peers:
                self._peers[kind] = Peers(view.state, self._here)
                if kind == _GM and _PLAYER in self._peers:
                    self._peers[_GM].take_from(self._peers[_PLAYER])
            return Viewpoint(view, self._peers[kind])
        finally:
            reading.reset(outer)


class Viewpoint:
    def __init__(self, view: View[Any], peers: Peers) -> None:
        self.view, self.peers, self.gate = WatchedView(view, peers.state), peers, gate_of(view.game)
        self.answers: dict[Inquiry, Any] = {}
        self.grounds: dict[str, set[Source]] = {}
        """By verb, what was read to give those answers."""
        self._offers: dict[tuple[str, Id | None], Offer | None] = {}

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

    def offer(self, verb: str, question: Id | None) -> Offer | None:
        if (verb, question) not in self._offers:
            self._offers[verb, question] = self.gate.offer(self.view, verb, question)
        return self._offers[verb, question]

    def _work_out(self, inquiry: Inquiry, grounds: set[Source]) -> Any:
        outer = reading.set(grounds)
        try:
            return inquiry[0](self, *inquiry[1:])
        finally:
            reading.reset(outer)
