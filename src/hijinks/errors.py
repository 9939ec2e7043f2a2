"""The ways of saying no. Each carries a sentence that names the cause and can be shown as it is."""

from collections.abc import Sequence
from typing import NamedTuple


class Refusal(Exception):
    """The input or the move cannot be accepted, and nothing has changed."""


class Forbidden(Refusal):
    """This is for someone else to do."""


class NotFound(Refusal):
    """There is no such table, game or entry."""


class Stale(Refusal):
    """The table has moved on since the request was put together."""


class Fault(NamedTuple):
    """One thing wrong in a sheet or a file. `place` is a dotted path, such as `roles.thief`."""

    place: str
    problem: str

    def __str__(self) -> str:
        return f"{self.place}: {self.problem}" if self.place else self.problem


class Faults(Refusal):
    """Everything that is wrong with a sheet or a file, at once."""

    def __init__(self, faults: Sequence[Fault]) -> None:
        super().__init__("\n".join(map(str, faults)))
        self.faults = list(faults)


class StorageError(Exception):
    """The database could not be read or written. Nothing was acknowledged."""
