"""A state as JSON text in pieces, so that what a move leaves alone is compared at a glance and never parsed."""

from collections.abc import Callable, Iterable
from functools import cache
from typing import Any

from pydantic import TypeAdapter
from pydantic_core import from_json, to_json

from hijinks.engine import Id
from hijinks.engine.state import AnyState, keyed_fields

Folded = bytes | list[tuple[Id, bytes]]
"""The text of a field or, if it holds things by their ids, of each thing."""


def fold(value: Any, *, keyed: bool) -> Folded:
    """The reverse of `unfold`."""
    if keyed and type(value) is dict:
        return [(id, each if type(each) is bytes else to_json(each)) for id, each in value.items()]
    return to_json(value)


def unfold(folded: Folded, but: Folded | None = None) -> Any:
    """As JSON data. Things that are the same in `but` stay as text."""
    if isinstance(folded, bytes):
        return from_json(folded)
    same = dict(but) if type(but) is list else {}
    return {id: text if same.get(id) == text else from_json(text) for id, text in folded}


def fold_state(state: AnyState) -> dict[str, Folded]:
    texts: dict[str, Folded] = {}
    dumpers = _dumpers_of_things(type(state))
    for name, value in vars(state).items():
        if dump := dumpers.get(name):
            texts[name] = [(id, dump(thing)) for id, thing in value.items()]
        elif not value or type(value) is str:
            texts[name] = to_json(value)
        else:
            texts[name] = state.__pydantic_serializer__.to_json(state, include={name}).partition(b":")[2][:-1]
    return texts


def text_of(members: Iterable[tuple[str, Folded]]) -> bytes:
    """One JSON object."""
    texts = [to_json(key) + b":" + (each if isinstance(each, bytes) else text_of(each)) for key, each in members]
    return b"{%b}" % b",".join(texts)


def size_of(members: Iterable[tuple[str, Folded]]) -> int:
    return sum([len(key) + (len(each) if isinstance(each, bytes) else size_of(each)) for key, each in members])


@cache
def _dumpers_of_things(kind: type[AnyState]) -> dict[str, Callable[[Any], bytes]]:
    return {name: _dumper(thing) for name, thing in keyed_fields(kind).items()}


def _dumper(kind: Any) -> Callable[[Any], bytes]:
    adapter = TypeAdapter(kind)
    adapter.rebuild()
    return adapter.serializer.to_json
