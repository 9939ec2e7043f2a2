"""The command language: `verb word "two words" name=value --flag`."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from hijinks.engine.params import Param
from hijinks.engine.words import did_you_mean
from hijinks.errors import Refusal

Value = str | int | bool | Sequence[str]

QUESTION = "question"
"""The argument with which any answer may name its question."""

# Phones curl their quotes. Apostrophes are ordinary letters.
_WORD = re.compile(r'(?:(?P<name>[\w-]+)=)?(?:["“](?P<quoted>(?:[^"”\\]|\\.)*)["”](?!\S)|(?P<bare>\S+))', re.DOTALL)


class _Word(NamedTuple):
    name: str
    text: str
    raw: str
    start: int


@dataclass(frozen=True)
class Command:
    """A move's verb and its arguments as given, not yet checked."""

    verb: str
    args: Mapping[str, Value] = field(default_factory=dict)

    def __str__(self) -> str:
        """A line that reads back as this command."""
        words = [self.verb]
        for name, value in self.args.items():
            values = [value] if isinstance(value, str | int) else value
            words += (f"{name}={quote(str(item))}" for item in values)
        return " ".join(words)


def quote(text: str) -> str:
    if re.fullmatch(r'[^\s"“”=\\]+', text) and not text.startswith("--"):
        return text
    return '"' + re.sub(r'(["”\\])', r"\\\1", text) + '"'


def split_verb(line: str) -> tuple[str, str]:
    verb, rest = [*line.split(maxsplit=1), "", ""][:2]
    return verb.casefold().replace("_", "-"), rest.strip()


def read_arguments(text: str, params: Mapping[str, Param]) -> dict[str, Value]:
    """Sort the words after a verb into its parameters. The last positional one takes all that are left."""
    args: dict[str, Value] = {}
    loose: list[_Word] = []
    for word in _words(text):
        slots = [param for param in params.values() if param.positional and param.name not in args]
        name = word.name if word.name in params or word.name == QUESTION else ""
        if len(loose) < len(slots) and slots[len(loose)].kind == "prose" and not _names_prose(word, params, text):
            loose.append(word._replace(text=text[word.start :]))
            break
        if name:
            earlier = args.get(name, [])
            several = name in params and params[name].kind == "choices" and isinstance(earlier, list)
            args[name] = [*earlier, word.text] if several else word.text  # type: ignore[misc]
        elif re.fullmatch(r"--[A-Za-z][\w-]*", word.raw):
            args[_flag(word.raw, params)] = True
        elif word.name:
            hint = did_you_mean(word.name, params)
            raise Refusal(f"This move has no “{word.name[:40]}”.{hint} Put quotes round text that holds an = sign.")
        else:
            loose.append(word)
    return args | _by_position(loose, [p for p in params.values() if p.positional and p.name not in args])


def _words(text: str) -> Iterator[_Word]:
    for match in _WORD.finditer(text):
        value = match["bare"] or re.sub(r'\\(["”\\])', r"\1", match["quoted"])
        yield _Word((match["name"] or "").casefold().replace("-", "_"), value, match[0], match.start())


def _names_prose(word: _Word, params: Mapping[str, Param], text: str) -> bool:
    """Whether a word that could begin prose is an argument instead. `say text=hello there` is all prose."""
    if word.raw.startswith("--"):
        return word.raw[2:].replace("-", "_") in params
    if word.name not in params:
        return False
    return params[word.name].kind != "prose" or all(later.name in params for later in _words(text[word.start :]))


def _flag(typed: str, params: Mapping[str, Param]) -> str:
    name = typed[2:].casefold().replace("-", "_")
    if name not in params:
        raise Refusal(f"This move has no {typed[:40]}.{did_you_mean(name, params)}")
    if params[name].kind != "flag":
        raise Refusal(f"Give {name} a value, as in {name}=…")
    return name


def _by_position(words: list[_Word], slots: list[Param]) -> dict[str, Value]:
    if words and not slots:
        raise Refusal(f"“{words[0].raw[:40]}” is one word too many for this move.")
    args: dict[str, Value] = {}
    texts = [word.text for word in words]
    for index, slot in enumerate(slots[: len(texts)]):
        if slot.kind == "choices":
            return args | {slot.name: texts[index:]}
        args[slot.name] = " ".join(texts[index:]) if slot is slots[-1] else texts[index]
    return args
