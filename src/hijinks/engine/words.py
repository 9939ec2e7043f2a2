"""Matching what people type to names, and putting lists into sentences."""

import re
import unicodedata
from collections.abc import Iterable
from difflib import get_close_matches
from functools import lru_cache


@lru_cache(maxsize=4096)
def fold(name: str) -> str:
    """A name without its case, accents, spaces and punctuation, so that `Street Smarts` is `street_smarts`."""
    plain = unicodedata.normalize("NFKD", name).casefold()
    return "".join(filter(str.isalnum, plain)) or plain.strip()


def did_you_mean(typed: str, names: Iterable[str]) -> str:
    """A question to add to a refusal, with a leading space, or nothing when no name is close."""
    by_fold = {fold(name): name for name in names}
    close = get_close_matches(fold(typed[:80]), by_fold, n=1, cutoff=0.7)
    return f" Did you mean “{by_fold[close[0]]}”?" if close else ""


def listed(items: Iterable[str], joiner: str = "and", most: int = 12) -> str:
    """`a, b and c`."""
    names = list(items)
    if len(names) > most:
        names[most - 1 :] = [f"{len(names) - most + 1} more"]
    return f"{', '.join(names[:-1])} {joiner} {names[-1]}" if len(names) > 1 else "".join(names)


def counted(number: int, one: str, many: str = "") -> str:
    """`1 die`, `2 dice`."""
    return f"{number} {one if number == 1 else many or one + 's'}"


def spoken(identifier: str) -> str:
    """`plot_points` or `give-in` as words."""
    return re.sub("[-_]", " ", identifier)
