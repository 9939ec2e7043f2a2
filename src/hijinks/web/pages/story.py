"""The story so far, the searchable log, and the tally of faces."""

from typing import Annotated

from fastapi import APIRouter, Query, Response

from hijinks.engine.documents import file_name
from hijinks.tables import recap, search, tally
from hijinks.web.api import Seq
from hijinks.web.auth import Seated
from hijinks.web.pages.files import download, recap_text
from hijinks.web.pages.table import seat_page

router = APIRouter(prefix="/t/{id}/{seat}")


@router.get("/recap")
async def recap_page(visitor: Seated, gm: bool = False, before: Seq = 0) -> Response:
    reader = recap.reader(visitor.table, visitor.seat, gm=gm)
    chapter = await visitor.server.hall.call(lambda: recap.latest(visitor.table, reader, before))
    return seat_page("pages/recap.html", visitor, chapter=chapter, gm=gm)


@router.get("/recap.md")
async def recap_file(visitor: Seated, gm: bool = False) -> Response:
    return download(await recap_text(visitor, gm), file_name(visitor.view.room.name, ".md"))


@router.get("/log")
async def log_page(visitor: Seated, words: Annotated[str, Query(max_length=200)] = "", before: Seq = 0) -> Response:
    found = await visitor.server.hall.call(lambda: search.search(visitor.table, visitor.seat, words, before))
    return seat_page("pages/log.html", visitor, found=found, words=words)


@router.get("/tally")
async def tally_page(visitor: Seated) -> Response:
    return seat_page("pages/tally.html", visitor, dice=tally.tally(visitor.table.position))
