"""From the text of a YAML or JSON file to plain data, within limits, remembering the lines."""

import json
import re
import unicodedata
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple, NoReturn

import yaml

from hijinks.errors import Fault, Faults
from hijinks.text import printable

LONGEST_DOCUMENT = 500_000
LARGEST_FILE = 4 * LONGEST_DOCUMENT + 4
"""In bytes: whatever its encoding, a longer file holds too many characters."""
MOST_VALUES = 50_000
DEEPEST = 30

_JSON_STRING = re.compile(r'"(?:[^"\\]|\\.)*+"(\s*:)?')
_FENCED = re.compile(r"(\n*)```[ \w]*(\n.*)```\s*", re.DOTALL)
_TOO_DEEP = f"This file is nested more than {DEEPEST} levels deep."
_HINTS = {
    "mapping values are not allowed": "Put quotes round text that holds a colon, and line up the keys of a group.",
    "could not find expected ':'": "A key needs a colon and a space after it, and text that runs on is indented.",
    "tab character": "Indent with spaces, not tabs.",
    "cannot start any token": "Indent with spaces, not tabs, and put quotes round text that begins with a symbol.",
    "quoted scalar": "Close the quotes that open there. Between double quotes, write a backslash twice.",
    "flow sequence": "Close the [ that opens there, with commas between its items.",
    "flow mapping": "Close the { that opens there, with commas between its items.",
    "nesting depth": _TOO_DEEP,
    "alias": "Put quotes round text that begins with *.",
}
_USUAL_HINT = "Line it up with its neighbours, and put quotes round text that begins with a quote or a symbol."


class Pair(NamedTuple):
    key: str
    value: Any
    line: int = 0


class Keyed(dict[str, Any]):
    """A mapping that remembers its keys as they were typed, repeats included."""

    def __init__(self, pairs: Iterable[Pair] = ()) -> None:
        self.pairs = list(pairs)
        super().__init__((key, value) for key, value, _ in self.pairs)


class Listed(list[Any]):
    """A list that remembers the line of each item."""

    def __init__(self, items: Iterable[Any] = (), lines: Iterable[int] = ()) -> None:
        super().__init__(items)
        self.lines = list(lines)


def decode(file: bytes) -> str:
    """The text of a file. Read no more than `LARGEST_FILE` bytes and one over."""
    if len(file) > LARGEST_FILE:
        _refuse_length()
    try:
        return file.decode(json.detect_encoding(file))
    except UnicodeDecodeError:
        _refuse("This is not a text file in UTF-8. Save it again as UTF-8.")


def parse(text: str) -> Any:
    """The data in a file. YAML's values all stay text, so that `No` and `007` can be names."""
    if len(text) > LONGEST_DOCUMENT:
        _refuse_length()
    text = _unfenced(_clean(text.removeprefix("\ufeff")))
    try:
        data = json.loads(text, object_pairs_hook=tuple, strict=False)
    except (ValueError, RecursionError) as error:
        if isinstance(error, json.JSONDecodeError) and text.startswith(("//", "/*"), error.pos):
            _refuse(f"Line {error.lineno} cannot be read. JSON has no comments, and YAML's begin with #.")
        if isinstance(error, json.JSONDecodeError) and error.msg == "Extra data" and text[error.pos] == "{":
            _refuse("This file holds several JSON documents, as an exported table does. Give a file with just one.")
        return _parse_yaml(_indented_with_spaces(text))
    return _Walk().json(data, _lines_of_keys(text))


def _clean(text: str) -> str:
    return unicodedata.normalize("NFC", printable(re.sub("\r\n?|[\x85\u2028\u2029]", "\n", text)))


def _unfenced(text: str) -> str:
    """Without the ``` that a chat puts round it. Its lines keep their numbers."""
    return "".join(fenced.groups()) if (fenced := _FENCED.fullmatch(text)) else text


def _indented_with_spaces(text: str) -> str:
    """Tabs are read as indents only where no line uses spaces, since a mixture could be read two ways."""
    tab = "\t" if re.search("(?m)^ ", text) else "  "
    return re.sub("(?m)^[ \t]+", lambda indent: indent[0].replace("\t", tab), text.replace("\xa0", " "))


def _lines_of_keys(text: str) -> Iterator[int]:
    """In the order that they are written. A form's JSON, which is all on one line, has none worth naming."""
    line, reached = int("\n" in text.strip()), 0
    for string in _JSON_STRING.finditer(text):
        line, reached = line + (text.count("\n", reached, string.start()) if line else 0), string.start()
        if string[1]:
            yield line


def _parse_yaml(text: str) -> Any:
    try:
        _check_before_composing(text)
        documents = [_Walk().yaml(node) for node in yaml.compose_all(text, yaml.CBaseLoader)]
    except yaml.MarkedYAMLError as error:
        said = f"{error.context} {error.problem}"
        hint = next((hint for sign, hint in _HINTS.items() if sign in said), _USUAL_HINT)
        mark = error.problem_mark if "block" in said else error.context_mark or error.problem_mark
        _refuse(f"Line {mark.line + 1 if mark else 1} cannot be read. {hint}")
    except yaml.YAMLError:
        _refuse("This is not a text file of YAML or JSON.")
    first, *others = [document for document in documents if document is not None] or [None]
    if others:
        _refuse("This file holds several documents, with --- between them. Give each a file of its own.")
    return first


def _check_before_composing(text: str) -> None:
    """libyaml composes by recursion, and deep nesting would overflow its stack."""
    walk, depth = _Walk(), 0
    for event in yaml.parse(text, yaml.CBaseLoader):
        if isinstance(event, yaml.CollectionEndEvent):
            depth -= 1
        elif isinstance(event, yaml.NodeEvent):
            walk.count(depth)
            depth += isinstance(event, yaml.CollectionStartEvent)


class _Walk:
    """Counts what it meets, so that aliases cannot make a small file stand for a huge one."""

    def __init__(self) -> None:
        self._values = self._characters = 0

    def count(self, depth: int) -> None:
        self._values += 1
        if depth > DEEPEST:
            _refuse(_TOO_DEEP)
        if self._values > MOST_VALUES:
            _refuse(f"This file holds more than {MOST_VALUES:,} keys and values, counting each use of an alias.")

    def text(self, text: str) -> str:
        self._characters += len(text)
        if self._characters > LONGEST_DOCUMENT:
            _refuse_length()
        return _clean(text)

    def json(self, value: Any, lines: Iterator[int], depth: int = 0) -> Any:
        self.count(depth)
        if isinstance(value, tuple):
            placed = ((key, item, next(lines)) for key, item in value)
            return Keyed(Pair(self.text(key), self.json(item, lines, depth + 1), line) for key, item, line in placed)
        if isinstance(value, list):
            return [self.json(item, lines, depth + 1) for item in value]
        return self.text(value) if isinstance(value, str) else value

    def yaml(self, node: Any, depth: int = 0) -> Any:
        self.count(depth)
        if node.id == "scalar":
            return None if not node.style and node.value in ("", "~", "null") else self.text(node.value)
        if node.id == "sequence":
            return Listed((self.yaml(item, depth + 1) for item in node.value), map(_line, node.value))
        return _merged(
            [Pair(str(self.yaml(key, depth + 1)), self.yaml(value, depth + 1), _line(key)) for key, value in node.value]
        )


def _merged(pairs: list[Pair]) -> Keyed:
    """With the keys that `<<: *alias` brings in, unless the mapping has its own."""
    kept = []
    inherited: dict[str, Pair] = {}
    for pair in pairs:
        bases = pair.value if isinstance(pair.value, list) else [pair.value]
        if pair.key == "<<" and all(isinstance(base, Keyed) for base in bases):
            inherited |= {each.key: each for base in reversed(bases) for each in base.pairs}
        else:
            kept.append(pair)
    own = {pair.key for pair in kept}
    return Keyed([*(pair for key, pair in inherited.items() if key not in own), *kept])


def _line(node: yaml.Node) -> int:
    return int(node.start_mark.line) + 1


def _refuse_length() -> NoReturn:
    _refuse(f"This file is too long: it may hold {LONGEST_DOCUMENT:,} characters.")


def _refuse(problem: str) -> NoReturn:
    raise Faults([Fault("", problem)]) from None
