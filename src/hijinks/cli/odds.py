"""`hijinks odds`. It uses argparse, since each question brings its own options and the command must start quickly."""

import json
from argparse import ArgumentParser
from typing import NoReturn

from hijinks.dice import Odds
from hijinks.errors import Refusal
from hijinks.tables.catalogue import game_names
from hijinks.tables.odds import FREE_DICE, OddsQuestion, find_question, questions_of

_BAR = 30
_LONGEST_FRACTION = 24
_HELP: tuple[list[str], ...] = ([], ["--help"], ["-h"])


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise Refusal(f"{message[0].upper()}{message[1:200]}. For example: {self.epilog}")


def app(arguments: list[str], prog_name: str) -> None:
    words = [word for word in arguments if word != "--json"]
    if words in _HELP or (words[1:] in _HELP and words[0] != FREE_DICE):
        _list_questions(prog_name, [*game_names(), FREE_DICE] if words in _HELP else words[:1])
        return
    game, name, *rest = [FREE_DICE, "total", *words[1:]] if words[0] == FREE_DICE else words
    question = find_question(game, name)
    odds = question.ask(
        vars(_parser(question, " ".join([prog_name, *words[: len(words) - len(rest)]])).parse_args(rest))
    )
    print(_as_json(odds) if "--json" in arguments else _as_chart(odds))


def _list_questions(prog_name: str, games: list[str]) -> None:
    print(f"Usage: {prog_name} GAME QUESTION ... [--json]\n")
    for game in games:
        for name, question in questions_of(game).items():
            print(
                f"{question.summary}\n  {prog_name} {game}{'' if game == FREE_DICE else ' ' + name} {question.example}"
            )


def _parser(question: OddsQuestion, prog: str) -> ArgumentParser:
    parser = _Parser(prog, description=question.summary, epilog=f"{prog} {question.example}", allow_abbrev=False)
    first, *options = question.arguments
    parser.add_argument(first.name, help=first.help)
    for option in options:
        if option.kind is bool:
            parser.add_argument(f"--{option.spelt}", action="store_const", const="yes", help=option.help)
        else:
            parser.add_argument(
                f"--{option.spelt}", required=option.required, help=f"{option.help}. {', '.join(option.options)}"
            )
    return parser


def _as_json(odds: Odds) -> str:
    chances = {name: float(chance) for name, chance in odds.outcomes.items()}
    return json.dumps({"outcomes": chances, "exact": odds.written(), "note": odds.note}, indent=2)


def _as_chart(odds: Odds) -> str:
    width, longest = max(map(len, odds.outcomes)), odds.longest_bar
    exact = odds.written(_LONGEST_FRACTION)
    rows = []
    for name, chance in odds.outcomes.items():
        bar = "█" * round(_BAR * chance / longest)
        rows.append(f"{name.replace('_', ' '):<{width}}  {float(chance):>8.3%}  {bar:·<{_BAR}}  {exact.get(name, '')}")
    return "\n".join([*map(str.rstrip, rows), "", odds.note])
