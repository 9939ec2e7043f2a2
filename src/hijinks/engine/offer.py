"""A move that one seat may make now, and the binding of arguments to it."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from itertools import takewhile, tee
from typing import Any

from hijinks.engine.command import QUESTION, Command, Value
from hijinks.engine.matching import match_many, match_one, matches
from hijinks.engine.move import Move
from hijinks.engine.params import Choice, Param, Pick
from hijinks.engine.question import Question
from hijinks.engine.view import View
from hijinks.engine.words import did_you_mean, fold, listed
from hijinks.errors import Refusal
from hijinks.text import printable

MOST_CHOICES = 100
_FLAGS = dict.fromkeys(("yes", "on", "true", "1"), True) | dict.fromkeys(("no", "off", "false", "0"), False)


@dataclass(slots=True)
class Offer:
    move: type[Move[Any]]
    view: View[Any]
    _lacking: dict[tuple[str, str], str | None] = field(default_factory=dict, init=False, repr=False, compare=False)
    """By a parameter and its value, what the later ones would lack."""
    _listings: dict[tuple[str, ...], Iterator[Choice]] = field(
        default_factory=dict, init=False, repr=False, compare=False
    )

    @property
    def verb(self) -> str:
        return self.move.verb

    @property
    def question(self) -> Question | None:
        return self.view.question

    @property
    def is_query(self) -> bool:
        return self.move.is_query()

    def command(self, **args: Value) -> Command:
        """The command that takes up this offer, naming its question so that it cannot answer a later one."""
        return Command(self.verb, {**args, QUESTION: self.question.id} if self.question else args)

    def choices(self, name: str, chosen: Mapping[str, Any] | None = None) -> list[Choice]:
        """What a parameter can be, given the values chosen so far. One not yet chosen counts as its first."""
        param = self.move.params()[name]
        choices = self._listed(param, chosen or {})
        if name not in self.move.must_pick_after():
            return list(choices)
        return [choice._replace(refusal=why) if (why := self._why_not(param, choice)) else choice for choice in choices]

    def choices_given(self, name: str, args: Mapping[str, Value]) -> list[Choice]:
        """Like `choices`, but with the earlier arguments as they were typed."""
        params, values = self._params_with([name]), dict[str, Any]()
        for earlier in takewhile(lambda earlier: earlier != name, params):
            if params[earlier].kind == "choice" and args.get(earlier):
                values[earlier] = self._read(params[earlier], args[earlier], values)
        return self.choices(name, values)

    def lacks(self, args: Mapping[str, Value] | None = None) -> str | None:
        """Why some required parameter has nothing to pick. If `args` names a choice, the reason is about that one."""
        reason = self._lacks(None)
        return (reason and args and self._why_not_named(args, None)) or reason

    def bind(self, args: Mapping[str, Value]) -> Move[Any]:
        """The move with these arguments. A required choice with one answer may be left out."""
        params = self._params_with(args.keys() - {QUESTION})
        values: dict[str, Any] = {}
        for name, param in params.items():
            given = args.get(name)
            if isinstance(given, str):
                given = printable(given).strip()
            if given not in (None, "", [], ()):
                values[name] = self._read(param, given, values)
            elif param.required:
                values[name] = self._only_answer(param, values)
        return self.move(**values)

    def _params_with(self, names: Iterable[str]) -> dict[str, Param]:
        params = self.move.params()
        for name in names:
            if name not in params:
                raise Refusal(f"“{self.verb}” has no “{name[:40]}”.{did_you_mean(name, params)}")
        return params

    def _listed(self, param: Param, chosen: Mapping[str, Any]) -> Iterable[Choice]:
        """As the game lists them, before asking whether each leads anywhere."""
        if not (pick := param.pick):
            return ()
        if not pick.after:
            return self._listing(param.name, pick)
        before, wanted = self.move.params()[pick.after], chosen.get(pick.after)
        for earlier in sorted(self._listed(before, chosen), key=lambda choice: choice.value != wanted):
            if not self._why_not(before, earlier):
                return self._listing(param.name, pick, earlier.value)
        return ()

    def _listing(self, name: str, pick: Pick, *earlier: str) -> Iterator[Choice]:
        """Each choice is worked out once, and only when it is reached."""
        key = name, *earlier
        self._listings[key], listing = tee(self._listings.get(key) or pick.choices(self.view, *earlier))
        return listing

    def _why_not(self, param: Param, choice: Choice) -> str | None:
        if choice.refusal or param.name not in self.move.must_pick_after():
            return choice.refusal
        if (chosen := (param.name, choice.value)) not in self._lacking:
            self._lacking[chosen] = self._lacks(*chosen)
        return self._lacking[chosen]

    def _lacks(self, after: str | None, *earlier: str) -> str | None:
        for param in self.move.must_pick_after().get(after, ()):
            assert param.pick
            reason = None
            for choice in self._listing(param.name, param.pick, *earlier):
                if not (refusal := self._why_not(param, choice)):
                    break
                reason = reason or refusal
            else:
                return reason or f"There is no {param.label.lower()} for that now."
        return None

    def _why_not_named(self, args: Mapping[str, Value], after: str | None, *earlier: str) -> str | None:
        for param in self.move.must_pick_after().get(after, ()):
            assert param.pick
            choices, typed = list(self._listing(param.name, param.pick, *earlier)), args.get(param.name)
            named = matches(typed[: param.high], choices) if isinstance(typed, str) else []
            if meant := next(iter(named or (choice for choice in choices if not choice.refusal)), None):
                reason = meant.refusal or self._why_not_named(args, param.name, meant.value)
                if reason or (named and (reason := self._why_not(param, meant))):
                    return reason
        return None

    def _only_answer(self, param: Param, values: Mapping[str, Any]) -> Any:
        choices = [choice for choice in self.choices(param.name, values) if not choice.refusal]
        if param.kind == "choice" and len(choices) == 1:
            return choices[0].value
        options = f": {listed((choice.label for choice in choices), 'or')}" if choices else ""
        form = "" if param.positional else f" (as {param.name}=…)"
        raise Refusal(f"“{self.move.label}” needs {param.label.lower()}{form}{options}.")

    def _read(self, param: Param, given: Any, values: Mapping[str, Any]) -> Any:
        what = param.label.lower()
        if param.kind == "choices":
            words = [given] if isinstance(given, str | int) else given
            if len(words) > MOST_CHOICES:
                raise Refusal(f"Give at most {MOST_CHOICES} words for {what}.")
            typed = [read_text(str(word), what, param.high) for word in words]
            return [choice.value for choice in match_many(typed, self.choices(param.name, values), what)]
        if not isinstance(given, str | int):
            raise Refusal(f"Give one value for {what}, not several.")
        if param.kind == "flag":
            return read_flag(str(given), what)
        if param.kind == "number":
            return read_number(str(given), what, param.low, param.high)
        text = read_text(str(given), what, param.high)
        if param.kind == "choice":
            return match_one(text, self.choices(param.name, values), what).value
        return text if param.kind == "prose" else " ".join(text.split())


def read_text(text: str, what: str, longest: int) -> str:
    if len(text) > longest:
        raise Refusal(f"That is too long: {what} holds at most {longest:,} characters.")
    return printable(text)


def read_flag(text: str, what: str) -> bool:
    if (flag := _FLAGS.get(fold(text[:10]))) is None:
        raise Refusal(f"Give yes or no for {what}, not “{text[:40]}”.")
    return flag


def read_number(text: str, what: str, low: int, high: int) -> int:
    try:
        number = int(text.replace("−", "-"))
    except ValueError:
        raise Refusal(f"Give a whole number for {what}, not “{text[:40]}”.") from None
    if not low <= number <= high:
        raise Refusal(f"Give a number from {low} to {high} for {what}, not {text[:40]}.")
    return number
