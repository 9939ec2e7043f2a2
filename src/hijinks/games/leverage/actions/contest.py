"""Contested Actions: the sides take turns to raise the stakes (LEV-25 to LEV-27)."""

from hijinks.engine import Measure, Play
from hijinks.games.leverage import scoring
from hijinks.games.leverage.actions.action import ACTOR, Action, Side
from hijinks.games.leverage.state import State

_OUTRIGHT = 10_000


class Contest(Action):
    tag: str = "leverage.contest"
    turn: int = ACTOR
    gave_in: bool = False
    title = "Contest"
    kinds = ("contest",)
    takes_help = True

    @property
    def loser(self) -> Side:
        return self.opponent if self.won else self.actor

    def opening(self) -> str:
        return f"{self.actor.name} takes on {self.opponent.name}: “{self.goal}”."

    def begin(self, play: Play[State]) -> None:
        self.ask_turn(play)

    def prompt(self) -> str:
        if self.stakes is None:
            return f"{self.roller.name}, set the stakes: {self.goal}."
        return f"{self.roller.name}, beat {self.stakes} to raise the stakes, or give in."

    def grade(self, total: int) -> int:
        if self.stakes is None:
            return total
        return {"failure": 0, "success": total, "extraordinary": _OUTRIGHT}[scoring.margin(total, self.stakes)]

    def judge(self, play: Play[State]) -> None:
        side = self.roller
        other = self.other(side)
        if self.stakes is not None:
            if (margin := scoring.margin(side.total, self.stakes)) != "success":
                self.end(play, won=(margin == "extraordinary") == (side is self.actor))
                return
            if other.assists:
                smallest = other.assists.pop(min(other.assists, key=lambda helper: other.assists[helper].sides))
                play.detail(f"{other.name} loses the help of {smallest}.")
        self.stakes, side.bonus = side.total, 0
        self.turn = 1 - self.turn
        self.ask_turn(play)

    def give_in(self, play: Play[State]) -> None:
        self.gave_in = True
        self.end(play, won=self.roller is not self.actor)

    def conclude(self, play: Play[State]) -> None:
        loser = self.loser
        outcome = f"{loser.name} gives in." if self.gave_in else f"{self.other(loser).name} wins."
        play.tell(outcome, tone="bad" if loser.is_crew else "good")
        if self.gave_in:
            play.count(Measure.SETBACK, loser.is_crew)
        else:
            self.defeat(play)

    def defeat(self, play: Play[State]) -> None:
        play.state.contest_lost(play, self, self.loser)

    def retract(self, play: Play[State]) -> None:
        play.state.take_back_loss(self, self.loser)
        self.gave_in = False
