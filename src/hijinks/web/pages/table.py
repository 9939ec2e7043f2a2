"""The table page, and the dialogs that it opens."""

from time import time
from typing import Any

from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse

from hijinks.engine import Command, house_rules
from hijinks.engine.command import QUESTION
from hijinks.errors import Stale
from hijinks.rehearsal.bots import has_bot
from hijinks.web.api import Seq
from hijinks.web.auth import SEAT_COOKIE, Seated, Visitor, keep_cookie
from hijinks.web.drawing.templates import draw, render
from hijinks.web.drawing.viewpoint import viewpoints_on

router = APIRouter(prefix="/t/{id}/{seat}")


def seat_page(template: str, visitor: Visitor, **context: Any) -> HTMLResponse:
    """Render a page or a dialog with the seat's `view` and `state`, and `home`, the address of its table page."""
    table = visitor.table
    with viewpoints_on(table.position, visitor.server.audiences.connected(table.id)) as viewpoints:
        return HTMLResponse(draw(template, viewpoints.of(visitor.seat), home=visitor.home, **context))


@router.get("/")
async def table_page(request: Request, visitor: Seated) -> Response:
    response = seat_page("pages/table.html", visitor, now=time())
    keep_cookie(request, response, SEAT_COOKIE, visitor.token, visitor.home)  # so that it lasts as long as the campaign
    return response


@router.get("/menu")
async def menu(visitor: Seated) -> Response:
    return seat_page("dialogs/menu.html", visitor, has_bot=has_bot(visitor.table.game.name))


@router.get("/moves")
async def all_moves(visitor: Seated) -> Response:
    topics: dict[str, list[Any]] = {}
    for move in dict.fromkeys(
        offer.move for offer in visitor.table.position.offers(visitor.seat) if not offer.question
    ):
        topics.setdefault(move.topic, []).append(move)
    return seat_page("dialogs/moves.html", visitor, topics=topics)


@router.get("/moves/{verb}")
async def move_form(verb: str, request: Request, visitor: Seated) -> Response:
    """The query holds what is filled in so far, since some choices depend on others."""
    query = request.query_params
    offer = visitor.table.gate.admit(visitor.view, Command(verb, {QUESTION: query.get(QUESTION, "")}))
    params = offer.move.params()
    given = {
        name: query.getlist(name) if params[name].kind == "choices" else query[name] for name in params if name in query
    }
    leading = {param.pick.after for param in params.values() if param.pick and param.pick.after}
    return seat_page(
        "dialogs/move.html", visitor, move=offer.move, question=offer.question, given=given, leading=leading
    )


@router.get("/help/{verb}")
async def move_help(verb: str, visitor: Seated) -> Response:
    return seat_page("dialogs/help.html", visitor, move=visitor.table.gate.find(verb))


@router.get("/questions/{question_id}")
async def question(question_id: str, visitor: Seated) -> Response:
    for asked in visitor.view.answerable():
        if asked.id == question_id:
            return seat_page("dialogs/question.html", visitor, question=asked)
    raise Stale("That question is no longer open.")


@router.get("/characters/{character_id}")
async def character(character_id: str, visitor: Seated) -> Response:
    return seat_page("dialogs/character.html", visitor, character=visitor.character(character_id))


@router.get("/house-rules")
async def rules_in_force(visitor: Seated) -> Response:
    settings = house_rules.settings(visitor.table.game.house_rules).values()
    return seat_page("dialogs/house_rules.html", visitor, settings=settings, shown=house_rules.shown)


@router.get("/entries")
async def earlier_entries(before: Seq, visitor: Seated) -> list[str]:
    entries = await visitor.server.hall.call(lambda: visitor.table.recent(visitor.seat, before))
    return [render("entry.html", visitor.table.game, entry=entry) for entry in entries]
