"""Asking for checks, and making them."""

from collections.abc import Iterator
from typing import Annotated, Literal

from pydantic import Field

from hijinks.engine import Answer, Chance, Choice, Forecast, Id, Move, Named, Pick, Play, View, Who, one_of
from hijinks.engine.pickers import any_character, own_character
from hijinks.errors import Refusal
from hijinks.games.riveted import checks, odds, scoring
from hijinks.games.riveted.checks import Asked, Failed, Personal
from hijinks.games.riveted.scoring import Difficulty
from hijinks.games.riveted.sheet import SECOND_SPECIALTY, TRAITS
from hijinks.games.riveted.state import Adventurer, Check, State

_RESILIENCE_FIRST = sorted(TRAITS, key=lambda trait: trait != "Resilience")

AskedTrait = Annotated[str, one_of(_RESILIENCE_FIRST)]


def asked_of(view: View[State]) -> Adventurer:
    return view.state.characters[view.asked(Personal).character]


def why_busy(view: View[State], who: Adventurer) -> str | None:
    is_asked = who.id in view.state.being_asked
    return who.unable or (f"{who.name} is in the middle of a check." if is_asked else None)


def lacks(who: Adventurer, pool: str) -> str | None:
    return None if who.affords(1, getattr(who, pool)) else f"That takes a {pool.capitalize()} Point."


def chance_at(who: Adventurer, check: Check, label: str = "Success") -> Chance:
    return Chance(label, odds.passes(who.sheet.value(check.trait), check.difficulty))


def ask_each(play: Play[State], characters: list[Id], check: Check) -> None:
    kind = checks.AskedOfAll if characters[1:] else Asked
    for who in map(play.state.characters.__getitem__, characters):
        play.detail(text := checks.prompt(who, check))
        play.ask(kind(text=text, character=who.id, check=check.model_copy()))


def _traits_at_the_table(view: View[State]) -> Iterator[Choice]:
    has_second = any(who.sheet.second_specialty for who in view.state.characters.values())
    return (Choice(trait, trait) for trait in [*_RESILIENCE_FIRST, *[SECOND_SPECIALTY] * has_second])


class Ask(Move[State]):
    """Set a difficulty, and ask one or more players for a roll. You never roll yourself.

    They roll a d20, and succeed at or under the Trait. A 20 always fails. Trivial keeps the best of three dice, Easy
    the best of two, Tricky the worst of two, and Tough the worst of three. Three failed Peril Checks in a row bring a
    Death Check, and passing one clears the count.
    """

    label = "Ask for a roll"
    topic = "Checks"
    who = Who.GM
    rules = ["RIV-01", "RIV-02", "RIV-03", "RIV-04"]

    characters: Annotated[list[Id], any_character(why_busy)] = Field(title="Someone to roll")
    trait: Annotated[str, Pick(_traits_at_the_table), Named()] = "Resilience"
    difficulty: Annotated[Difficulty, Named()] = "normal"
    deed: Annotated[str, Named()] = Field("", description="What they are trying")
    peril: bool = Field(False, title="A Peril Check")

    def apply(self, play: Play[State]) -> None:
        ask_each(play, self.characters, self._check(play))

    def forecast(self, view: View[State]) -> Forecast:
        party, check = map(view.state.characters.__getitem__, self.characters), self._check(view)
        return Forecast([chance_at(who, check, who.name) for who in party])

    def _check(self, view: View[State]) -> Check:
        for who in map(view.state.characters.__getitem__, self.characters):
            if self.trait not in who.sheet.traits:
                raise Refusal(f"{who.name} has no {self.trait}.")
        return Check(trait=self.trait, difficulty=self.difficulty, deed=self.deed, peril=self.peril)


def traits_of(view: View[State], id: Id) -> Iterator[Choice]:
    sheet = view.state.characters[id].sheet
    return (Choice(trait, sheet.title(trait), str(sheet.value(trait))) for trait in sheet.traits)


class MakeCheck(Move[State]):
    """Roll a Trait, at the difficulty that the GM has told you. Succeed at or under it."""

    verb = "check"
    label = "Roll a Trait"
    topic = "Checks"
    rules = ["RIV-01", "RIV-02"]

    character: Annotated[Id, own_character(why_busy), Named()]
    trait: Annotated[str, Pick(traits_of, after="character")]
    difficulty: Annotated[Difficulty, Named()] = "normal"

    def apply(self, play: Play[State]) -> None:
        who, check = play.state.characters[self.character], Check(trait=self.trait, difficulty=self.difficulty)
        if self.difficulty in ("tricky", "tough") and not lacks(who, "style"):
            ask_each(play, [who.id], check)  # so that there is a moment to spend Style
        else:
            checks.roll(play, who, check)

    def forecast(self, view: View[State]) -> Forecast:
        return Forecast(
            [chance_at(view.state.characters[self.character], Check(trait=self.trait, difficulty=self.difficulty))]
        )


class Try(Answer[State, Asked]):
    """Make the roll that you have been asked for. At or under the Trait succeeds, and a 20 always fails."""

    label = "Roll"
    topic = "Checks"
    rules = ["RIV-01", "RIV-02"]

    def answer(self, play: Play[State], question: Asked) -> None:
        checks.roll(play, asked_of(play), question.check)

    def forecast(self, view: View[State]) -> Forecast:
        return Forecast([chance_at(asked_of(view), view.asked(Asked).check)])


class Style(Answer[State, Asked]):
    """Spend a Style Point to make a Tricky or Tough roll Normal, and roll it. It holds for any new rolls of it too."""

    label = "Spend Style, and roll"
    topic = "Points"
    rules = ["RIV-10"]

    @classmethod
    def why_not(cls, view: View[State]) -> str | None:
        is_hard = view.asked(Asked).check.difficulty in ("tricky", "tough")
        return lacks(asked_of(view), "style") if is_hard else "Style only eases a Tricky or Tough roll."

    def answer(self, play: Play[State], question: Asked) -> None:
        who = asked_of(play)
        who.style -= play.charge(who, 1)
        play.detail(f"{who.name} spends a Style Point to make it Normal.")
        checks.roll(play, who, question.check.model_copy(update={"difficulty": "normal"}))

    def forecast(self, view: View[State]) -> Forecast:
        return Forecast([chance_at(asked_of(view), Check(trait=view.asked(Asked).check.trait))])


class Karma(Answer[State, Failed]):
    """Spend a Karma Point on a new Trait roll, which stands. It cannot be used on a Peril Check."""

    label = "Spend Karma"
    topic = "Points"
    rules = ["RIV-12"]

    @classmethod
    def why_not(cls, view: View[State]) -> str | None:
        return "A Peril Check takes Chance." if view.asked(Failed).check.peril else lacks(asked_of(view), "karma")

    def answer(self, play: Play[State], question: Failed) -> None:
        who = asked_of(play)
        who.karma -= play.charge(who, 1)
        play.tell(f"{who.name} calls on Karma for a second try.")
        checks.roll(play, who, question.check, "karma")

    def forecast(self, view: View[State]) -> Forecast:
        return Forecast([chance_at(asked_of(view), view.asked(Failed).check)])


class SpendChance(Answer[State, Failed]):
    """Spend a Chance Point on a new Peril Check. If it succeeds with an odd die, you keep the point."""

    verb = "chance"
    label = "Spend Chance"
    topic = "Points"
    rules = ["RIV-14"]

    @classmethod
    def why_not(cls, view: View[State]) -> str | None:
        return lacks(asked_of(view), "chance") if view.asked(Failed).check.peril else "Chance is only for Peril Checks."

    def answer(self, play: Play[State], question: Failed) -> None:
        who = asked_of(play)
        who.chance -= (paid := play.charge(who, 1))
        play.tell(f"{who.name} trusts to Chance for another try.")
        checks.roll(play, who, question.check, "chance", paid)

    def forecast(self, view: View[State]) -> Forecast:
        who, check = asked_of(view), view.asked(Failed).check
        free = odds.passes_for_free(who.sheet.value(check.trait), check.difficulty)
        return Forecast([chance_at(who, check), Chance("and keep the point", free)])


class Keep(Answer[State, Failed]):
    """Let the failure stand."""

    label = "Let it stand"
    topic = "Checks"

    def answer(self, play: Play[State], question: Failed) -> None:
        checks.stand(play, asked_of(play), question.check, False, question.dice)

    def forecast(self, view: View[State]) -> Forecast | None:
        count = asked_of(view).peril + 1
        note = f"Peril {count} of 3" if count < scoring.FAILURES_BEFORE_A_DEATH_CHECK else view.state.mode
        return Forecast(note=note) if view.asked(Failed).check.peril else None


def _no_check(view: View[State], who: Adventurer) -> str | None:
    is_asked = any(each.character == who.id for each in view.state.open(checks.AboutACheck))
    return None if who.last or is_asked else f"{who.name} has made no check."


class Overrule(Move[State]):
    """Decide how a character's newest check comes out, or grant a new roll. The Peril count follows."""

    topic = "Rulings"
    who = Who.GM

    character: Annotated[Id, any_character(_no_check)]
    result: Literal["success", "failure", "new-roll"]
    reason: Annotated[str, Named()] = ""

    def apply(self, play: Play[State]) -> None:
        check = checks.retract(play, who := play.state.characters[self.character])
        verdict = {"success": "succeeds", "failure": "fails", "new-roll": "rolls again"}[self.result]
        play.ruling(f"{play.seat.name} rules that {who.name} {verdict}", self.reason)
        if self.result == "new-roll":
            ask_each(play, [who.id], check)
        else:
            checks.stand(play, who, check, self.result == "success", [])
