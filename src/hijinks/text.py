"""Making anyone's text safe to store and to show."""

import html
import re

# Control characters drive terminals, direction overrides disguise text, and lone surrogates cannot be stored.
_UNPRINTABLE = re.compile(
    "[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]"
    r"(?:(?<=\x1b)\[[0-9;]*m)?"  # with the rest of a colour code
)


def printable(text: str) -> str:
    return _UNPRINTABLE.sub("", text)


def without_markup(text: str) -> str:
    """The words of the HTML in which other tools keep notes."""
    return " ".join(html.unescape(re.sub("<[^<>]*>", " ", text)).split())
