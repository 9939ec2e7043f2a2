"""Invites, and the links that open a seat on another device."""

import segno
from fastapi import APIRouter, Request, Response
from markupsafe import Markup

from hijinks.engine import Id
from hijinks.errors import NotFound
from hijinks.tables.table import seat_made_by
from hijinks.web.auth import Seated, Visitor
from hijinks.web.pages.table import seat_page

router = APIRouter(prefix="/t/{id}/{seat}")


@router.get("/invite")
async def show_invite(request: Request, visitor: Seated) -> Response:
    visitor.must_run_table("the invite")
    hall = visitor.server.hall
    code = await hall.call(lambda: hall.access.invite(visitor.table.id))
    address = visitor.server.address_for(request)
    link = f"{address}/join/{code}"
    return seat_page("dialogs/invite.html", visitor, address=address, code=code, link=link, qr=_qr(link))


@router.post("/invite")
async def replace_invite(request: Request, visitor: Seated) -> Response:
    visitor.must_be_owner("replace the invite")
    hall = visitor.server.hall
    await hall.call(lambda: hall.access.replace_invite(visitor.table.id))
    return await show_invite(request, visitor)


@router.get("/seats")
async def show_seats(visitor: Seated) -> Response:
    return seat_page("dialogs/seats.html", visitor)


@router.post("/link")
async def link_to_own_seat(request: Request, visitor: Seated) -> Response:
    return await _link(request, visitor, visitor.seat)


@router.post("/seats/{other}/link")
async def give_seat_back(other: Id, request: Request, visitor: Seated) -> Response:
    """The link opens that seat's notes, so its older links stop working and the whole table is told."""
    visitor.must_be_owner("give a seat a new link")
    if other not in visitor.view.room.seats or other == visitor.seat:
        raise NotFound("There is no such other seat.")
    response = await _link(request, visitor, other, replace=True)
    notice = f"{visitor.view.seat.name} makes a new link for {visitor.view.room.seats[other].name}'s seat."
    await visitor.server.hall.commit(visitor.table.id, lambda table: table.prepare_notice(visitor.seat, notice))
    return response


@router.post("/screen")
async def link_to_shared_screen(request: Request, visitor: Seated) -> Response:
    visitor.must_run_table("the shared screen's link")
    screen = next((seat.id for seat in visitor.view.room.seats.values() if seat.kind == "screen"), None)
    if screen is None:
        made = visitor.server.hall.commit(visitor.table.id, lambda table: table.prepare_seat("Shared screen", "screen"))
        screen = seat_made_by(await made)
    return await _link(request, visitor, screen)


async def _link(request: Request, visitor: Visitor, seat: Id, *, replace: bool = False) -> Response:
    hall, table = visitor.server.hall, visitor.table
    token = await hall.call(lambda: hall.access.issue_token(table.id, seat, replace=replace))
    link = f"{visitor.server.address_for(request)}/t/{table.id}#token={token}"
    return seat_page("dialogs/link.html", visitor, opens=table.position.room.seats[seat], link=link, qr=_qr(link))


def _qr(link: str) -> Markup:
    return Markup(segno.make(link, micro=False).svg_inline(omitsize=True, light="#fff", border=3, title="QR code"))
