"""The load, which is the same for both servers: tables take turns to move, on a schedule that waits for no reply."""

import asyncio
import gc
from abc import ABC, abstractmethod
from collections.abc import Sequence
from statistics import median, quantiles
from time import perf_counter
from typing import NamedTuple

import psutil
from websockets.asyncio.client import ClientConnection, connect

SEATS = 6
STATE_BYTES = 9_000
MOVES_A_SECOND = 100
CHAT = "I check the window again, and then follow the others down the hall."

_QUIET_SECONDS = 0.1
_PATIENCE_SECONDS = 120
_TABLES_CONNECTING = 10


class Figures(NamedTuple):
    cpu_ms: float
    median_ms: float
    p99_ms: float
    memory_mb: float


class Party(ABC):
    """The six players at one table."""

    def __init__(self) -> None:
        self.sockets: list[ClientConnection] = []
        self.heard_at = 0.0
        """When news last reached any of them."""
        self._readers: list[asyncio.Task[None]] = []

    @abstractmethod
    async def sit_down(self) -> None: ...

    @abstractmethod
    def next_move(self) -> tuple[int, str]:
        """Which socket sends what."""

    @abstractmethod
    async def hear(self, socket: ClientConnection, message: str) -> None: ...

    @abstractmethod
    def is_waiting(self) -> bool:
        """Whether the last move has yet to reach someone whom it must."""

    async def dial(self, url: str, headers: dict[str, str] | None = None) -> ClientConnection:
        socket = await connect(url, additional_headers=headers, proxy=None, ping_interval=None, open_timeout=None)
        self.sockets.append(socket)
        return socket

    def listen(self, socket: ClientConnection) -> None:
        self._readers.append(asyncio.create_task(self._read(socket)))

    def check(self) -> None:
        for reader in self._readers:
            if reader.done():
                raise RuntimeError("A socket failed.") from reader.exception()

    def leave(self) -> None:
        for reader in self._readers:
            reader.cancel()
        for socket in self.sockets:
            socket.transport.abort()

    async def _read(self, socket: ClientConnection) -> None:
        async for message in socket:
            await self.hear(socket, str(message))


async def measure(server: psutil.Process, parties: Sequence[Party], seconds: float) -> Figures:
    """Seat everyone, play one round to warm up, then as many as fill the time."""
    try:
        async with asyncio.timeout(_PATIENCE_SECONDS * 5):
            for start in range(0, len(parties), _TABLES_CONNECTING):
                await asyncio.gather(*(party.sit_down() for party in parties[start : start + _TABLES_CONNECTING]))
        await _settle(parties)
        await _round(parties)
        cpu, delays = _cpu_seconds(server), list[float]()
        while len(delays) < seconds * MOVES_A_SECOND:
            delays += await _round(parties)
        cpu = _cpu_seconds(server) - cpu
        memory = sum(process.memory_info().rss for process in [server, *server.children(recursive=True)])
    finally:
        for party in parties:
            party.leave()
    p99 = quantiles(delays, n=100, method="inclusive")[-1]
    return Figures(cpu / len(delays) * 1000, median(delays) * 1000, p99 * 1000, memory / 1e6)


async def _round(parties: Sequence[Party]) -> list[float]:
    """One move at each table. Gives the time from when each was due until the last socket had heard of it."""
    # The bots think, and this process collects its garbage, only while no move is being timed.
    moves = [await _in_turn(party) for party in parties]
    gc.disable()
    start = perf_counter()
    due = [start + number / MOVES_A_SECOND for number in range(len(parties))]
    for party, (seat, message), when in zip(parties, moves, due, strict=True):
        await asyncio.sleep(when - perf_counter())
        await party.sockets[seat].send(message)
    await _settle(parties)
    gc.enable()
    return [party.heard_at - when for party, when in zip(parties, due, strict=True)]


async def _in_turn(party: Party) -> tuple[int, str]:
    await asyncio.sleep(0)  # so that pings are still answered
    return party.next_move()


async def _settle(parties: Sequence[Party]) -> None:
    async with asyncio.timeout(_PATIENCE_SECONDS):
        while any(party.is_waiting() or perf_counter() - party.heard_at < _QUIET_SECONDS for party in parties):
            await asyncio.sleep(_QUIET_SECONDS / 2)
            for party in parties:
                party.check()


def _cpu_seconds(server: psutil.Process) -> float:
    return sum(sum(process.cpu_times()[:2]) for process in [server, *server.children(recursive=True)])
