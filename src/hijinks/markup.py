"""The words of the HTML in which other tools keep notes."""

import re
from html.parser import HTMLParser

_FOUNDRY_LINK = re.compile(r"@\w+\[[^\[\]]*\]\{([^{}]*)\}")
_NOT_A_TAG = re.compile("<(?![^<>]*>)")
_WITHIN_A_LINE = frozenset(["a", "b", "em", "i", "span", "strong", "u"])


class _Words(HTMLParser):
    """Without Foundry's secret sections, which only the GM and the owner may read there."""

    def __init__(self) -> None:
        super().__init__()
        self.pieces: list[str] = []
        self._secret_depth = 0

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag == "section" and (self._secret_depth or "secret" in (dict(attrs).get("class") or "").split()):
            self._secret_depth += 1
        self._part_words_at(tag)

    def handle_endtag(self, tag: str) -> None:
        if tag == "section" and self._secret_depth:
            self._secret_depth -= 1
        self._part_words_at(tag)

    def handle_data(self, data: str) -> None:
        if not self._secret_depth:
            self.pieces.append(data)

    def _part_words_at(self, tag: str) -> None:
        if tag not in _WITHIN_A_LINE:
            self.pieces.append(" ")


def without_markup(text: str) -> str:
    words = _Words()
    words.feed(_NOT_A_TAG.sub("&lt;", text))
    words.close()
    return " ".join(_FOUNDRY_LINK.sub(r"\1", "".join(words.pieces)).split())
