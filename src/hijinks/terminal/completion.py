"""Completing a line from what this seat may do now."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress

from prompt_toolkit.completion import CompleteEvent, Completer, Completion, PathCompleter
from prompt_toolkit.document import Document

from hijinks.engine import Command
from hijinks.engine.command import QUESTION, quote, split_verb
from hijinks.engine.words import fold
from hijinks.errors import Refusal
from hijinks.tables.summary import ChoiceSummary, OfferSummary, ParamSummary
from hijinks.terminal.help import open_choices, option_of, takes_file
from hijinks.terminal.shell import OPTIONS, Shell
from hijinks.terminal.waiting import name_for

# Unlike the table's own reader, this lets the last quote stand open.
_WORD = re.compile(r'(?:[\w-]+=)?"[^"]*"?|\S+')
_BEFORE_A_PATH = re.compile(f"""^\\s*{OPTIONS}["']?""")
_NAMED = re.compile(r"([\w-]+)=(.*)")


class Completions(Completer):
    def __init__(self, shell: Shell) -> None:
        self._shell = shell

    def get_completions(self, document: Document, complete_event: CompleteEvent) -> Iterator[Completion]:
        shell, line = self._shell, document.text_before_cursor.lstrip()
        weighing = line.casefold().startswith("odds ")
        head, space, rest = (line[5:].lstrip() if weighing else line).partition(" ")
        verb, summary = split_verb(head)[0], shell.summary
        if not space:
            verbs = {offer.verb: offer.help[0] for offer in summary.moves if offer.has_odds or not weighing}
            words = {} if weighing else {name: word.help for name, word in shell.words.items()}
            yield from _fitting(head, ((name, name, about) for name, about in (verbs | words).items()))
        elif verb in shell.words:
            yield from _fitting(rest.lstrip(), ((name, name, "") for name in shell.suggestions(verb)))
        elif offers := summary.offers_of(verb):
            yield from _Arguments(shell, offers, rest).completions()


class _Arguments:
    """The words after a verb, the last of which is being typed."""

    def __init__(self, shell: Shell, offers: list[OfferSummary], text: str) -> None:
        summary, self._connection = shell.summary, shell.connection
        words = list(_WORD.finditer(text))
        self._typing = words.pop()[0] if words and words[-1].end() == len(text) else ""
        self._done = [word[0] for word in words]
        self._path = _BEFORE_A_PATH.sub("", text)
        self._given = {
            _name(found[1]): found[2].strip('"') for found in filter(None, map(_NAMED.fullmatch, self._done))
        }
        questions = {question.id: question for question in summary.waiting}
        self._askers = {name_for(summary, questions[offer.question]): offer for offer in offers if offer.question}
        offer = self._askers.get(quote(self._given.get(QUESTION, "")), offers[0])
        self._offer = offer
        self._params = {param.name: param for param in offer.params}
        slots = [param for param in offer.params if param.positional and param.name not in self._given]
        for word in self._done:
            if slots and slots[0].kind not in ("choices", "prose") and not (_NAMED.match(word) or word[:2] == "--"):
                self._given[slots.pop(0).name] = word.strip('"')
        self._slot = slots[0] if slots else None

    def completions(self) -> Iterator[Completion]:
        if named := _NAMED.fullmatch(self._typing):
            if _name(named[1]) == QUESTION:
                yield from _fitting(named[2], ((name, name, "") for name in self._askers))
            elif param := self._params.get(_name(named[1])):
                yield from _fitting(named[2], self._values(param))
            return
        if any(map(takes_file, self._offer.params)):
            yield from PathCompleter(expanduser=True).get_completions(Document(self._path), CompleteEvent())
        elif self._slot:
            yield from _fitting(self._typing, self._values(self._slot))
        yield from _fitting(self._typing, self._options())

    def _options(self) -> Iterator[tuple[str, str, str]]:
        if len(self._askers) > 1 and QUESTION not in self._given:
            yield f"{QUESTION}=", f"{QUESTION}=", "Whose answer this is"
        for param in self._params.values():
            option = option_of(param)
            if not (
                param.positional or option in self._done or (param.name in self._given and param.kind != "choices")
            ):
                yield option, option, param.help or param.label

    def _values(self, param: ParamSummary) -> Iterator[tuple[str, str, str]]:
        choices = self._choices(param)
        labels = Counter(fold(choice.label) for choice in choices)
        for choice in choices:
            typed = quote(choice.label if labels[fold(choice.label)] == 1 else choice.value)
            if param.kind != "choices" or typed not in self._done:
                die = f"d{choice.die}" if choice.die and f"d{choice.die}" not in choice.label else ""
                yield typed, choice.label, " · ".join(filter(None, [die, choice.detail or choice.group]))

    def _choices(self, param: ParamSummary) -> list[ChoiceSummary]:
        if param.after is None:
            return open_choices(param.choices)
        earlier = {name: typed for name, typed in self._given.items() if name in self._params and name != param.name}
        command = Command(self._offer.verb, earlier | {QUESTION: self._offer.question or ""})
        with suppress(Refusal):
            return open_choices(self._connection.choices(str(command), param.name))
        return []


def _name(typed: str) -> str:
    return typed.casefold().replace("-", "_")


def _fitting(typing: str, candidates: Iterable[tuple[str, str, str]]) -> Iterator[Completion]:
    """Of (what to type, what to show, what to say of it), those with a word that begins as typed."""
    start = typing.lstrip('"')
    for typed, shown, about in candidates:
        if shown.startswith(start) or any(fold(word).startswith(fold(start)) for word in [shown, *shown.split()]):
            yield Completion(typed, -len(typing), shown, about)
