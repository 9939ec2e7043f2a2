"""The HTTP API."""

import logging
from typing import Annotated

from fastapi import APIRouter, Depends, Query, Request
from fastapi.security import HTTPBearer

from hijinks.engine import Command, documents
from hijinks.tables.catalogue import example_adventure, load_game
from hijinks.tables.summary import ChoiceSummary, Summary, choices_for, summarize
from hijinks.tables.table import OWNER, Table, seat_made_by
from hijinks.web import schemas
from hijinks.web.auth import Caller, TableId, invited_to, may_create_table, must_be_host
from hijinks.web.server import ThisServer

log = logging.getLogger("hijinks")
router = APIRouter(prefix="/api", responses={"4XX": {"model": schemas.Problem}})

NEEDS_TOKEN = [Depends(HTTPBearer(auto_error=False))]
"""Says so in the OpenAPI description. `Caller` does the checking."""

Seq = Annotated[int, Query(ge=0, le=2**31 - 1)]


@router.post("/tables", status_code=201, dependencies=[Depends(may_create_table)])
async def create_table(body: schemas.NewTable, server: ThisServer) -> schemas.MadeTable:
    """Make a table. Needs the host's computer, the host key as a bearer, or a community server."""
    hall, game = server.hall, load_game(body.game)
    example = example_adventure(game.name) if body.example else ""
    name = body.name or (documents.parse(example)["title"] if example else game.title)
    table = await hall.call(lambda: Table.create(hall.store, game, name, owner=body.owner, rules=body.rules))
    if example:
        await hall.play(table.id, OWNER, Command("load-adventure", {"adventure": example}))
    log.info("Table %s was made, for %s", table.id, game.name)
    access = hall.access
    return await hall.call(
        lambda: schemas.MadeTable(
            id=table.id, token=access.issue_token(table.id, OWNER), invite=access.invite(table.id)
        )
    )


@router.get("/tables", dependencies=[*NEEDS_TOKEN, Depends(must_be_host)])
async def list_tables(server: ThisServer) -> list[schemas.ListedTable]:
    """Every table here. Needs the host key as a bearer."""
    tables = await server.hall.call(server.hall.store.tables)
    return [schemas.ListedTable.model_validate(table, from_attributes=True) for table in tables]


@router.post("/tables/{id}/recovery", status_code=201, dependencies=[*NEEDS_TOKEN, Depends(must_be_host)])
async def recover_table(table_id: TableId, server: ThisServer) -> schemas.Token:
    """A new token for a table's owner. Needs the host key as a bearer."""
    owner = (await server.hall.open(table_id)).position.room.owner
    return schemas.Token(token=await server.hall.call(lambda: server.hall.access.issue_token(table_id, owner)))


@router.post("/invites")
async def find_table(body: schemas.Token, request: Request, server: ThisServer) -> schemas.InvitedTable:
    """The table that an invite, given as `token`, opens."""
    table = await server.hall.open(await invited_to(request, server, body.token))
    return schemas.InvitedTable(id=table.id, name=table.position.room.name)


@router.post("/tables/{id}/seats", status_code=201)
async def take_seat(table_id: TableId, body: schemas.NewSeat, request: Request, server: ThisServer) -> schemas.Token:
    """Join a table."""
    await invited_to(request, server, body.invite, expected=table_id)
    seat = seat_made_by(await server.hall.commit(table_id, lambda table: table.prepare_seat(body.name)))
    return schemas.Token(token=await server.hall.call(lambda: server.hall.access.issue_token(table_id, seat)))


@router.get("/tables/{id}", dependencies=NEEDS_TOKEN)
async def see_table(caller: Caller) -> Summary:
    """This seat's view, and the moves on offer."""
    return summarize(caller.table.position, caller.seat)


@router.post("/tables/{id}/moves", dependencies=NEEDS_TOKEN)
async def make_move(body: schemas.Played, caller: Caller) -> schemas.Saved:
    """Play a command. The reply comes once it is saved."""
    return schemas.Saved(seq=await caller.server.hall.play(caller.table.id, caller.seat, body.command, body.key))


@router.post("/tables/{id}/odds", dependencies=NEEDS_TOKEN)
async def ask_odds(body: schemas.Asked, caller: Caller) -> schemas.Outlook:
    """The odds of a command, without playing it."""
    return schemas.Outlook.of(await caller.server.forecast(caller.table, caller.seat, body.command))


@router.post("/tables/{id}/choices", dependencies=NEEDS_TOKEN)
async def list_choices(body: schemas.Unfinished, caller: Caller) -> list[ChoiceSummary]:
    """What one parameter can be, given the earlier ones in an unfinished command."""
    return choices_for(caller.table.position, caller.seat, body.command, body.parameter)


@router.get("/tables/{id}/log", dependencies=NEEDS_TOKEN)
async def read_log(caller: Caller, after: Seq = 0, before: Seq = 0) -> schemas.LogPage:
    """The page that this seat may see after an entry, or else the page before one. Oldest first; empty at the end."""
    table, seat = caller.table, caller.seat
    entries = await caller.server.hall.call(lambda: table.recent(seat, before) if before else table.log(seat, after))
    return schemas.LogPage(entries=list(map(schemas.LogEntry.of, entries)))
