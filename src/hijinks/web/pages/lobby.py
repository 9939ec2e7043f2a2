"""The way in: the front page, a new table, an invite, and a seat's link."""

from fastapi import APIRouter, Request, Response

from hijinks.engine import house_rules
from hijinks.tables.catalogue import games, has_example, load_game
from hijinks.web import auth
from hijinks.web.auth import IsHost, TableId
from hijinks.web.drawing.templates import page
from hijinks.web.schemas import Token
from hijinks.web.server import ThisServer

router = APIRouter()


@router.get("/")
async def front_page(request: Request, server: ThisServer, is_host: IsHost) -> Response:
    return page(
        "pages/front.html",
        games=games(),
        has_example=has_example,
        may_create=is_host or auth.is_local(request, server) or server.settings.community,
        deleted=await server.hall.call(lambda: server.hall.store.tables(deleted=True)) if is_host else None,
        tables=await server.hall.call(server.hall.store.tables) if is_host else None,
    )


@router.post("/host", status_code=204)
async def become_host(body: Token, request: Request, response: Response, server: ThisServer) -> None:
    await auth.must_be_host(await auth.is_host_key(server, body.token))
    auth.keep_cookie(request, response, auth.HOST_COOKIE, body.token, "/")


@router.get("/new/{name}")
async def new_table(name: str) -> Response:
    game = load_game(name)
    settings = house_rules.settings(game.house_rules).values()
    return page("pages/new.html", game, settings=settings, has_example=has_example(game.name))


@router.get("/join/{invite}")
async def invitation(invite: str, request: Request, server: ThisServer) -> Response:
    table = await server.hall.open(await auth.invited_to(request, server, invite))
    return page("pages/join.html", table.game, table_id=table.id, name=table.position.room.name, invite=invite)


@router.get("/t/{id}")
async def seat_link(table_id: TableId) -> Response:
    """A link keeps its token after the #, which browsers never send, so the page hands it in."""
    return page("pages/door.html", table_id=table_id)


@router.post("/t/{id}")
async def sit_down(
    table_id: TableId, body: Token, request: Request, response: Response, server: ThisServer
) -> dict[str, str]:
    visitor = await auth.admit(server, table_id, body.token)
    auth.keep_cookie(request, response, auth.SEAT_COOKIE, body.token, visitor.home)
    return {"home": visitor.home}
