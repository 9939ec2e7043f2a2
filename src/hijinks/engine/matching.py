"""Finding the choices that someone meant."""

from collections.abc import Sequence

from hijinks.engine.params import Choice
from hijinks.engine.words import did_you_mean, fold, listed
from hijinks.errors import Refusal

_LONGEST_NAME_IN_WORDS = 8


def matches(typed: str, choices: Sequence[Choice]) -> list[Choice]:
    """By value, then by whole name, then by how the name or its words begin. One that is refused comes only alone."""
    wanted = fold(typed)
    found = (
        _exact(typed, choices)
        or [choice for choice in choices if fold(choice.label).startswith(wanted)]
        or [choice for choice in choices if _begins_words(typed, choice.label)]
    )
    return [choice for choice in found if not choice.refusal] or found[:1]


def match_one(typed: str, choices: Sequence[Choice], what: str) -> Choice:
    found = matches(typed, choices)
    if len(found) > 1:
        alike = len({choice.label for choice in found}) < len(found)
        names = (f"{choice.label} ({choice.value})" if alike else choice.label for choice in found)
        raise Refusal(f"“{typed[:40]}” could be {listed(names, 'or')}. Say which.")
    if not found:
        labels = [choice.label for choice in choices if not choice.refusal]
        hint = did_you_mean(typed, labels) or (f" Choose {listed(labels, 'or')}." if labels else "")
        raise Refusal(f"“{typed[:40]}” is not a choice for {what}.{hint}")
    if found[0].refusal:
        raise Refusal(found[0].refusal)
    return found[0]


def match_many(typed: Sequence[str], choices: Sequence[Choice], what: str) -> list[Choice]:
    """Neighbouring words that spell one name are read together, so quotes and commas are optional."""
    values = {choice.value for choice in choices}
    words = [*_parts(word, choices, values) for word in typed]
    picked: list[Choice] = []
    while words:
        lengths = range(1 if words[0] in values and len(words) == 1 else min(len(words), _LONGEST_NAME_IN_WORDS), 1, -1)
        length = next((n for n in lengths if _spell_one(words[:n], choices, values)), 1)
        choice = match_one(" ".join(words[:length]), choices, what)
        if choice in picked:
            raise Refusal(f"{choice.label} is there twice. Each counts once.")
        picked.append(choice)
        del words[:length]
    return picked


def _parts(word: str, choices: Sequence[Choice], values: set[str]) -> list[str]:
    if word in values or _exact(word, choices):
        return [word]
    return [part for part in map(str.strip, word.replace("+", ",").split(",")) if part]


def _spell_one(words: Sequence[str], choices: Sequence[Choice], values: set[str]) -> bool:
    typed = " ".join(words)
    if values.issuperset(words):
        return False
    return bool(_exact(typed, choices)) or sum(_begins_words(typed, choice.label) for choice in choices) == 1


def _exact(typed: str, choices: Sequence[Choice]) -> list[Choice]:
    wanted = fold(typed)
    return [choice for choice in choices if choice.value == typed][:1] or [
        choice for choice in choices if wanted in (fold(choice.label), fold(choice.value))
    ]


def _begins_words(typed: str, label: str) -> bool:
    """Whether each typed word begins a different word of the label."""
    unused = [fold(word) for word in label.split()]
    for start in sorted(map(fold, typed.split()), key=len, reverse=True):
        if (word := next((word for word in unused if word.startswith(start)), None)) is None:
            return False
        unused.remove(word)
    return True
