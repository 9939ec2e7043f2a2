"""Facing what three failed Peril Checks bring."""

from typing import Literal

from pydantic import Field

from hijinks.dice import Die
from hijinks.engine import Answer, Chance, Forecast, Play, View
from hijinks.games.riveted import checks, odds, scoring
from hijinks.games.riveted.checks import DeathCheckDue, Fatal, Outcome, Setback, Undecided
from hijinks.games.riveted.moves.rolling import asked_of, lacks
from hijinks.games.riveted.state import State


def _mode(view: View[State]) -> scoring.Mode:
    """The GM may have changed it since the check fell due."""
    return view.state.rules.mode if view.state.rules.mode in scoring.DEATH_CHECKS else "adventure"


class FaceDeath(Answer[State, DeathCheckDue]):
    """Make a Death Check.

    Adventure mode rolls 2d20, and either at 19 or 20 is fatal. Gritty rolls one, fatal on 20. Ripper keeps the higher
    of two, Pulp the lower of two and Swashbuckling the lowest of three, fatal from 19. Grim Reaper needs no roll.
    """

    label = "Roll the Death Check"
    topic = "Peril"
    rules = ["RIV-05", "RIV-06", "RIV-07"]

    def answer(self, play: Play[State], question: DeathCheckDue) -> None:
        dice = [Die(scoring.SIDES)] * scoring.DEATH_CHECKS[_mode(play)].dice
        play.ask(checks.DeathRoll(text=question.text, character=question.character, dice=dice, mode=_mode(play)))

    def forecast(self, view: View[State]) -> Forecast:
        fatal = odds.death_chance(_mode(view), view.state.rules.threshold)
        return Forecast([] if fatal is None else [Chance("Fatal", fatal)])


class CheatDeath(Answer[State, Fatal]):
    """Spend all your Karma, which must be at least 1, to pass a Death Check after all."""

    label = "Spend all Karma, and live"
    topic = "Peril"
    rules = ["RIV-13"]

    @classmethod
    def why_not(cls, view: View[State]) -> str | None:
        return lacks(asked_of(view), "karma") if view.asked(Fatal).savable else "Grim Reaper has no check to pass."

    def answer(self, play: Play[State], question: Fatal) -> None:
        who = asked_of(play)
        who.karma -= (repaid := play.charge(who, max(who.karma, 1)))
        if who.last:
            who.last.karma_repaid = repaid
        play.tell(f"All of {who.name}'s Karma is repaid at once, and they live.", tone="good")


class Succumb(Answer[State, Fatal]):
    """Choose whether your character dies or retires."""

    label = "Die or retire"
    topic = "Peril"
    rules = ["RIV-06"]

    end: Literal["retirement", "death"]

    def answer(self, play: Play[State], question: Fatal) -> None:
        checks.meet_fate(play, asked_of(play), self.end)


class Decide(Answer[State, Undecided]):
    """Decide a character's fate, where the mode leaves it to people.

    In Storyteller mode the player decides, and in Old School the GM. In Freeform they must both name the same.
    """

    label = "Decide their fate"
    topic = "Peril"
    rules = ["RIV-08"]

    fate: Outcome

    def answer(self, play: Play[State], question: Undecided) -> None:
        who = asked_of(play)
        if play.state.rules.mode != "freeform" or question.proposed == self.fate:
            checks.meet_fate(play, who, self.fate)
            return
        play.detail(text := f"{play.addressee(question).name} proposes {self.fate} for {who.name}.")
        other = None if question.seat else play.state.gm
        play.ask(Undecided(text=f"{text} Agree, or propose another.", character=who.id, seat=other, proposed=self.fate))


class Consequence(Answer[State, Setback]):
    """In Safe mode, say what befalls the character. It is only ever for the short term."""

    label = "Say what befalls them"
    topic = "Peril"
    rules = ["RIV-08"]

    text: str = Field(title="Consequence")

    def answer(self, play: Play[State], question: Setback) -> None:
        play.tell(f"For now, {asked_of(play).name} must live with this: {self.text.rstrip('.')}.", tone="bad")
