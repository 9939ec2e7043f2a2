"""The Hijinks side: `hijinks serve` on SQLite, with the sockets that browsers open, and so with rendered panels."""

import json
import sys
from itertools import count, cycle
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from time import perf_counter

from websockets.asyncio.client import ClientConnection

from benchmarks.load.driver import CHAT, SEATS, Figures, Party, measure
from benchmarks.load.servers import serving
from hijinks.cli.storage import sqlite_file
from hijinks.engine import Command
from hijinks.rehearsal.bots import bot_of, first_move, in_turn
from hijinks.tables.access import Access
from hijinks.tables.catalogue import example_adventure, load_game
from hijinks.tables.store import Store
from hijinks.tables.table import OWNER, Table

GAMES = ("leverage", "fantasy", "faux-leon", "savage", "riveted")
_MOVES_BEFORE = range(12, 40)


async def run(tables: int, seconds: float, *, chat: bool) -> Figures:
    with TemporaryDirectory(prefix="hijinks-") as folder:
        store = Store(sqlite_file(Path(folder)))
        parties = [_Party(store, game, Random(seed), chat) for seed, game in zip(range(tables), cycle(GAMES))]
        command = [sys.executable, "-m", "hijinks", "serve", "--host", "127.0.0.1", "--port", "0", "--no-browser"]
        with serving([*command, "--data", folder]) as (server, address):
            for party in parties:
                party.address = address
            return await measure(server, parties, seconds)


def next_game_move(table: Table, seats: list[str], rng: Random) -> tuple[str, Command] | None:
    table.catch_up()
    position = table.position
    views = in_turn(position.view(position.standing.gm), seats, position.view, rng)
    move = first_move(bot_of(table.game.name), views, rng)
    return move and (move[0].seat.id, move[1])


class _Party(Party):
    """A game's example adventure, joined part of the way through. Its bots read the table from the database."""

    address: str

    def __init__(self, store: Store, game: str, rng: Random, chat: bool) -> None:
        super().__init__()
        self._rng, self._chat = rng, chat
        self._table = table = Table.create(store, load_game(game), "Load")
        table.play(OWNER, Command("load-adventure", {"adventure": example_adventure(game)}))
        self._seats = [OWNER, *(table.join(f"Player {number}") for number in range(1, SEATS))]
        self._tokens = [Access(store).issue_token(table.id, seat) for seat in self._seats]
        for _ in range(rng.choice(_MOVES_BEFORE)):
            table.play(*self._game_move())
        self._keys = count()
        self._replies_due = self._chats_due = 0

    def _game_move(self) -> tuple[str, Command]:
        """Once the adventure is over, its last move is undone and made again."""
        return next_game_move(self._table, self._seats, self._rng) or (OWNER, Command("undo", {}))

    async def sit_down(self) -> None:
        for seat, token in zip(self._seats, self._tokens, strict=True):
            url = f"{self.address}/t/{self._table.id}/{seat}/socket"
            socket = await self.dial(url, {"authorization": f"Bearer {token}"})
            while not str(await socket.recv()).startswith('{"history"'):
                pass
            self.listen(socket)

    def next_move(self) -> tuple[int, str]:
        key = next(self._keys)
        self._replies_due += 1
        if self._chat:
            self._chats_due += SEATS
            return key % SEATS, json.dumps({"key": str(key), "verb": "say", "args": {"text": f"{CHAT} {key}"}})
        seat, command = self._game_move()
        return self._seats.index(seat), json.dumps({"key": str(key), "verb": command.verb, "args": command.args})

    async def hear(self, socket: ClientConnection, message: str) -> None:
        self.heard_at = perf_counter()
        self._chats_due -= CHAT in message
        if message.startswith('{"reply"'):
            if error := json.loads(message).get("error"):
                raise RuntimeError(error)
            self._replies_due -= 1

    def is_waiting(self) -> bool:
        return bool(self._replies_due or self._chats_due)
