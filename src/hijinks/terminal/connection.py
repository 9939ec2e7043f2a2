"""A seat at a table, whether the table is in this process or on a server."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from hijinks.engine import Chance, Id
from hijinks.tables import recap
from hijinks.tables.entry import SeenEntry
from hijinks.tables.summary import ChoiceSummary, Summary, choices_for, summarize
from hijinks.tables.table import Table


class Outlook(NamedTuple):
    """A forecast, with its suggestion as a line to type. It is empty when a move has no odds."""

    chances: Sequence[Chance] = ()
    note: str = ""
    suggestion: str = ""


class Connection(Protocol):
    def summary(self) -> Summary: ...

    def play(self, line: str) -> None: ...

    def odds(self, line: str) -> Outlook: ...

    def choices(self, line: str, parameter: str) -> list[ChoiceSummary]: ...

    def log_after(self, seq: int) -> list[SeenEntry]:
        """The next page, oldest first."""

    def log_before(self, seq: int) -> list[SeenEntry]:
        """The page before, oldest first."""

    def recap(self) -> str: ...


@dataclass
class LocalConnection:
    table: Table
    seat: Id

    def summary(self) -> Summary:
        self.table.catch_up()
        if self.seat not in self.table.position.room.seats:
            self.seat = self.table.position.room.owner
        return summarize(self.table.position, self.seat)

    def play(self, line: str) -> None:
        self.table.play(self.seat, line)

    def odds(self, line: str) -> Outlook:
        forecast = self.table.forecast(self.seat, line)
        return Outlook(forecast.chances, forecast.note, str(forecast.suggestion or "")) if forecast else Outlook()

    def choices(self, line: str, parameter: str) -> list[ChoiceSummary]:
        return choices_for(self.table.position, self.seat, line, parameter)

    def log_after(self, seq: int) -> list[SeenEntry]:
        return self.table.log(self.seat, seq)

    def log_before(self, seq: int) -> list[SeenEntry]:
        return self.table.recent(self.seat, seq)

    def recap(self) -> str:
        is_gm = self.table.position.view(self.seat).is_gm
        return "".join(recap.markdown(self.table, recap.reader(self.table, self.seat, gm=is_gm)))
