"""The answer to a question of odds, and checks on what was asked."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Any, cast, get_args

from hijinks.errors import Refusal


@dataclass(frozen=True)
class Odds:
    """The exact chance of each outcome. `note` says what the answer leaves out."""

    outcomes: dict[str, Fraction]
    note: str = ""

    def written(self, longest: int = 4_000) -> dict[str, str]:
        """The fractions as text, but for those too long to be of use."""
        short = {name: chance for name, chance in self.outcomes.items() if chance.denominator < 10 ** (longest // 2)}
        return {name: str(chance) for name, chance in short.items()}

    @property
    def longest_bar(self) -> Fraction:
        """The chance that fills a chart. That of a spread of totals is its likeliest."""
        return max(self.outcomes.values()) if len(self.outcomes) > 3 else Fraction(1)


def check_range(number: int, what: str, low: int, high: int) -> int:
    """The number, if a question can take it."""
    if not low <= number <= high:
        raise Refusal(f"Give a number from {low:,} to {high:,} for {what}.")
    return number


def read_numbers(text: str, what: str, low: int, high: int, most: int) -> list[int]:
    """A list such as `7 9 6` or `7, 9, 6`."""
    words = text.replace(",", " ").split()
    if not 0 < len(words) <= most:
        raise Refusal(f"Give from 1 to {most} numbers for {what}, with spaces between.")
    try:
        return [check_range(int(word), what, low, high) for word in words]
    except ValueError:
        raise Refusal(f"Give whole numbers for {what}, with spaces between, not “{text[:40]}”.") from None


def read_option[OptionT: str](text: OptionT, options: Any, what: str) -> OptionT:
    """One of a `Literal`'s words, however it is cased or spaced."""
    word = "-".join(str(text).lower().replace("_", " ").split())
    if word not in get_args(options):
        raise Refusal(f"“{str(text)[:40]}” is not a choice for {what}. Use {', '.join(get_args(options))}.")
    return cast(OptionT, word)
