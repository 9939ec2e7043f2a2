"""Characters, adventures and whole tables as files, and deleting a table."""

from asyncio import CancelledError, to_thread
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import chain
from tempfile import TemporaryFile
from typing import IO, Any, Literal
from urllib.parse import quote

from fastapi import APIRouter, Depends, Request, Response
from fastapi.responses import PlainTextResponse, StreamingResponse
from pydantic import BaseModel

from hijinks.engine import Id, Model, documents
from hijinks.errors import StorageError
from hijinks.tables import recap, transfer
from hijinks.tables.catalogue import load_game
from hijinks.tables.table import OWNER
from hijinks.web import auth, schemas
from hijinks.web.api import NEEDS_TOKEN
from hijinks.web.auth import Caller, IsHost, Seated, TableId, Visitor
from hijinks.web.drawing.templates import page
from hijinks.web.pages.table import seat_page
from hijinks.web.server import Server, ThisServer

router = APIRouter()
api = APIRouter(prefix="/api", responses={"4XX": {"model": schemas.Problem}})

Format = Literal["yaml", "json"]
_CHUNK = 1 << 16


def _saved_as(name: str) -> dict[str, str]:
    return {"content-disposition": f"attachment; filename*=UTF-8''{quote(name)}"}


def download(text: str, name: str) -> Response:
    return PlainTextResponse(text, headers=_saved_as(name))


def _document(visitor: Visitor, document: Model, title: str, format: Format) -> Response:
    write = documents.to_yaml if format == "yaml" else documents.to_json
    return download(write(document, visitor.table.game), documents.file_name(title, f".{format}"))


@router.get("/t/{id}/{seat}/files")
async def files_page(visitor: Seated) -> Response:
    return seat_page("pages/files.html", visitor)


@router.get("/t/{id}/{seat}/characters/{character_id}/file.{format}")
async def character_file(character_id: Id, format: Format, visitor: Seated) -> Response:
    sheet = visitor.character(character_id).sheet
    return _document(visitor, sheet, sheet.name, format)


@router.get("/t/{id}/{seat}/adventure.{format}")
async def adventure_file(format: Format, visitor: Seated) -> Response:
    visitor.must_be_gm("save the adventure")
    adventure = documents.adventure_on(visitor.view.state)
    return await to_thread(_document, visitor, adventure, adventure.title, format)


@api.get("/games/{name}/schemas/{kind}")
async def published_schema(name: str, kind: Literal["character", "adventure"]) -> dict[str, Any]:
    """The JSON Schema of a game's files."""
    return documents.schema(load_game(name), adventure=kind == "adventure")


async def recap_text(visitor: Visitor, gm: bool) -> str:
    reader = recap.reader(visitor.table, visitor.seat, gm=gm)
    return await visitor.server.hall.call(lambda: "".join(recap.markdown(visitor.table, reader)))


@api.get("/tables/{id}/recap", dependencies=NEEDS_TOKEN, response_model=None)
async def read_recap(caller: Caller, gm: bool = False) -> PlainTextResponse:
    """The story so far, as Markdown."""
    return PlainTextResponse(await recap_text(caller, gm))


@contextmanager
def _scratch_file() -> Iterator[IO[bytes]]:
    try:
        with TemporaryFile() as file:
            yield file
    except OSError as error:
        raise StorageError(f"The server cannot use its folder for temporary files: {error.strerror}.") from error


@api.post("/tables/{id}/export", dependencies=NEEDS_TOKEN)
async def export(caller: Caller) -> Response:
    """The whole table as one file, secrets and all. It is for the owner, and the table is told."""
    hall, table = caller.server.hall, caller.table
    await hall.commit(table.id, lambda table: transfer.announce_export(table, caller.seat))

    def chunks() -> Iterator[bytes]:
        with _scratch_file() as file:
            transfer.export_table(hall.store, table.id, file)
            file.seek(0)
            yield from iter(lambda: file.read(_CHUNK), b"")

    # The file is written before the reply begins, so that a failure can still be explained.
    first = await to_thread(next, rest := chunks(), b"")
    name = documents.file_name(table.position.room.name, transfer.SUFFIX)
    return StreamingResponse(chain([first], rest), media_type="application/octet-stream", headers=_saved_as(name))


@router.post("/t/{id}/{seat}/export")
async def export_from_page(visitor: Seated) -> Response:
    return await export(visitor)


class ImportedSeat(BaseModel):
    name: str
    token: str
    link: str


class ImportedTable(schemas.MadeTable):
    seats: list[ImportedSeat]


@router.get("/import")
async def import_page() -> Response:
    return page("pages/import.html")


@api.post("/imports", status_code=201, dependencies=[Depends(auth.may_create_table)])
async def import_table(request: Request, server: ThisServer) -> ImportedTable:
    """Make a table from an exported file, sent as the body. Every seat gets a new link."""
    try:
        with _scratch_file() as file:
            async for chunk in request.stream():
                file.write(chunk)
            file.seek(0)
            async with server.importing:
                table = await to_thread(transfer.import_table, server.hall.store, file)
    except CancelledError:
        raise StorageError("The server is stopping. Import the table again once it is back.") from None
    address = server.address_for(request)
    seats = [ImportedSeat(name=seat.name, token=seat.token, link=table.link(address, seat)) for seat in table.seats]
    return ImportedTable(id=table.id, token=seats[0].token, invite=table.invite, seats=seats)


@api.post("/tables/{id}/deletion", status_code=204, dependencies=NEEDS_TOKEN)
async def delete(caller: Caller) -> None:
    """Put the table out of everyone's reach. It is for the owner, and can be undone."""
    caller.must_be_owner("delete the table")
    await caller.server.hall.call(lambda: caller.server.hall.store.delete(caller.table.id))


@router.post("/t/{id}/{seat}/deletion")
async def delete_from_page(visitor: Seated) -> Response:
    response = seat_page("pages/deleted.html", visitor)
    await delete(visitor)
    return response


async def _undelete(server: Server, table_id: Id, token: str, is_host: bool) -> None:
    if not is_host and await server.hall.call(lambda: server.hall.access.seat_of(table_id, token)) != OWNER:
        raise auth.Unknown("Only the table's owner, or the host, can bring it back.")
    await server.hall.call(lambda: server.hall.store.undelete(table_id))


@api.post("/tables/{id}/restoration", status_code=204, dependencies=NEEDS_TOKEN)
async def undelete(table_id: TableId, request: Request, server: ThisServer, is_host: IsHost) -> None:
    """Bring back a deleted table. Needs its owner's token or the host key."""
    await _undelete(server, table_id, auth.bearer(request), is_host)


@router.post("/t/{id}/{seat}/restoration")
async def undelete_from_page(table_id: TableId, request: Request, server: ThisServer) -> Response:
    await _undelete(server, table_id, request.cookies.get(auth.SEAT_COOKIE, ""), is_host=False)
    return Response(status_code=303, headers={"location": "./"})
