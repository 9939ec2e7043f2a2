"""The character builder. The server checks each change, so the page holds no rules."""

import json
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Response
from pydantic import AfterValidator, BaseModel, Field

from hijinks.engine import Character, Command, Sheet
from hijinks.tables.entry import Change
from hijinks.tables.table import Table
from hijinks.text import printable
from hijinks.web.auth import Seated, Visitor
from hijinks.web.drawing.draft import Draft, merged
from hijinks.web.pages.table import seat_page
from hijinks.web.schemas import Key

router = APIRouter(prefix="/t/{id}/{seat}/builder")


def _showable(values: dict[str, Any]) -> Any:
    """They are drawn back into the form, where half of an emoji could not be sent."""
    return json.loads(printable(_text(values)))


Values = Annotated[dict[str, Any], Field(max_length=1_000), AfterValidator(_showable)]


class Filled(BaseModel):
    draft: Values = {}
    fields: Values = {}
    presets: Values = {}
    original: Values = {}
    key: Key | None = None


async def _edited(visitor: Seated, character: str = "") -> Character[Any] | None:
    return visitor.character(character) if character else None


Edited = Annotated[Character[Any] | None, Depends(_edited)]


@router.get("")
async def builder(visitor: Seated, edited: Edited) -> Response:
    draft = _draft(visitor, edited, Filled(draft=_as_data(edited.sheet) if edited else {}))
    return seat_page("pages/builder.html", visitor, character=edited, draft=draft)


@router.post("/check")
async def check(body: Filled, visitor: Seated, edited: Edited) -> Response:
    return seat_page("pages/builder_form.html", visitor, character=edited, draft=_draft(visitor, edited, body))


@router.post("", status_code=204)
async def save(body: Filled, visitor: Seated, edited: Edited) -> None:
    sheet = _as_data(_draft(visitor, edited, body).checked.accepted())

    def prepare(table: Table) -> Change | int:
        if edited is None:
            return table.prepare(visitor.seat, Command("add-character", {"new": True, "sheet": _text(sheet)}), body.key)
        # An advance bought while the sheet was being edited is kept.
        both = merged(body.original, sheet, _as_data(visitor.character(edited.id).sheet))
        return table.prepare(visitor.seat, Command("edit-character", {"character": edited.id, "sheet": _text(both)}))

    await visitor.server.hall.commit(visitor.table.id, prepare)


def _draft(visitor: Visitor, edited: Character[Any] | None, body: Filled) -> Draft:
    draft = Draft(visitor.table.game, visitor.view.state.rules, body.draft, new=edited is None)
    draft.fill(body.fields)
    draft.fill(body.presets)
    return draft


def _as_data(sheet: Sheet) -> dict[str, Any]:
    return sheet.model_dump(mode="json", exclude_none=True)


def _text(data: dict[str, Any]) -> str:
    return json.dumps(data, ensure_ascii=False)
