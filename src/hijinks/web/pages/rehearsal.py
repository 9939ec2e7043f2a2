"""Rehearsing what the GM has prepared, and seating bots at the table itself."""

import asyncio
import json
from collections.abc import AsyncIterator, Sequence
from typing import Annotated, Literal

from fastapi import APIRouter, Response
from fastapi.responses import StreamingResponse
from pydantic import BaseModel, Field

from hijinks.engine import Id, house_rules
from hijinks.errors import Refusal
from hijinks.rehearsal import seating
from hijinks.rehearsal.plan import Plan
from hijinks.rehearsal.processes import cores
from hijinks.rehearsal.report import report
from hijinks.rehearsal.runs import USUAL_RUNS, USUAL_SEED, Take, takes_of
from hijinks.rehearsal.stage import Run
from hijinks.web.auth import Seated, Visitor
from hijinks.web.drawing.templates import render
from hijinks.web.pages.table import seat_page
from hijinks.web.schemas import Text

router = APIRouter(prefix="/t/{id}/{seat}")

MOST_RUNS = 2_000
_RUNS_AT_A_TIME = 5


class Wanted(BaseModel):
    party: Annotated[list[Id], Field(max_length=100)] = []
    runs: int = USUAL_RUNS
    seed: int = USUAL_SEED
    rules: Annotated[dict[Text, Text | bool], Field(max_length=100)] = {}


@router.get("/rehearsal")
async def rehearsal_page(visitor: Seated) -> Response:
    visitor.must_be_gm("rehearse")
    settings = house_rules.settings(visitor.table.game.house_rules).values()
    return seat_page("pages/rehearsal.html", visitor, settings=settings, most=MOST_RUNS)


@router.post("/rehearsal")
async def rehearse(wanted: Wanted, visitor: Seated) -> Response:
    """Replies with a line of JSON as each batch of runs ends, and lastly with the report."""
    visitor.must_be_gm("rehearse")
    visitor.server.allowances.sums.spend(visitor.table.id)
    plan = Plan.at_table(visitor.view, wanted.party)
    plans = list(dict.fromkeys([plan, plan.with_rules(wanted.rules)]))
    takes = takes_of(plans, wanted.runs, wanted.seed, MOST_RUNS)
    return StreamingResponse(_progress(visitor, plans, takes, wanted.seed), media_type="text/event-stream")


async def _progress(visitor: Visitor, plans: list[Plan], takes: list[Take], seed: int) -> AsyncIterator[str]:
    """Small batches, so that other tables' sums get their turn with the workers."""
    batches = [takes[start : start + _RUNS_AT_A_TIME] for start in range(0, len(takes), _RUNS_AT_A_TIME)]
    runs: list[Run] = []
    try:
        for start in range(0, len(batches), together := min(cores(), 8)):
            working = (visitor.server.workers.run(_play, batch) for batch in batches[start : start + together])
            runs += [run for played in await asyncio.gather(*working) for run in played]
            yield json.dumps({"done": len(runs) / len(takes)}) + "\n"
        findings = await visitor.server.workers.run(report, plans, runs, seed)
        yield json.dumps({"html": render("report.html", visitor.table.game, report=findings)}) + "\n"
    except Refusal as refusal:
        yield json.dumps({"error": str(refusal)}) + "\n"


def _play(takes: Sequence[Take]) -> list[Run]:
    return [take.play() for take in takes]


@router.get("/bots")
async def bots_dialog(visitor: Seated) -> Response:
    visitor.must_run_table("bots")
    position = visitor.table.position
    return seat_page(
        "dialogs/bots.html", visitor, empty=seating.empty_seats(position), bots=seating.bot_seats(position.room)
    )


@router.post("/bots/{which}")
async def seat_bots(which: Literal["fill", "one", "gm", "off"], visitor: Seated) -> Response:
    visitor.must_run_table("bots")
    table = visitor.table
    if which == "off":
        visitor.must_be_owner("send the bots away")
    adding = seating.seat_bots(table, visitor.seat, 1 if which == "one" else None, gm=which == "gm")
    for step in seating.unseat_bots(table) if which == "off" else adding:
        await visitor.server.hall.commit(table.id, lambda _, step=step: step())  # type: ignore[misc]
    return await bots_dialog(visitor)
