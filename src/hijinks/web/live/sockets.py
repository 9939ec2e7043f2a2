"""The WebSockets: a page sends moves and asks for odds, and is sent what changes."""

import asyncio
import logging
from typing import Annotated, Any

from fastapi import APIRouter, WebSocket
from pydantic import BaseModel, Field, ValidationError

from hijinks.engine import Command
from hijinks.errors import Forbidden, NotFound, Refusal, StorageError
from hijinks.text import printable
from hijinks.web.auth import SEAT_COOKIE, TableId, Visitor, admit, bearer
from hijinks.web.drawing.panels import Screen
from hijinks.web.drawing.templates import render
from hijinks.web.live.audience import Watcher
from hijinks.web.live.outbox import FELL_BEHIND, SEAT_GONE, Outbox
from hijinks.web.schemas import Key
from hijinks.web.server import Server

log = logging.getLogger("hijinks")
router = APIRouter()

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


@router.websocket("/t/{id}/{seat}/socket")
async def page_socket(socket: WebSocket, table_id: TableId) -> None:
    await _attend(socket, table_id, socket.cookies.get(SEAT_COOKIE) or bearer(socket), Screen())


@router.websocket("/api/tables/{id}/socket")
async def program_socket(socket: WebSocket, table_id: TableId) -> None:
    await _attend(socket, table_id, bearer(socket), None)


async def _attend(socket: WebSocket, table_id: str, token: str, screen: Screen | None) -> None:
    server: Server = socket.app.state.server
    await socket.accept()
    outbox = Outbox(socket)
    try:
        visitor = await admit(server, table_id, token)
        async with server.hall.admit(table_id, token, dismissed=lambda _: outbox.close(SEAT_GONE)):
            watcher = Watcher(visitor.seat, outbox, screen)
            with server.audiences.joined(visitor.table, watcher) as audience:
                await audience.greet(watcher)
                await _converse(socket, visitor, outbox)
    except (Refusal, StorageError) as error:
        await socket.close(SEAT_GONE if isinstance(error, Forbidden | NotFound) else FELL_BEHIND)


async def _converse(socket: WebSocket, visitor: Visitor, outbox: Outbox) -> None:
    weighing: set[asyncio.Task[None]] = set()
    while (message := await socket.receive())["type"] == "websocket.receive" and outbox.is_open:
        try:
            request = Request.model_validate_json(message.get("text") or "")
        except ValidationError:
            outbox.send({"error": "That is not a message that the table understands."})
            continue
        if request.odds and len(weighing) < _MOST_ODDS_AT_ONCE:
            # Moves keep their order, but need not wait for odds.
            task = asyncio.create_task(_reply(request, visitor, outbox))
            weighing.add(task)
            task.add_done_callback(weighing.discard)
        else:
            await _reply(request, visitor, outbox)


async def _reply(request: Request, visitor: Visitor, outbox: Outbox) -> None:
    try:
        outbox.send({"reply": request.key} | await _answer(request, visitor))
    except (Refusal, StorageError) as error:
        if isinstance(error, StorageError):
            log.error("%s", error)
        outbox.send({"reply": request.key, "error": printable(str(error))})
    except Exception:
        # Dropping the socket would only make the page send the same move again.
        log.exception("“%s” failed at table %s", printable(request.verb), visitor.table.id)
        outbox.send({"reply": request.key, "error": "Hijinks could not do that, through a fault of its own."})


async def _answer(request: Request, visitor: Visitor) -> dict[str, Any]:
    server, table = visitor.server, visitor.table
    server.allowances.requests.spend((table.id, visitor.seat))
    if not (request.verb or request.command):
        return {}
    if request.odds:
        forecast = await server.forecast(table, visitor.seat, request.move)
        return {"html": render("forecast.html", table.game, forecast=forecast)}
    return {"seq": await server.hall.play(table.id, visitor.seat, request.move, request.key)}
