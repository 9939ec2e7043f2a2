"""What stored state is made of."""

from dataclasses import dataclass
from typing import Self

from pydantic import BaseModel, ConfigDict

Id = str


class Model(BaseModel):
    """Stored data. Validation checks its shape only: the limits of the rules live in moves."""

    model_config = ConfigDict(extra="forbid", defer_build=True)


class Secret(Model):
    """Something that the GM can keep from the players."""

    hidden: bool = False

    def without_secrets(self) -> Self:
        """What players see once it is revealed. Override to hold parts back; return a copy, changing nothing."""
        return self


@dataclass(frozen=True)
class Settable:
    """Marks a number, flag or text (or a list or dict of them) that the GM may correct with `set`."""

    low: int = 0
    high: int = 999
    options: tuple[int | str, ...] = ()
