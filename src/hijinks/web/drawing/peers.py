"""What seats of one kind have in common: their state, and whatever was worked out without asking who they are."""

from collections.abc import Collection
from itertools import product
from typing import Any

from hijinks.engine import Id
from hijinks.engine.state import AnyState
from hijinks.web.drawing.inquiries import Inquiry
from hijinks.web.drawing.sources import EVERY_KEY, HERE, IS_GM, Source, Values, differing
from hijinks.web.drawing.watched_state import watch
lazy from hijinks.web.drawing.drawings import Drawing


class Peers:
    def __init__(self, state: AnyState, here: Collection[Id]) -> None:
        summaries = state.summarized()
        self.values = _values_of(summaries)
        self.values[HERE] = here
        self.unwatched, self.state = state, watch(state, summaries)
        self.answers: dict[Inquiry, tuple[Any, set[Source]]] = {}
        self.drawings: dict[str, list[tuple[str, Drawing]]] = {}
        """By the part's key, with their HTML."""

    def take_from(self, players: Peers) -> None:
        """For the GM: all that rests on nothing that the players see differently. Nothing ever goes the other way."""
        known = vars(players.unwatched)
        secret = [name for name, whole in vars(self.unwatched).items() if whole is not known[name]]
        is_alike = (
            differing(players.values, self.values).union([IS_GM], secret, product(secret, [EVERY_KEY])).isdisjoint
        )
        self.answers = {inquiry: found for inquiry, found in players.answers.items() if is_alike(found[1])}
        for key, drawings in players.drawings.items():
            self.drawings[key] = [made for made in drawings if is_alike(made[1].needs.read)]


def _values_of(summaries: dict[str, Any]) -> Values:
    """Of each summary, and of each key of those that have keys."""
    values: Values = {}
    for name, summary in summaries.items():
        if type(summary) is frozenset:
            values.update(dict.fromkeys(product([name], summary)))
            values[name] = summary
        elif type(summary) is dict:
            by_key = {(name, key): _as_it_is_now(each) for key, each in summary.items()}
            values.update(by_key)
            values[name] = hash(tuple(by_key.items()))
        else:
            values[name] = _as_it_is_now(summary)
    return values


def _as_it_is_now(summary: Any) -> Any:
    """Models are changed in place by later moves, so it would be no use to keep them."""
    return hash(tuple([tuple(vars(each).values()) for each in summary])) if type(summary) is list else summary
