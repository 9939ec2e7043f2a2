"""Making anyone's text safe to store and to show."""

import re

# Control characters drive terminals, direction overrides disguise text, and lone surrogates cannot be stored.
_UNPRINTABLE = re.compile(
    "[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]"
    r"(?:(?<=\x1b)\[[0-9;]*m)?"  # with the rest of a colour code
)


def printable(text: str) -> str:
    return _UNPRINTABLE.sub("", text)
