"""Pages made for printing: sheets, blank or filled, and each game's rules on one page."""

from fastapi import APIRouter, Response

from hijinks.tables.catalogue import load_game
from hijinks.web.auth import Seated
from hijinks.web.drawing.templates import page
from hijinks.web.pages.table import seat_page

router = APIRouter()


@router.get("/games/{name}/sheet")
async def blank_sheet(name: str) -> Response:
    return page("pages/paper_sheet.html", load_game(name), character=None, sheet=None)


@router.get("/games/{name}/rules")
async def rules_on_a_page(name: str) -> Response:
    return page("pages/paper_rules.html", load_game(name))


@router.get("/t/{id}/{seat}/characters/{character_id}/sheet")
async def filled_sheet(character_id: str, visitor: Seated) -> Response:
    character = visitor.character(character_id)
    return seat_page("pages/paper_sheet.html", visitor, character=character, sheet=character.sheet)
