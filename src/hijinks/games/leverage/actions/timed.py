"""Timed Sequences, and buying time in them (LEV-28 to LEV-30)."""

from typing import Annotated

from pydantic import Field

from hijinks.engine import Card, Id, Measure, Play, Settable
from hijinks.engine.words import counted
from hijinks.games.leverage import scoring
from hijinks.games.leverage.actions import rolling
from hijinks.games.leverage.actions.action import ACTOR, OPPONENT, Action, InAction
from hijinks.games.leverage.actions.basic import Basic
from hijinks.games.leverage.state import State
from hijinks.games.leverage.steps import Step


class Stepped(Action):
    """An Action with several stakes, which the Fixer rolls one after another before the actor's first roll."""

    steps: list[Step]
    done: int = 0
    can_be_reopened = False

    def begin(self, play: Play[State]) -> None:
        if step := next((step for step in self.steps if step.stakes is None), None):
            rolling.roll(play, self, [], step.dice)
        else:
            self.turn = ACTOR
            self.ready(play)

    def judge(self, play: Play[State]) -> None:
        if self.turn == OPPONENT:
            next(step for step in self.steps if step.stakes is None).stakes = self.opponent.total
            self.begin(play)
        else:
            self.attempted(play)

    def ready(self, play: Play[State]) -> None:
        raise NotImplementedError

    def attempted(self, play: Play[State]) -> None:
        raise NotImplementedError


class Dilemma(InAction):
    tag: str = "leverage.dilemma"


class Timed(Stepped):
    tag: str = "leverage.timed"
    time: Annotated[int, Settable(low=1)] = Field(title="Timed Sequence: time left")
    may_be_helped: bool = False
    failed_helpers: list[Id] = []
    escaped: bool | None = None
    title = "Timed Sequence"
    kinds = ("timed",)
    by_five = "In no time"

    def opening(self) -> str:
        terms = f"{counted(len(self.steps), 'step')} in {counted(self.time, 'Action')}"
        return f"{self.actor.name} races the clock: “{self.goal}”, {terms}."

    def ready(self, play: Play[State]) -> None:
        self.stakes = self.steps[self.done].stakes
        self.ask_turn(play)

    def prompt(self) -> str:
        return f"{self.actor.name}, beat {self.stakes}: {self.steps[self.done].name}."

    def grade(self, total: int) -> int:
        return total if self.stakes is None else scoring.TIME_BOUGHT[scoring.margin(total, self.stakes)]

    def attempted(self, play: Play[State]) -> None:
        step = self.steps[self.done]
        step.stakes, margin = self.stakes, scoring.margin(self.actor.total, self.stakes or 0)
        self.time -= scoring.TIME_USED[margin]
        self.done += margin != "failure"
        self.actor.bonus, self.may_be_helped = 0, True
        how = {"failure": "is not done yet", "success": "is done", "extraordinary": "is done in no time"}[margin]
        play.tell(f"“{step.name}” {how}, with {counted(self.time, 'Action')} left.")
        ending = scoring.ending(len(self.steps) - self.done, self.time)
        if ending is None:
            self.ready(play)
        elif ending == "choice":
            text = f"{self.actor.name} finishes with no time to spare. Succeed, or get away clean?"
            play.ask(Dilemma(text=text, action=self.id, character=self.actor.who))
        else:
            self.end(play, ending == "clean")

    def gain_time(self, play: Play[State], actions: int) -> None:
        if self.time:
            self.time += actions
            play.tell(f"{self.actor.name} gains {counted(actions, 'Action')}, and now has {self.time}.", tone="good")

    def conclude(self, play: Play[State]) -> None:
        outcome = {
            (True, True): "succeeds, and gets away clean",
            (True, False): "succeeds, but does not get away",
            (False, True): "gets away clean, but empty-handed",
            (False, False): "runs out of time, and is caught",
        }[bool(self.won), bool(self.won if self.escaped is None else self.escaped)]
        play.tell(f"{self.actor.name} {outcome}.", tone="good" if self.won else "bad")
        play.count(Measure.SETBACK, not self.won)

    def card(self) -> Card:
        steps = [(step.name, "done" if at < self.done else str(step.stakes)) for at, step in enumerate(self.steps)]
        return super().card()._replace(facts=[("Time", str(self.time)), *steps])


class BuyingTime(Basic):
    tag: str = "leverage.buying-time"
    title = "Buying time"
    by_five = "Two Actions"
    can_be_reopened = False

    def grade(self, total: int) -> int:
        return total if self.stakes is None else scoring.TIME_BOUGHT[scoring.margin(total, self.stakes)]

    def conclude(self, play: Play[State]) -> None:
        race = play.state.actions[self.interrupts or ""]
        assert isinstance(race, Timed)
        if self.won:
            race.gain_time(play, max(1, scoring.TIME_BOUGHT[self.margin]))
        else:
            race.failed_helpers.append(self.actor.who)
            play.tell(f"{self.actor.name} buys no time, and cannot help with this again.", tone="bad")
