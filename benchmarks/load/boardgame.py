"""The boardgame.io side. Its players speak Socket.IO by hand, so that one client library drives both servers."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

from websockets.asyncio.client import ClientConnection

from benchmarks.load.driver import CHAT, SEATS, STATE_BYTES, Figures, Party, measure
from benchmarks.load.servers import serving

VERSION = "0.50.2"
# Its file storage is made for version 3. Version 4 holds writes back for a second.
_PACKAGES = [f"boardgame.io@{VERSION}", "node-persist@3.1.3"]
_EVENT = "42/load,"


def install(folder: Path) -> None:
    if not (npm := shutil.which("npm")):
        sys.exit("boardgame.io needs Node.js and npm. Install them, or leave it out with --alone.")
    flags = ["--no-package-lock", "--no-audit", "--no-fund", "--ignore-scripts", "--loglevel=error"]
    subprocess.run([npm, "install", "--prefix", folder, *flags, *_PACKAGES], check=True, stdout=subprocess.DEVNULL)


async def run(installed: Path, tables: int, seconds: float, *, files: bool, tuned: bool) -> Figures:
    """`tuned` gives up undo and sends only changes. Otherwise it has its default settings."""
    with TemporaryDirectory(prefix="boardgame-") as folder:
        command = ["node", str(Path(__file__).with_suffix(".cjs")), str(STATE_BYTES), folder * files, "tuned" * tuned]
        env = os.environ | {"NODE_PATH": str(installed / "node_modules"), "NODE_ENV": "production"}
        with serving(command, env) as (server, address):
            return await measure(server, [_Match(address, f"match-{number}") for number in range(tables)], seconds)


class _Match(Party):
    def __init__(self, address: str, id: str) -> None:
        super().__init__()
        self._address, self._id = address, id
        self._moves = self._deliveries = 0

    async def sit_down(self) -> None:
        for seat in range(SEATS):
            socket = await self.dial(f"{self._address}/socket.io/?EIO=4&transport=websocket")
            await socket.recv()
            await socket.send("40/load,")
            await socket.recv()
            await socket.send(_EVENT + json.dumps(["sync", self._id, str(seat), None, SEATS]))
            await socket.recv()
            self.listen(socket)

    def next_move(self) -> tuple[int, str]:
        number, seat = self._moves, self._moves % SEATS
        self._moves += 1
        move = {"type": "MAKE_MOVE", "payload": {"type": "say", "args": [f"{CHAT} {number}"], "playerID": str(seat)}}
        return seat, _EVENT + json.dumps(["update", move, number, self._id, str(seat)])

    async def hear(self, socket: ClientConnection, message: str) -> None:
        if message == "2":
            await socket.send("3")
        else:
            self.heard_at = perf_counter()
            self._deliveries += CHAT in message

    def is_waiting(self) -> bool:
        return self._deliveries < self._moves * SEATS
