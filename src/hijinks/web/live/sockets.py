"""The WebSockets: a page sends moves and asks for odds, and is sent what changes."""

import asyncio
import logging
import re
from functools import partial
from typing import Annotated, Any

from pydantic import BaseModel, Field, ValidationError
from starlette.requests import HTTPConnection
from websockets.http11 import Request as Handshake

from hijinks.engine import Command, Id
from hijinks.errors import Forbidden, NotFound, Refusal, StorageError
from hijinks.text import printable
from hijinks.web.auth import SEAT_COOKIE, TABLE_ID, Visitor, admit, bearer
from hijinks.web.drawing.screen import Screen
from hijinks.web.drawing.templates import render
from hijinks.web.guard import objection
from hijinks.web.live.messages import Watcher
from hijinks.web.live.wire import SEAT_GONE, TRY_AGAIN, Conversation, Wire
from hijinks.web.schemas import Key
from hijinks.web.server import Server

log = logging.getLogger("hijinks")

_PAGE_SOCKET = re.compile(f"/t/({TABLE_ID})/[^/]+/socket")
_PROGRAM_SOCKET = re.compile(f"/api/tables/({TABLE_ID})/socket")
_MOST_ODDS_AT_ONCE = 64


class Request(BaseModel):
    """A move to play or, with `odds`, to weigh. With neither a verb nor a command, it is a heartbeat."""

    key: Key
    verb: Annotated[str, Field(max_length=100)] = ""
    args: Annotated[dict[str, str | int | bool | list[str]], Field(max_length=100)] = {}
    command: str = ""
    odds: bool = False

    @property
    def move(self) -> str | Command:
        return self.command or Command(self.verb, self.args)


def conversation_for(server: Server, handshake: Handshake) -> Conversation | None:
    headers = [(name.lower().encode(), value.encode(errors="replace")) for name, value in handshake.headers.raw_items()]
    connection, path = HTTPConnection({"type": "websocket", "headers": headers}), handshake.path.partition("?")[0]
    if objection(server.settings, connection.headers):
        return None
    if found := _PAGE_SOCKET.fullmatch(path):
        return partial(_attend, server, found[1], connection.cookies.get(SEAT_COOKIE) or bearer(connection), Screen())
    if found := _PROGRAM_SOCKET.fullmatch(path):
        return partial(_attend, server, found[1], bearer(connection), None)
    return None


async def _attend(server: Server, table_id: Id, token: str, screen: Screen | None, wire: Wire) -> None:
    try:
        visitor = await admit(server, table_id, token)
        async with server.hall.admit(table_id, token, dismissed=lambda _: wire.close(SEAT_GONE)):
            watcher = Watcher(visitor.seat, wire, screen)
            async with server.audiences.joined(visitor.table, watcher) as audience:
                await audience.greet(watcher)
                await _converse(wire, visitor)
    except (Refusal, StorageError) as error:
        wire.close(SEAT_GONE if isinstance(error, Forbidden | NotFound) else TRY_AGAIN)
    except Exception:
        log.exception("A socket failed at table %s", table_id)


async def _converse(wire: Wire, visitor: Visitor) -> None:
    weighing: set[asyncio.Task[None]] = set()
    while (message := await wire.receive()) is not None:
        try:
            request = Request.model_validate_json(message)
        except ValidationError:
            wire.send({"error": "That is not a message that the table understands."})
            continue
        if request.odds and len(weighing) < _MOST_ODDS_AT_ONCE:
            # Moves keep their order, but need not wait for odds.
            task = asyncio.create_task(_reply(request, visitor, wire))
            weighing.add(task)
            task.add_done_callback(weighing.discard)
        else:
            await _reply(request, visitor, wire)


async def _reply(request: Request, visitor: Visitor, wire: Wire) -> None:
    try:
        wire.send({"reply": request.key} | await _answer(request, visitor))
    except (Refusal, StorageError) as error:
        if isinstance(error, StorageError):
            log.error("%s", error)
        wire.send({"reply": request.key, "error": printable(str(error))})
    except Exception:
        # Dropping the socket would only make the page send the same move again.
        log.exception("“%s” failed at table %s", printable(request.verb), visitor.table.id)
        wire.send({"reply": request.key, "error": "Hijinks could not do that, through a fault of its own."})


async def _answer(request: Request, visitor: Visitor) -> dict[str, Any]:
    server, table = visitor.server, visitor.table
    server.allowances.requests.spend((table.id, visitor.seat))
    if not (request.verb or request.command):
        return {}
    if request.odds:
        forecast = await server.forecast(table, visitor.seat, request.move)
        return {"html": render("forecast.html", table.game, forecast=forecast)}
    return {"seq": await server.hall.play(table.id, visitor.seat, request.move, request.key)}
