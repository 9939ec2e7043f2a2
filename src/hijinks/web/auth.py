"""Who is asking. Programs send a token as a bearer; a browser keeps it in a cookie that only its seat's pages get."""

from dataclasses import dataclass
from typing import Annotated, Any

from fastapi import Depends, Path, Response
from starlette.requests import HTTPConnection

from hijinks.engine import Character, Id, View
from hijinks.errors import Forbidden, NotFound
from hijinks.tables.table import Table
from hijinks.web.server import Server, ThisServer
from hijinks.web.settings import is_loopback

SEAT_COOKIE = "hijinks-seat"
HOST_COOKIE = "hijinks-host"
_COOKIE_SECONDS = 400 * 24 * 3600
_PROXY_HEADERS = ("forwarded", "x-forwarded-for", "x-real-ip", "via")

TABLE_ID = "[0-9a-zA-Z_-]{1,64}"
TableId = Annotated[str, Path(alias="id", pattern=f"^{TABLE_ID}$")]


class Unknown(Forbidden):
    """No token was given, or it opens nothing here."""


@dataclass(frozen=True)
class Visitor:
    """Someone who holds a seat."""

    server: Server
    table: Table
    seat: Id
    token: str

    @property
    def view(self) -> View[Any]:
        return self.table.position.view(self.seat)

    @property
    def home(self) -> str:
        """The seat's own page. Its other pages lie below it."""
        return f"/t/{self.table.id}/{self.seat}/"

    def character(self, id: Id) -> Character[Any]:
        if id not in (characters := self.view.state.characters):
            raise NotFound("That character is not at this table.")
        character: Character[Any] = characters[id]
        return character

    def must_be_owner(self, what: str) -> None:
        if not self.view.is_owner:
            raise Forbidden(f"Only the table's owner can {what}.")

    def must_run_table(self, what: str) -> None:
        if not (self.view.is_owner or self.view.is_gm):
            raise Forbidden(f"Ask the {self.table.game.gm_title} for {what}.")

    def must_be_gm(self, what: str) -> None:
        if not self.view.is_gm:
            raise Forbidden(f"Only the {self.table.game.gm_title} can {what}.")


async def admit(server: Server, table_id: Id, token: str) -> Visitor:
    seat = await server.hall.call(lambda: server.hall.access.seat_of(table_id, token)) if token else None
    table = await server.hall.open(table_id) if seat else None
    if not (seat and table):
        raise Unknown("That does not open a seat at this table. Ask whoever runs it for an invite or your seat's link.")
    if seat not in table.position.room.seats:
        raise Unknown("The table's owner has removed this seat. To come back, ask for an invite.")
    server.allowances.requests.spend((table_id, seat))
    return Visitor(server, table, seat, token)


def bearer(connection: HTTPConnection) -> str:
    scheme, _, token = connection.headers.get("authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else ""


async def _by_bearer(connection: HTTPConnection, server: ThisServer, table_id: TableId) -> Visitor:
    return await admit(server, table_id, bearer(connection))


async def _by_cookie(connection: HTTPConnection, server: ThisServer, table_id: TableId, seat: str) -> Visitor:
    visitor = await admit(server, table_id, connection.cookies.get(SEAT_COOKIE) or bearer(connection))
    if visitor.seat != seat:
        raise Unknown("That is someone else's seat.")
    return visitor


Caller = Annotated[Visitor, Depends(_by_bearer)]
"""For routes below /api/tables/{id}."""
Seated = Annotated[Visitor, Depends(_by_cookie)]
"""For routes below /t/{id}/{seat}."""


def keep_cookie(connection: HTTPConnection, response: Response, name: str, value: str, path: str) -> None:
    secure = connection.url.is_secure or connection.headers.get("origin", "").startswith("https:")
    response.set_cookie(name, value, _COOKIE_SECONDS, path=path, secure=secure, httponly=True, samesite="lax")


def address_of(connection: HTTPConnection) -> str:
    return connection.client.host if connection.client else ""


async def is_host_key(server: Server, key: str) -> bool:
    return bool(key) and await server.hall.call(lambda: server.hall.access.is_host_key(key))


async def _is_host(connection: HTTPConnection, server: ThisServer) -> bool:
    return await is_host_key(server, bearer(connection) or connection.cookies.get(HOST_COOKIE, ""))


IsHost = Annotated[bool, Depends(_is_host)]


async def must_be_host(is_host: IsHost) -> None:
    # Being local is not enough: a proxy or a tunnel looks local too.
    if not is_host:
        raise Unknown("That needs the host link, which the server prints when it starts.")


def is_local(connection: HTTPConnection, server: Server) -> bool:
    here = is_loopback(address_of(connection)) or address_of(connection) == (connection.scope["server"] or [None])[0]
    return here and not server.settings.proxied and not any(header in connection.headers for header in _PROXY_HEADERS)


async def may_create_table(connection: HTTPConnection, server: ThisServer, is_host: IsHost) -> None:
    if is_host:
        return
    if is_local(connection, server):
        server.allowances.local_tables.spend("local")
    elif server.settings.community:
        server.allowances.visitors_tables.spend(address_of(connection))
    else:
        raise Forbidden("Tables are made with the host link, which the server prints. To play, ask for an invite.")


async def invited_to(connection: HTTPConnection, server: Server, invite: str, expected: Id | None = None) -> Id:
    """The table that an invite opens. Wrong guesses are rationed."""
    guesser = address_of(connection)
    server.allowances.guesses.check(guesser)
    table_id = await server.hall.call(lambda: server.hall.access.table_of(invite))
    if table_id is None or expected not in (None, table_id):
        server.allowances.guesses.spend(guesser)
        raise Forbidden("That invite opens no table here. Check it, or ask for a new one.")
    return table_id
