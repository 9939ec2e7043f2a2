"""Basic Actions: one side sets the stakes, and the other must beat them (LEV-23, LEV-24)."""

from typing import ClassVar

from hijinks.engine import Measure, Play
from hijinks.engine.play import made_together
from hijinks.games.leverage import scoring
from hijinks.games.leverage.actions import rolling
from hijinks.games.leverage.actions.action import ACTOR, OPPONENT, Action
from hijinks.games.leverage.state import State


class Basic(Action):
    tag: str = "leverage.basic"
    title = "Basic Action"
    kinds: ClassVar[tuple[str, ...]] = ("basic",)

    @property
    def margin(self) -> scoring.Margin:
        return scoring.margin(self.actor.total, self.stakes or 0)

    def begin(self, play: Play[State]) -> None:
        rolling.pass_to(play, self, OPPONENT if self.stakes is None else ACTOR)

    def prompt(self) -> str:
        if self.turn == OPPONENT:
            return f"Set the stakes for {self.actor.name}: {self.goal}."
        return f"{self.actor.name}, beat {'the hidden stakes' if self.secret else self.stakes}: {self.goal}."

    def grade(self, total: int) -> int:
        return total if self.stakes is None or self.secret else total > self.stakes

    def judge(self, play: Play[State]) -> None:
        if self.turn == OPPONENT:
            self.stakes = self.opponent.total
            rolling.pass_to(play, self, ACTOR)
        else:
            self.end(play, self.margin != "failure")

    def end(self, play: Play[State], won: bool) -> None:
        if self.secret and self.stakes is not None and not self._shares_its_stakes(play.state):
            play.tell(f"The stakes were {self.stakes}.", dice=self.opponent.marked_dice())
            rolling.count_ones(play, self.opponent, self.opponent.faces)
            self.secret = False
        super().end(play, won)

    def _shares_its_stakes(self, state: State) -> bool:
        """With someone in the same call who has yet to roll against them."""
        others = (each for each in state.actions.values() if each is not self and made_together(each.id, self.id))
        return not self.opponent.dice and any(each.secret for each in others)

    def conclude(self, play: Play[State]) -> None:
        play.tell(self.outcome(), tone="good" if self.won == self.actor.is_crew else "bad")
        play.count(Measure.SETBACK, self.actor.is_crew and not self.won)

    def outcome(self) -> str:
        return f"{self.actor.name} {'succeeds' if self.won else 'fails'}."


class Notice(Basic):
    tag: str = "leverage.notice"
    by_the_fixer: bool = False
    title = "Notice"
    kinds = ("basic", "notice")

    def opening(self) -> str:
        return f"{self.actor.name} {'may notice something' if self.by_the_fixer else 'looks around'}: “{self.goal}”."

    def ones_count(self) -> bool:
        return self.margin != "failure"

    def outcome(self) -> str:
        if self.won:
            return f"{self.actor.name} notices it."
        return f"{self.actor.name} {'gets only part of the story' if self.by_the_fixer else 'notices nothing'}."
