"""The things that a drawing can depend on, and which of them some moves have changed."""

from collections.abc import Hashable, Iterable
from contextvars import ContextVar
from dataclasses import dataclass
from functools import cache
from typing import Any, Self

from pydantic import BaseModel

from hijinks.engine import Game, Secret
from hijinks.engine.params import unwrap
from hijinks.engine.state import AnyState, keyed_fields
from hijinks.tables.entry import Entry

Source = Hashable
"""A field or a summary of the state, that with one of its keys, an `attribute`, or one of the names below."""

EVERYTHING, ROOM, HERE, IS_GM = ":everything", ":room", ":here", ":gm"
EVERY_KEY, EVERY_ATTRIBUTE = ":keys", ":attributes"
SEAT, UNDOABLE, OWN_CHARACTERS, OWN_QUESTIONS = PERSONAL = (":seat", ":undoable", ":characters", ":questions")

Values = dict[Source, Any]
"""Those of some sources that no patch names."""

reading: ContextVar[set[Source]] = ContextVar("reading")
"""Where reads are noted."""


def attribute(field: str, name: str) -> str:
    """One attribute of the things in a field, such as any character's Plot Points."""
    return f"{field}.{name}"


SHEETS = attribute("characters", "sheet")
"""It has attributes of its own, since most of a page reads some of a sheet."""


def differing(these: Values, those: Values) -> set[Source]:
    return set(dict(these.items() ^ those.items()))


@cache
def fields_of_things(kind: type[AnyState]) -> frozenset[str]:
    """Those that hold models by their ids. Not secrets, since one attribute of a secret can hide the others."""
    held = keyed_fields(kind)
    bases = {name: getattr(unwrap(each)[0], "__mro__", ()) for name, each in held.items()}
    return frozenset(name for name in held if BaseModel in bases[name] and Secret not in bases[name])


@dataclass(slots=True)
class Changes:
    outright: set[Source]
    within: dict[Source, set[Source]]
    """By an attribute that changed, the ways to reach the things that have it. It matters only to a reader of both."""

    @classmethod
    def made_by(cls, entries: Iterable[Entry], game: Game) -> Self:
        outright, within, things = set[Source](), dict[Source, set[Source]](), fields_of_things(game.state)
        for entry in entries:
            if entry.room_patch:
                outright |= {ROOM, SEAT}
            for path in {tuple(step[0][:4]) for step in entry.patch}:
                ways: set[Source] = {path[0], (path[0], path[1] if path[1:] else EVERY_KEY)} if path else {EVERYTHING}
                if path[2:] and path[0] in things:
                    for source in (_attribute_at(path), EVERY_ATTRIBUTE):
                        within.setdefault(source, set()).update(ways)
                else:
                    outright |= ways
        return cls(outright, within)

    def and_also(self, sources: set[Source]) -> Changes:
        return Changes(self.outright | sources, self.within)

    @property
    def suspects(self) -> set[Source]:
        """Whatever they `touch` has read one of these."""
        return self.outright.union(self.within)

    def touch(self, read: frozenset[Source]) -> bool:
        if not self.outright.isdisjoint(read):
            return True
        attributes = read.intersection(self.within)
        return bool(attributes) and any(not read.isdisjoint(self.within[each]) for each in attributes)


def _attribute_at(path: tuple[Any, ...]) -> Source:
    found = attribute(path[0], path[2])
    return attribute(SHEETS, path[3]) if found == SHEETS and path[3:] else found
