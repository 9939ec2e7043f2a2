"""A move in progress: the whole state to change, and the means to ask, roll and narrate."""

from collections import Counter
from collections.abc import Sequence
from enum import StrEnum
from typing import Any

from hijinks.dice import DiceSource, Die, RolledDie, describe, throw
from hijinks.engine.log import Kind, Line, Tone
from hijinks.engine.model import Id
from hijinks.engine.question import Question, Roll
from hijinks.engine.state import Character
from hijinks.engine.view import StateT, View


class Measure(StrEnum):
    """What a rehearsal counts."""

    EARNED = "points earned"
    SPENT = "points spent"
    DEATH = "deaths"
    SETBACK = "setbacks"


class Play(View[StateT]):
    """Unlike a view, it holds the secrets. It works on a draft, so a `Refusal` raised midway changes nothing."""

    def __init__(self, view: View[Any], state: StateT, entry: int, now: float, dice: DiceSource) -> None:
        super().__init__(view.game, view.room, state, view.seat, view.undoable)
        self.entry = entry
        self.now = now
        self.lines: list[Line] = []
        self.counts: Counter[Measure] = Counter()
        self.rolled = False
        self.open_dice: list[RolledDie] = []
        self._dice = dice
        self._ids_made = 0

    def new_id(self) -> Id:
        """Made from the entry's number, so that no id is used again after an undo."""
        self._ids_made += 1
        return f"n{self.entry}" if self._ids_made == 1 else f"n{self.entry}x{self._ids_made}"

    def ask(self, question: Question) -> None:
        """Open a question. A `Roll` lands once the rule that asked has returned."""
        assert question.tag, f"{type(question).__name__} needs a tag"
        question.id = self.new_id()
        self.state.questions.append(question)
        if isinstance(question, Roll) and not self._needs_nobody(question):
            sizes = describe(die.sides for die in question.dice)
            self.detail(f"{self.addressee(question).name} picks up {sizes}.", secret=question.hidden)

    def draw(self, count: int) -> int:
        """A number below `count`, for chance that is not dice in anyone's hand: a card, a row of a list."""
        self.rolled = True
        return self._dice.face(count) - 1

    def tell(
        self,
        text: str,
        *,
        kind: Kind = "story",
        tone: Tone = "plain",
        dice: Sequence[RolledDie] = (),
        secret: bool = False,
    ) -> None:
        """Add a line to the log. A secret one is for whoever is the GM now."""
        audience = [self.state.gm] if secret else None
        self.lines.append(Line(text=text, kind=kind, tone=tone, dice=list(dice), audience=audience))

    def open_act(self, title: str, text: str = "") -> None:
        self.tell(title, kind="act")
        if text:
            self.tell(text)

    def detail(self, text: str, *, dice: Sequence[RolledDie] = (), secret: bool = False) -> None:
        """Log bookkeeping, which the recap leaves out."""
        self.tell(text, kind="detail", dice=dice, secret=secret)

    def ruling(self, text: str, reason: str = "", *, secret: bool = False) -> None:
        """Log that a person overruled the table."""
        self.tell(f"{text} ({reason})." if reason else f"{text}.", kind="ruling", secret=secret)

    def count(self, measure: Measure, amount: int = 1) -> None:
        self.counts[measure] += amount

    def charge(self, character: Character[Any], cost: int) -> int:
        """What to take from a character who `affords` a cost: nothing, if the GM has waived it."""
        if cost and character.next_cost_waived:
            character.next_cost_waived = False
            self.ruling(f"{character.name} pays nothing: the cost was waived")
            return 0
        self.count(Measure.SPENT, cost)
        return cost

    def land(self, roll: Roll, dice: list[RolledDie] | None = None) -> None:
        """Answer a roll with real dice, or else with the table's."""
        self.state.close(roll)
        roll.landed(self, self.witness(dice or self.throw(roll.dice), secret=roll.hidden))

    def throw(self, dice: Sequence[Die]) -> list[RolledDie]:
        """The table's own dice. Rules do not call this: they `ask` for a `Roll`, so that real dice work."""
        return throw(dice, self._dice)

    def witness(self, dice: list[RolledDie], *, secret: bool) -> list[RolledDie]:
        """Note that dice were rolled. Only those that everyone saw go into the tally of faces."""
        self.rolled = True
        if not secret:
            self.open_dice += dice
        return dice

    def settle(self) -> None:
        """Answer every question that needs no person."""
        while question := next(filter(self._needs_nobody, self.state.questions), None):
            if isinstance(question, Roll):
                self.land(question)
            else:
                self.state.close(question)
                self.detail(f"{self.addressee(question).name} is away, and is skipped.", secret=question.hidden)
                question.skipped(self)

    def _needs_nobody(self, question: Question) -> bool:
        seat = self.addressee(question)
        if isinstance(question, Roll):
            return seat.away or not seat.real_dice or not question.dice
        return question.skippable and seat.away


def made_together(one: Id, other: Id) -> bool:
    """Whether one move made both of these ids."""
    return one.partition("x")[0] == other.partition("x")[0]
