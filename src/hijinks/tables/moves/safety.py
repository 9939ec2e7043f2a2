"""Keeping the table one that everyone can sit at."""

from collections.abc import Iterator
from typing import Annotated

from pydantic import Field

from hijinks.engine import Choice, Line, Pick, View, Who
from hijinks.engine.words import fold
from hijinks.errors import NotFound, Refusal
from hijinks.tables.moves.undo import EntryNumber
from hijinks.tables.table_play import TableMove, TablePlay

MOST_TOPICS = 100
LONGEST_TOPIC = 100
ERASED = "(Erased.)"


class SafetyMove(TableMove):
    topic = "Safety"


class Pause(SafetyMove):
    """Stop the game, without being named and without giving a reason.

    Nobody can find out who paused, not even the GM. Talk goes on, and the game waits until someone resumes it.
    """

    label = "Pause the table"
    anonymous = True

    @classmethod
    def why_not(cls, view: View) -> str | None:
        return "The table is paused already." if view.room.paused else None

    def at_table(self, play: TablePlay) -> None:
        play.draft_room().paused = True
        play.detail("Someone has paused the table.")


class Resume(SafetyMove):
    """Go on with the game once everyone is ready. This names nobody either."""

    label = "Resume play"
    anonymous = True

    @classmethod
    def why_not(cls, view: View) -> str | None:
        return None if view.room.paused else "The table is not paused."

    def at_table(self, play: TablePlay) -> None:
        play.draft_room().paused = False
        play.detail("Play resumes.")
        # A seat may have gone away, or put down its real dice, during the pause.
        play.draft_state()
        play.settle()


class Avoid(SafetyMove):
    """Add a topic to the list of those that the story leaves out. Nobody can find out who added it."""

    label = "Leave a topic out"
    anonymous = True

    subject: str = Field(max_length=LONGEST_TOPIC, title="Topic")

    @classmethod
    def why_not(cls, view: View) -> str | None:
        full = len(view.room.topics_to_avoid) >= MOST_TOPICS
        return f"The list holds {MOST_TOPICS} topics. Allow one again first." if full else None

    def at_table(self, play: TablePlay) -> None:
        if fold(self.subject) in map(fold, play.room.topics_to_avoid):
            raise Refusal(f"“{self.subject}” is on the list already.")
        play.draft_room().topics_to_avoid.append(self.subject)
        play.detail(f"Someone asks to leave “{self.subject}” out of the story.")


def _avoided(view: View) -> Iterator[Choice]:
    return (Choice(subject, subject) for subject in view.room.topics_to_avoid)


class Allow(SafetyMove):
    """Take a topic off the list of those left out. Ask the group first: the log says who did it."""

    label = "Allow a topic again"

    subject: Annotated[str, Pick(_avoided)] = Field(title="Topic")

    def at_table(self, play: TablePlay) -> None:
        play.draft_room().topics_to_avoid.remove(self.subject)
        play.detail(f"{play.seat.name} takes “{self.subject}” off the list of topics to leave out.")


class Erase(SafetyMove):
    """Erase a message from every log, search, recap and export. This cannot be undone.

    A game move's lines can be erased too, but what the move put on the table stays there. So does whatever a Discord
    channel was told.
    """

    label = "Erase a message"
    who = Who.GM_OR_OWNER

    entry: EntryNumber = Field(description="Its number in the log")

    def at_table(self, play: TablePlay) -> None:
        target = play.read_entry(self.entry)
        # One answer for an entry that is missing and one that is someone else's, so that notes cannot be found.
        if not (target and (seen := target.seen_by(play.seat.id))):
            raise NotFound(f"There is no entry {self.entry} in your log.")
        if target.verb in ("notice", self.verb):
            raise Refusal("That is the table's own record, and stays in the log.")
        if seen.lines[0].text == ERASED:
            raise Refusal("That has been erased already.")
        audiences = [line.audience for line in seen.lines]
        readers = None if None in audiences else sorted({seat for each in audiences for seat in each or ()})
        unseen = [line for line in target.lines if not line.is_for(play.seat.id)]
        play.amended = target.model_copy(
            update={"lines": [Line(text=ERASED, kind="detail", audience=readers), *unseen]}
        )
        if any(roll.entry == target.seq for roll in play.room.secret_rolls):
            play.draft_room().secret_rolls = [roll for roll in play.room.secret_rolls if roll.entry != target.seq]
        play.lines.append(Line(text=f"{play.seat.name} erases a message.", kind="detail", audience=readers))
