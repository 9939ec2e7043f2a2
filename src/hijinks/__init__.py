"""Hijinks: a game table that knows the rules. See `new_table` to play from Python."""

from importlib import import_module
from typing import TYPE_CHECKING

from hijinks.errors import Refusal

if TYPE_CHECKING:
    from hijinks.tables.local import Chair, LocalTable, new_table

__all__ = ["Chair", "LocalTable", "Refusal", "new_table"]


def __getattr__(name: str) -> object:
    # Loaded on first use, so that asking for odds does not pay for importing the engine.
    if name in __all__:
        return getattr(import_module("hijinks.tables.local"), name)
    raise AttributeError(f"module 'hijinks' has no attribute {name!r}")
