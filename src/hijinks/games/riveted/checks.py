"""A check from the asking to the outcome, and what three failed Peril Checks lead to."""

from typing import Literal

from hijinks.dice import Die, RolledDie
from hijinks.engine import Id, Measure, Play, Question, Roll
from hijinks.games.riveted import scoring
from hijinks.games.riveted.scoring import SIDES, Throw
from hijinks.games.riveted.state import MOST_KARMA, Adventurer, Check, State

Outcome = Literal["survival", "death", "retirement"]
Purse = Literal["karma", "chance"] | None


class Personal(Question):
    character: Id


class AboutACheck(Personal):
    check: Check


class Asked(AboutACheck):
    tag: str = "riveted.asked"


class AskedOfAll(Asked):
    tag: str = "riveted.asked-of-all"
    skippable = True


class Failed(AboutACheck):
    """A point could buy a new roll."""

    tag: str = "riveted.failed"
    dice: list[RolledDie]


class CheckRoll(AboutACheck, Roll):
    tag: str = "riveted.check"
    purse: Purse = None
    paid: int = 0

    def landed(self, play: Play[State], dice: list[RolledDie]) -> None:
        who, check = play.state.characters[self.character], self.check
        kept, dice = _kept(scoring.THROWS[check.difficulty], dice)
        success = scoring.succeeds(kept, value := who.sheet.value(check.trait))
        if self.purse == "chance" and self.paid and scoring.keeps_chance_point(kept, value):
            who.chance += self.paid
            play.count(Measure.SPENT, -self.paid)
            play.detail(f"An odd success: {who.name} keeps the Chance Point.")
        if not success and self.purse != "karma" and who.affords(1, who.chance if check.peril else who.karma):
            text = f"{who.name} has {kept} against {value}. Spend {'Chance' if check.peril else 'Karma'} to roll again?"
            play.detail(f"{who.name} rolls {kept} against {value}.", dice=dice)
            play.ask(Failed(text=text, character=who.id, check=check, dice=dice))
        else:
            stand(play, who, check, success, dice)


class Doom(Personal):
    """Something that three failures in a row have led to."""


class DeathCheckDue(Doom):
    tag: str = "riveted.death-check"


class Fatal(Doom):
    tag: str = "riveted.fatal"
    savable: bool


class Undecided(Doom):
    tag: str = "riveted.undecided"
    proposed: Outcome | None = None


class Setback(Doom):
    tag: str = "riveted.setback"


class DeathRoll(Doom, Roll):
    tag: str = "riveted.death-roll"
    mode: scoring.Mode

    def landed(self, play: Play[State], dice: list[RolledDie]) -> None:
        who = play.state.characters[self.character]
        kept, dice = _kept(scoring.DEATH_CHECKS[self.mode], dice)
        if scoring.is_fatal(kept, self.mode, play.state.rules.threshold):
            play.tell(f"{who.name}'s Death Check is fatal.", dice=dice)
            _doom(play, who, savable=True)
        else:
            play.tell(f"{who.name} comes through the Death Check.", dice=dice, tone="good")


def _kept(throw: Throw, dice: list[RolledDie]) -> tuple[int, list[RolledDie]]:
    faces = [die.value for die in dice]
    place = faces.index(kept := throw.keep(faces))
    return kept, [die.marked("counted") if index == place else die for index, die in enumerate(dice)]


def named(who: Adventurer, check: Check) -> str:
    """`Tricky Resilience 12, a Peril Check`."""
    difficulty = "" if check.difficulty == "normal" else f"{check.difficulty.capitalize()} "
    return f"{difficulty}{who.sheet.title(check.trait)} {who.sheet.value(check.trait)}{', a Peril Check' * check.peril}"


def prompt(who: Adventurer, check: Check) -> str:
    return f"{who.name}, roll {named(who, check)}{f': {check.deed}' if check.deed else ''}."


def roll(play: Play[State], who: Adventurer, check: Check, purse: Purse = None, paid: int = 0) -> None:
    dice = [Die(SIDES)] * scoring.THROWS[check.difficulty].dice
    play.ask(CheckRoll(text=prompt(who, check), character=who.id, dice=dice, check=check, purse=purse, paid=paid))


def stand(play: Play[State], who: Adventurer, check: Check, success: bool, dice: list[RolledDie]) -> None:
    who.last = check.model_copy(update={"peril_before": who.peril})
    deed = f" at “{check.deed}”" if check.deed else ""
    text = f"{who.name} {'succeeds' if success else 'fails'}{deed} ({named(who, check)})."
    play.tell(text, dice=dice, tone="good" if success else "bad")
    play.count(Measure.SETBACK, not success)
    if check.peril:
        who.peril = 0 if success else who.peril + 1
        if who.peril == scoring.FAILURES_BEFORE_A_DEATH_CHECK:
            who.peril = 0
            play.tell(f"That is {who.name}'s third failed Peril Check in a row.")
            _face_death(play, who)


def retract(play: Play[State], who: Adventurer) -> Check:
    """Take back a character's newest check, and all that it led to."""
    mine = [each for each in play.state.questions if each.character == who.id and isinstance(each, AboutACheck | Doom)]
    play.state.close(*mine)
    if unsettled := [each.check for each in mine if isinstance(each, AboutACheck)]:
        return unsettled[0]
    assert who.last
    if who.last.peril:
        who.peril, who.fate = who.last.peril_before, "living"
        who.karma = min(who.karma + who.last.karma_repaid, MOST_KARMA)
        who.last.karma_repaid = 0
    return who.last


def _face_death(play: Play[State], who: Adventurer) -> None:
    state, mode = play.state, play.state.rules.mode
    if mode in scoring.DEATH_CHECKS:
        play.ask(DeathCheckDue(text=f"{who.name}, make a Death Check.", character=who.id))
    elif mode == "grim-reaper":
        _doom(play, who, savable=False)
    elif mode == "safe":
        play.ask(Setback(text=f"What short-term consequence befalls {who.name}?", character=who.id, seat=state.gm))
    else:
        seat = state.gm if mode == "old-school" else None
        play.ask(Undecided(text=f"What becomes of {who.name}?", character=who.id, seat=seat))


def _doom(play: Play[State], who: Adventurer, *, savable: bool) -> None:
    escape = ", unless Karma saves them" if savable and who.karma else ""
    play.ask(Fatal(text=f"{who.name} must die or retire{escape}.", character=who.id, savable=savable))


def meet_fate(play: Play[State], who: Adventurer, outcome: Outcome) -> None:
    if outcome == "survival":
        play.tell(f"{who.name} survives.", tone="good")
        return
    who.fate = "dead" if outcome == "death" else "retired"
    play.count(Measure.DEATH)
    play.tell(f"{who.name} {'dies' if outcome == 'death' else 'retires from adventure'}.", tone="bad")
