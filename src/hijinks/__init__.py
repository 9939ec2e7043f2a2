"""Hijinks: a game table that knows the rules. See `new_table` to play from Python."""

from hijinks.errors import Refusal

# Lazy, so that asking for odds does not pay for importing the engine.
lazy from hijinks.tables.local import Chair, LocalTable, new_table

__all__ = ["Chair", "LocalTable", "Refusal", "new_table"]
