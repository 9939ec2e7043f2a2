"""One WebSocket, straight on its transport. Through ASGI's layers, each would take 30 KB more."""

import asyncio
from collections.abc import Callable, Coroutine
from http import HTTPStatus
from typing import Any, cast

from pydantic_core import to_json
from uvicorn.server import ServerState
from websockets.frames import DATA_OPCODES, CloseCode, Frame
from websockets.http11 import Request
from websockets.protocol import State
from websockets.server import ServerProtocol

from hijinks.web.limits import LARGEST_MESSAGE, MOST_UNSENT_BYTES

SEAT_GONE = 4401
CROWDED_OUT = 4429
TRY_AGAIN = CloseCode.TRY_AGAIN_LATER
SECONDS_BETWEEN_PINGS = 25

Conversation = Callable[["Wire"], Coroutine[Any, Any, None]]
Doorkeeper = Callable[[Request], Conversation | None]
"""Gives what is to be done with a socket, or None to refuse it."""


class Wire(asyncio.Protocol):
    """Sending never waits, so a slow phone holds up nobody. One that falls far behind is dropped, and reconnects."""

    def __init__(self, server_state: ServerState, app_state: dict[str, Any], **_: object) -> None:
        """Made by uvicorn, when a request asks for a WebSocket."""
        self._uvicorn = server_state
        self._doorkeeper: Doorkeeper = app_state["doorkeeper"]
        self._protocol = ServerProtocol(max_size=LARGEST_MESSAGE)
        self._fragments = bytearray()
        self._unread: list[bytes] = []
        self._reader: asyncio.Future[None] | None = None
        self._has_spoken = True
        self._is_heeded = True

    @property
    def is_open(self) -> bool:
        return self._protocol.state is State.OPEN and not self._transport.is_closing()

    def send(self, message: dict[str, Any]) -> None:
        if self.is_open:
            self._protocol.send_text(to_json(message))
            self._flush()

    async def receive(self) -> bytes | None:
        """The next message, or None at the end. What a client sent just before it left still counts."""
        while self.is_open and not self._unread:
            self._transport.resume_reading()
            self._reader = asyncio.get_running_loop().create_future()
            await self._reader
        return self._unread.pop(0) if self._unread and self._is_heeded else None

    def close(self, code: int) -> None:
        self._is_heeded = False
        if self.is_open:
            self._protocol.send_close(code)
            self._transport.resume_reading()
            self._flush()
            self._wake()

    # The rest is called by the event loop, or by uvicorn.

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self._timer = asyncio.get_running_loop().call_later(SECONDS_BETWEEN_PINGS, self._check_pulse)
        self._uvicorn.connections.add(cast(Any, self))

    def connection_lost(self, exc: Exception | None) -> None:
        self._uvicorn.connections.discard(cast(Any, self))
        self._timer.cancel()
        self._wake()

    def shutdown(self) -> None:
        self.close(CloseCode.SERVICE_RESTART)
        self._transport.close()

    def data_received(self, data: bytes) -> None:
        self._has_spoken = True
        self._protocol.receive_data(data)
        for event in self._protocol.events_received():
            if isinstance(event, Request):
                self._answer(event)
            elif isinstance(event, Frame) and event.opcode in DATA_OPCODES and self._is_heeded:
                self._gather(event)
        self._flush()
        if len(self._unread) > 1 and self.is_open:
            self._transport.pause_reading()
        if self._unread:
            self._wake()

    def _answer(self, request: Request) -> None:
        conversation = self._doorkeeper(request)
        protocol = self._protocol
        protocol.send_response(protocol.accept(request) if conversation else protocol.reject(HTTPStatus.FORBIDDEN, ""))
        request.headers.clear()  # the parser holds on to the request
        if conversation and self.is_open:
            task = asyncio.create_task(conversation(self))
            self._uvicorn.tasks.add(task)
            task.add_done_callback(self._finished)

    def _finished(self, task: asyncio.Task[None]) -> None:
        self._uvicorn.tasks.discard(task)
        self.close(CloseCode.INTERNAL_ERROR)

    def _gather(self, frame: Frame) -> None:
        self._fragments += frame.data
        if frame.fin:
            self._unread.append(bytes(self._fragments))
            self._fragments.clear()

    def _flush(self) -> None:
        for data in self._protocol.data_to_send():
            if self._transport.is_closing():
                return
            if self._transport.get_write_buffer_size() > MOST_UNSENT_BYTES:
                self._transport.abort()
            elif data:
                self._transport.write(data)
            else:
                self._transport.close()

    def _wake(self) -> None:
        if self._reader and not self._reader.done():
            self._reader.set_result(None)

    def _check_pulse(self) -> None:
        """A sleeping phone's socket dies without a word, and a proxy drops one that stays silent."""
        if not (self._has_spoken and self.is_open):
            self._transport.abort()
            return
        self._has_spoken = False
        self._protocol.send_ping(b"")
        self._flush()
        self._timer = asyncio.get_running_loop().call_later(SECONDS_BETWEEN_PINGS, self._check_pulse)
