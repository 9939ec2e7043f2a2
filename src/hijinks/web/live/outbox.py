"""One open socket's outgoing side."""

import asyncio
from collections import deque
from contextlib import suppress
from typing import Any

from fastapi import WebSocket, WebSocketDisconnect
from pydantic_core import to_json

MOST_UNSENT = 500
SEAT_GONE = 4401
FELL_BEHIND = 1013


class Outbox:
    """Sending never waits, so a slow phone holds up nobody. One that falls far behind is dropped, and reconnects."""

    def __init__(self, socket: WebSocket) -> None:
        self._socket = socket
        self._unsent: deque[str] = deque()
        self._sender: asyncio.Task[None] | None = None
        self._closing: int | None = None

    @property
    def is_open(self) -> bool:
        return not self._closing

    def send(self, message: dict[str, Any]) -> None:
        if len(self._unsent) >= MOST_UNSENT:
            self.close(FELL_BEHIND)
        elif not self._closing:
            self._unsent.append(to_json(message).decode())
            self._wake()

    def close(self, code: int) -> None:
        self._unsent.clear()
        if not self._closing:
            self._closing = code
            self._wake()

    def _wake(self) -> None:
        self._sender = self._sender or asyncio.create_task(self._drain())

    async def _drain(self) -> None:
        # Starlette raises RuntimeError once the other end has gone.
        with suppress(WebSocketDisconnect, RuntimeError):
            while self._unsent:
                await self._socket.send_text(self._unsent.popleft())
            if self._closing:
                await self._socket.close(self._closing)
        self._sender = None
