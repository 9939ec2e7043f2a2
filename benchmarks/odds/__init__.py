"""The odds beside icepool. Each module here, named after its game, lists its `CASES`."""

from collections.abc import Callable
from fractions import Fraction

Case = tuple[str, Callable[[], Fraction], Callable[[], Fraction]]
"""A name, our answer to a question, and the fastest icepool program that we know for the same question."""
