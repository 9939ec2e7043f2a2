"""What the readers of other tools' characters share."""

from typing import Any

from hijinks.engine import Sheet

Imported = tuple[Sheet, list[str]] | None
"""The sheet and what was skipped, or None if the file is not that tool's."""


def is_true(flag: Any) -> bool:
    """JSON with a stray comma is read as YAML, in which every value is text."""
    return str(flag).lower() == "true"
