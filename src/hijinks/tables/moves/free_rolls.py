"""Rolls that no rule asked for, in the open or in secret."""

from collections.abc import Iterator
from typing import Annotated

from pydantic import Field

from hijinks.dice import read_faces
from hijinks.dice.free_roll import FreeRoll
from hijinks.dice.notation import parse_notation
from hijinks.engine import Choice, Line, Named, Pick, View
from hijinks.engine.room import SecretRoll as Unrevealed
from hijinks.tables.table_play import TableMove, TablePlay

MOST_UNREVEALED = 20


class Roll(TableMove):
    """Roll any dice, like 2d6+3. Other words are kept as a label.

    Write a pool as d8 2d6, keep the highest or lowest with 4d6kh3 or 2d20kl1, let dice ace with d6!, count those that
    reach a number with 5d6>=5, and make a Wild Card's trait roll with s8-2 or an Extra's with e6. To use real dice,
    give their faces too.
    """

    label = "Roll any dice"
    topic = "Dice"

    notation: str = Field(title="Dice", description="Like 2d6+3, 4d6kh3, d6!, 5d6>=5 or s8-2, then any label")
    faces: Annotated[str, Named()] = Field("", description="What your real dice show, if you rolled them yourself")

    def at_table(self, play: TablePlay) -> None:
        roll = self._made(play, secret=False)
        play.tell(f"{play.seat.name} rolls {roll}.", tone=roll.tone, dice=roll.dice)

    def _made(self, play: TablePlay, *, secret: bool) -> FreeRoll:
        notation = parse_notation(self.notation)
        dice = read_faces(self.faces, notation.dice) if self.faces else play.throw(notation.dice)
        return notation.score(play.witness(dice, secret=secret))


class SecretRoll(Roll):
    """Roll any dice where only you and the GM can see them.

    It takes the same dice as an open roll. You can reveal any of your last 20 secret rolls later.
    """

    label = "Roll in secret"

    def at_table(self, play: TablePlay) -> None:
        roll, seat = self._made(play, secret=True), play.seat
        text, audience = f"{seat.name} secretly rolls {roll}.", sorted({seat.id, play.state.gm})
        play.lines.append(Line(text=text, tone=roll.tone, dice=roll.dice, audience=audience))
        room = play.draft_room()
        # Every seat's view shares the room, so the words and the result stay in the log.
        room.secret_rolls.append(Unrevealed(entry=play.entry, seat=seat.id, label=str(roll.notation)))
        for oldest in _own(play)[MOST_UNREVEALED:]:
            room.secret_rolls.remove(oldest)


def _own(view: View) -> list[Unrevealed]:
    """Newest first."""
    return [roll for roll in reversed(view.room.secret_rolls) if roll.seat == view.seat.id]


def _unrevealed(view: View) -> Iterator[Choice]:
    for age, roll in enumerate(_own(view)):
        yield Choice(f"n{roll.entry}", roll.label, f"{age} before the newest" if age else "the newest")


class RevealRoll(TableMove):
    """Show everyone a roll that you made in secret."""

    label = "Reveal a secret roll"
    topic = "Dice"

    roll: Annotated[str, Pick(_unrevealed)] = Field("", description="The newest, unless you pick another")

    @classmethod
    def why_not(cls, view: View) -> str | None:
        return None if _own(view) else "You have no secret roll to reveal. Make one with “secret-roll”."

    def at_table(self, play: TablePlay) -> None:
        chosen = next(roll for roll in _own(play) if self.roll in ("", f"n{roll.entry}"))
        play.draft_room().secret_rolls.remove(chosen)
        entry = play.read_entry(chosen.entry)
        assert entry
        for line in entry.lines:
            play.tell(f"Revealed: {line.text}", tone=line.tone, dice=line.dice)
