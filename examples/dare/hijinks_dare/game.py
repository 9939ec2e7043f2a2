"""Dare: the GM sets a dare, and a hero rolls their Nerve die to meet it."""

from fractions import Fraction
from typing import Annotated

from pydantic import Field

from hijinks import engine
from hijinks.dice import Die, RolledDie
from hijinks.engine import Answer, Card, Chance, Forecast, Measure, Move, Named, Play, Settable, View, Who
from hijinks.engine.pickers import AnyCharacter


class Rules(engine.HouseRules):
    glory_to_win: int = Field(3, ge=1, le=20, title="Glory to win", description="The first hero with this much wins.")


class Sheet(engine.Sheet):
    nerve: engine.DieSize = 6

    def card(self) -> Card:
        return Card(self.name, facts=[("Nerve", f"d{self.nerve}")])


class Hero(engine.Character[Sheet]):
    glory: Annotated[int, Settable()] = 0

    def card(self) -> Card:
        return Card(self.name, facts=[("Glory", str(self.glory))])


class State(engine.GameState[Hero, Rules]):
    pass


class Dared(engine.Question):
    tag: str = "dare.dared"
    character: str
    target: int


class NerveRoll(engine.Roll):
    tag: str = "dare.nerve"
    character: str
    target: int

    def landed(self, play: Play[State], dice: list[RolledDie]) -> None:
        hero = play.state.characters[self.character]
        if dice[0].value < self.target:
            play.count(Measure.SETBACK)
            play.tell(f"{hero.name} flinches.", dice=dice, tone="bad")
            return
        hero.glory += 1
        play.tell(f"{hero.name} does it, and gains Glory.", dice=dice, tone="good")
        if hero.glory == play.state.rules.glory_to_win:
            play.tell(f"{hero.name} wins!", tone="good")


class Dare(Move[State]):
    """Dare a hero to do something."""

    who = Who.GM

    hero: AnyCharacter
    deed: str
    target: Annotated[int, Named()] = Field(4, ge=2, le=12, description="The lowest roll that does it")

    def apply(self, play: Play[State]) -> None:
        text = f"{play.state.characters[self.hero].name} is dared to {self.deed}."
        play.tell(text)
        play.ask(Dared(text=text, character=self.hero, target=self.target))


class Accept(Answer[State, Dared]):
    """Roll your Nerve. Reach the target to gain Glory."""

    def answer(self, play: Play[State], question: Dared) -> None:
        hero = play.state.characters[question.character]
        dice = [Die(hero.sheet.nerve, "Nerve")]
        play.ask(NerveRoll(text=f"{hero.name} rolls Nerve.", character=hero.id, dice=dice, target=question.target))

    def forecast(self, view: View[State]) -> Forecast:
        dared = view.asked(Dared)
        sides = view.state.characters[dared.character].sheet.nerve
        return Forecast([Chance("Success", Fraction(max(0, sides - dared.target + 1), sides))])


class Decline(Answer[State, Dared]):
    """Walk away, with nothing lost."""

    def answer(self, play: Play[State], question: Dared) -> None:
        play.tell(f"{play.state.characters[question.character].name} walks away.")


GAME = engine.Game("dare", "Dare", State, [Dare, Accept, Decline], adventure=engine.Adventure[Sheet])
