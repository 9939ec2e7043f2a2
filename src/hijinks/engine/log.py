"""Narration: what a move says happened, and who may read it."""

from typing import Literal

from pydantic import Field

from hijinks.dice import RolledDie
from hijinks.engine.model import Id, Model

# The recap keeps acts, scenes, story and rulings; detail is the bookkeeping between them.
Kind = Literal["act", "scene", "story", "detail", "ruling", "chat", "whisper", "note"]
Tone = Literal["plain", "good", "bad"]


class Line(Model):
    """One sentence of the log. With no `audience`, everyone reads it."""

    text: str
    kind: Kind = "story"
    tone: Tone = "plain"
    dice: list[RolledDie] = Field(default_factory=list)
    audience: list[Id] | None = None

    def __str__(self) -> str:
        if not self.dice:
            return self.text
        return f"{self.text} [{', '.join(map(str, self.dice))}]{' (real dice)' if self.real_dice else ''}"

    @property
    def real_dice(self) -> bool:
        return any(die.real for die in self.dice)

    def is_for(self, seat: Id) -> bool:
        return self.audience is None or seat in self.audience

    def kept_for(self, seat: Id) -> Line:
        """No longer public."""
        return self.model_copy(update={"audience": [seat]}) if self.audience is None else self
