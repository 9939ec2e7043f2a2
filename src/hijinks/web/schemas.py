"""The bodies of the HTTP API."""

from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field

from hijinks.dice import Odds, RolledDie
from hijinks.engine import Forecast
from hijinks.engine.log import Kind, Tone
from hijinks.tables.entry import SeenEntry

Text = Annotated[str, Field(max_length=1_000)]
Key = Annotated[str, Field(pattern=r"^[^\x00]*$", max_length=200)]


class _Request(BaseModel):
    # A misspelt `key`, if passed over, would let a move be played twice.
    model_config = ConfigDict(extra="forbid")


class Problem(BaseModel):
    detail: str = Field(description="A sentence that names the cause")


class NewTable(_Request):
    game: Text = Field(examples=["leverage"])
    name: Text = Field(default="", description="The example's or the game's title, if left out")
    owner: Text = Field(default="", description="The name on the owner's seat")
    example: bool = Field(default=False, description="Lay out the game's example adventure")
    rules: dict[Text, Text | int | bool] = Field(default={}, description="House rules, by name", max_length=100)


class MadeTable(BaseModel):
    id: str
    token: str = Field(description="The owner's")
    invite: str = Field(description="The code that players join with")


class ListedTable(BaseModel):
    id: str
    name: str
    game: str


class InvitedTable(BaseModel):
    id: str
    name: str


class NewSeat(_Request):
    invite: Text
    name: Text


class Token(BaseModel):
    token: Text


class Asked(_Request):
    command: str = Field(description="A line of the command language", examples=["say Hello"])


class Unfinished(Asked):
    parameter: Text = Field(examples=["traits"])


class Played(Asked):
    key: Key | None = Field(default=None, description="Sent again, it gets the first reply and plays nothing")


class Saved(BaseModel):
    seq: int


class LogLine(BaseModel):
    text: str
    kind: Kind
    tone: Tone
    dice: list[RolledDie]


class LogEntry(BaseModel):
    seq: int
    text: str
    at: float
    lines: list[LogLine]
    undone: bool
    amends: int | None = Field(description="An earlier entry that this one undid or erased")

    @classmethod
    def of(cls, entry: SeenEntry) -> LogEntry:
        return cls.model_validate(entry, from_attributes=True)


class LogPage(BaseModel):
    entries: list[LogEntry]


class ExactChance(BaseModel):
    label: str
    value: float
    exact: str = Field(examples=["17/32"], description="Empty if it runs to thousands of digits")


class Outlook(BaseModel):
    """Empty when the move has no odds, or the table has switched them off for players."""

    chances: list[ExactChance] = []
    note: str = ""
    suggestion: str | None = Field(default=None, description="A command to play")

    @classmethod
    def of(cls, forecast: Forecast | None) -> Outlook:
        if forecast is None:
            return cls()
        exact = Odds(dict(forecast.chances)).written()
        chances = [
            ExactChance(label=label, value=float(p), exact=exact.get(label, "")) for label, p in forecast.chances
        ]
        return cls(chances=chances, note=forecast.note, suggestion=str(forecast.suggestion or "") or None)
