"""What the routes of one running server share."""

from asyncio import Lock, to_thread
from dataclasses import dataclass, field
from typing import Annotated

from fastapi import Depends
from starlette.requests import HTTPConnection

from hijinks.engine import Command, Forecast, Id
from hijinks.tables.catalogue import load_game
from hijinks.tables.entry import Snapshot
from hijinks.tables.hall import Hall
from hijinks.tables.position import Position, gate_of
from hijinks.tables.table import Table
from hijinks.web.limits import Allowances
from hijinks.web.live.audience import Audiences
from hijinks.web.settings import Settings, host_name, is_loopback
from hijinks.web.workers import Workers


@dataclass
class Server:
    hall: Hall
    settings: Settings
    audiences: Audiences
    workers: Workers = field(default_factory=Workers)
    allowances: Allowances = field(default_factory=Allowances)
    importing: Lock = field(default_factory=Lock)
    """Imports take turns, since each slows every table a little."""

    def address_for(self, connection: HTTPConnection) -> str:
        """The address to put in links for other people. Localhost would lead their phones nowhere."""
        host = connection.headers.get("host", "")
        if is_loopback(host_name(host)) or self.settings.address.endswith(f"://{host}"):
            return self.settings.address
        return f"{'https' if connection.url.is_secure else 'http'}://{host}"

    async def forecast(self, table: Table, seat: Id, line: str | Command) -> Forecast | None:
        """The odds of a move, worked out off the event loop. Advice can take a second, so it goes to a worker."""
        command = table.gate.parse(line)
        if table.gate.find(command.verb).is_query():
            return await self.workers.run(_forecast_at, table.position.snapshot(), seat, command)
        return await to_thread(table.gate.forecast, table.position.view(seat), command)


def _forecast_at(snapshot: Snapshot, seat: Id, command: Command) -> Forecast | None:
    game = load_game(snapshot.game)
    return gate_of(game).forecast(Position.of(game, snapshot).view(seat), command)


async def _server(connection: HTTPConnection) -> Server:
    server: Server = connection.app.state.server
    return server


ThisServer = Annotated[Server, Depends(_server)]
