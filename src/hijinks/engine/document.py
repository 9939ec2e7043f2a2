"""What people type."""

from collections.abc import Iterator
from typing import Any, Self

from hijinks.engine.model import Model
from hijinks.errors import Fault


class Document(Model):
    """A file that people type, or a part of one."""

    def faults(self, rules: Any) -> Iterator[Fault]:
        """Everything that makes it unplayable."""
        yield from ()

    @classmethod
    def of(cls, thing: Model, **instead: Any) -> Self:
        """The document for something on a table, from the fields that the two share."""
        return cls(**{name: value for name, value in thing if name in cls.model_fields} | instead)
