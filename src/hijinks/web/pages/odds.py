"""The odds page. All of a question is in its address, so it can be shared."""

import csv
import io
from collections.abc import Mapping
from time import monotonic
from typing import NamedTuple

from fastapi import APIRouter, Request, Response

from hijinks.dice import Odds
from hijinks.dice.odds import check_range
from hijinks.errors import Refusal
from hijinks.tables.catalogue import games
from hijinks.tables.odds import FREE_DICE, Argument, find_question, questions_of
from hijinks.web.auth import address_of
from hijinks.web.drawing.templates import page
from hijinks.web.pages.files import download
from hijinks.web.server import ThisServer

router = APIRouter()

MOST_COMPARED = 5
LONGEST_SWEEP = 40
MOST_SECONDS = 3


class Series(NamedTuple):
    """The answers for one pool: at each value of the sweep or, with no sweep, at None."""

    name: str
    answers: dict[int | None, Odds]


@router.get("/odds")
async def odds_page(request: Request, server: ThisServer) -> Response:
    game, name, typed = _asked(request)
    try:
        series, problem = await _answers(request, server), ""
    except Refusal as refusal:
        series, problem = [], str(refusal)
    asked = {"games": _titles(), "asked_game": game, "questions": questions_of(game), "name": name, "typed": typed}
    return page("pages/odds.html", **asked, series=series, problem=problem, query=request.url.query)


@router.get("/odds.csv")
async def odds_file(request: Request, server: ThisServer) -> Response:
    game, name, _ = _asked(request)
    writer = csv.writer(file := io.StringIO())
    writer.writerow([find_question(game, name).arguments[0].name, "sweep", "outcome", "chance"])
    for pool, answers in await _answers(request, server):
        as_text = f"'{pool}" if pool[0] in "=+-@" else pool  # or a spreadsheet would run it
        writer.writerows(
            [as_text, at, outcome, float(p)] for at, odds in answers.items() for outcome, p in odds.outcomes.items()
        )
    return download(file.getvalue(), "odds.csv")


def _titles() -> dict[str, str]:
    return {game.name: game.title for game in games() if questions_of(game.name)} | {FREE_DICE: "Any dice"}


def _asked(request: Request) -> tuple[str, str, dict[str, str]]:
    typed = {key: value[:1_000] for key, value in request.query_params.items()}
    game = typed.get("game") or next(iter(_titles()))
    question = find_question(game, name := (typed.get("question") or next(iter(questions_of(game)), "")).lower())
    return game, name, typed if question.arguments[0].name in typed else question.read(question.example)


async def _answers(request: Request, server: ThisServer) -> list[Series]:
    server.allowances.sums.spend(address_of(request))
    return await server.workers.run(_work_out, *_asked(request))


def _work_out(game: str, name: str, typed: Mapping[str, str]) -> list[Series]:
    question, deadline = find_question(game, name), monotonic() + MOST_SECONDS
    first, swept = question.arguments[0].name, typed.get("sweep", "")
    pools = list(dict.fromkeys(filter(None, map(str.strip, typed[first].splitlines())))) or [""]
    check_range(len(pools), "how many to compare", 1, MOST_COMPARED)
    series = [Series(pool, {}) for pool in pools]
    for at in _sweep(question.arguments[1:], typed) if swept else [None]:
        for pool, answers in series:
            if monotonic() > deadline:
                raise Refusal("That is too much to work out at once. Compare fewer, or shorten the sweep.")
            answers[at] = question.ask({**typed, first: pool, swept: str(at)})
    return series


def _sweep(options: list[Argument], typed: Mapping[str, str]) -> range:
    if not (swept := next((each for each in options if each.name == typed["sweep"] and each.kind is int), None)):
        raise Refusal("Only a number can be swept.")
    low, high = (swept.read(typed.get(end, "")) for end in ("from", "to"))
    check_range(high - low + 1, "the length of the sweep", 2, LONGEST_SWEEP)
    return range(low, high + 1)
