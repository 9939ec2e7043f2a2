"""Logistics Points, which are counted in quarters."""

import re
from fractions import Fraction
from functools import lru_cache

MOST_LP = 999
_GLYPHS = ("", "¼", "½", "¾")
_AMOUNT = re.compile(r"(?:([0-9]{1,3}) )?([0-9]{1,3}/[124]|[0-9]{0,3}\.[0-9]{1,3}|[0-9]{1,3})")


@lru_cache(maxsize=256)
def read_quarters(text: str) -> int | None:
    """From `2.5`, `2,5`, `2 1/2` or `2½`, with or without “LP”."""
    for quarters, glyph in enumerate(_GLYPHS[1:], 1):
        text = text.replace(glyph, f" {quarters}/4")
    match = _AMOUNT.fullmatch(" ".join(text.lower().removesuffix("lp").replace(",", ".").split()))
    if not match or (match[1] and "/" not in match[2]):
        return None
    amount = 4 * (int(match[1] or 0) + Fraction(match[2]))
    return int(amount) if amount.denominator == 1 and amount <= 4 * MOST_LP else None


def points(quarters: int) -> str:
    whole, rest = divmod(quarters, 4)
    return f"{whole or ''}{_GLYPHS[rest]}" or "0"


def not_an_amount(text: str) -> str:
    return f"“{text[:40]}” is not a number of LP. They come in quarters, up to {MOST_LP}, as in 2, 0.5 or 1 3/4."
