"""Ranged attacks, bolstering, and a helper's roll."""

from typing import Any

from hijinks.dice import RolledDie
from hijinks.engine import Play, Roll
from hijinks.engine.words import listed
from hijinks.games.fantasy import scoring, stress
from hijinks.games.leverage.actions import rolling
from hijinks.games.leverage.actions.action import OPPONENT, InAction, Side
from hijinks.games.leverage.actions.basic import Basic
from hijinks.games.leverage.actions.timed import Stepped


class Shot(Basic):
    """FAN-13."""

    tag: str = "fantasy.shot"
    title = "Ranged attack"
    takes_help = True

    def opening(self) -> str:
        return f"{self.actor.name} attacks {self.opponent.name} from a distance."

    def prompt(self) -> str:
        if self.turn == OPPONENT:
            return f"{self.opponent.name}, set the stakes that {self.actor.name} must beat to hit you."
        return f"{self.actor.name}, beat {self.stakes} to hit {self.opponent.name}."

    def conclude(self, play: Play[Any]) -> None:
        play.tell(f"{self.actor.name} {'hits' if self.won else 'misses'}.", tone="plain" if self.won else "bad")
        if self.won:
            play.state.contest_lost(play, self, self.opponent)

    def retract(self, play: Play[Any]) -> None:
        if self.won:
            play.state.take_back_loss(self, self.opponent)


class Bolstering(Stepped):
    """One total, against each Stress's own roll (FAN-15, FAN-16)."""

    tag: str = "fantasy.bolstering"
    stresses: list[str]
    title = "Bolstering"
    kinds = ("basic",)
    needs_role = "Leader"

    def opening(self) -> str:
        return f"{self.actor.name} tries to ease {listed(step.name for step in self.steps)}."

    def all_stakes(self) -> list[int]:
        """The GM may have corrected the highest."""
        return (
            [min(step.stakes or 0, self.stakes or 0) for step in self.steps] if self.steps[1:] else [self.stakes or 0]
        )

    def ready(self, play: Play[Any]) -> None:
        self.stakes = max(step.stakes or 0 for step in self.steps)
        self.ask_turn(play)

    def prompt(self) -> str:
        targets = (f"{stakes} for {step.name}" for step, stakes in zip(self.steps, self.all_stakes(), strict=True))
        return f"{self.actor.name}, beat {listed(targets)}."

    def hurdles(self) -> dict[str, int]:
        if not self.steps[1:]:
            return super().hurdles()
        return {f"to ease {step.name}": stakes for step, stakes in zip(self.steps, self.all_stakes(), strict=True)}

    def grade(self, total: int) -> int:
        return total if self.stakes is None else sum(total > stakes for stakes in self.all_stakes())

    def attempted(self, play: Play[Any]) -> None:
        self.stresses = [
            key for key, stakes in zip(self.stresses, self.all_stakes(), strict=True) if self.actor.total > stakes
        ]
        self.end(play, bool(self.stresses))

    def conclude(self, play: Play[Any]) -> None:
        for key in self.stresses if self.won else []:
            stress.ease(play, key, scoring.STEPS_BOLSTERED)
        if not self.won:
            play.tell(f"{self.actor.name} is no help.", tone="bad")


class HelpersRoll(InAction, Roll):
    """FAN-12."""

    tag: str = "fantasy.helpers-roll"
    helper: Side
    lead: int

    def landed(self, play: Play[Any], dice: list[RolledDie]) -> None:
        lead, faces = play.state.actions[self.action].sides[self.lead], [die.value for die in dice]
        lead.bonus += (given := scoring.help_given(faces))
        best = faces.index(given) if given else None
        marked = [
            die.marked("counted" if at == best else "aside" if die.value == 1 else "plain")
            for at, die in enumerate(dice)
        ]
        play.tell(f"{self.helper.name} adds {given} to {lead.name}'s total.", dice=marked)
        rolling.count_ones(play, self.helper, faces)
