"""Dealing Stress, and what follows when it takes someone down (FAN-06 to FAN-08)."""

from collections.abc import Iterable, Iterator

from hijinks.dice import LADDER, Die, RolledDie
from hijinks.engine import Choice, Id, Measure, Play, Question, Roll
from hijinks.games.fantasy import scoring
from hijinks.games.fantasy.figures import Foe, Hero
from hijinks.games.leverage.actions.action import Action, Side
from hijinks.games.leverage.scoring import padding
lazy from hijinks.games.fantasy.state import State


class Aftermath(Question):
    """Something left to settle once an Action has a loser. `victor` is None when the GM won it."""

    action: Id
    loser: Id
    victor: Id | None

    def terms(self) -> dict[str, Id | None]:
        return {"action": self.action, "loser": self.loser, "victor": self.victor}


class Impose(Aftermath):
    tag: str = "fantasy.impose"
    pool: list[Die]


class StressRoll(Aftermath, Roll):
    tag: str = "fantasy.stress-roll"
    kind: str

    def landed(self, play: Play[State], dice: list[RolledDie]) -> None:
        dealt = scoring.stress_rolled([die.sides for die in dice], [die.value for die in dice])
        best = max(dice, key=lambda die: (die.value, die.sides))
        play.tell(
            f"The Stress roll deals a d{dealt}.", dice=[die.marked("counted") if die is best else die for die in dice]
        )
        if loser := play.state.figure(self.loser):
            suffer(play, self, loser, self.kind, scoring.after_taking(loser.stress[self.kind], dealt))


class StepIn(Aftermath):
    tag: str = "fantasy.step-in"
    open_to_all = True


class Fate(Aftermath):
    tag: str = "fantasy.fate"


def aftermath_of(action: Action, loser: Side) -> Aftermath:
    victor = action.other(loser)
    return Aftermath(text="", action=action.id, loser=loser.who, victor=victor.who if victor.is_crew else None)


def ask_victor(play: Play[State], action: Action, loser: Side) -> None:
    figure, victor, after = play.state.figure(loser.who), action.other(loser), aftermath_of(action, loser)
    if isinstance(figure, Foe) and figure.extra:
        take_down(play, after, figure)
    elif figure:
        pool = [Die(die.sides, die.label) for die in victor.dice]
        pool += map(Die, padding(len(pool)))
        text = f"{victor.name}, what Stress does {loser.name} take?"
        play.ask(Impose.model_validate(after.terms() | {"text": text, "character": after.victor, "pool": pool}))


def suffer(play: Play[State], after: Aftermath, figure: Hero | Foe, kind: str, stress: int) -> None:
    play.state.record_blow(after.action, kind, figure.stress[kind])
    play.count(Measure.SETBACK, isinstance(figure, Hero))
    if stress == scoring.TAKEN_DOWN or (isinstance(figure, Foe) and figure.extra):
        figure.stress[kind] = min(stress, LADDER[-1])
        take_down(play, after, figure)
    else:
        figure.stress[kind] = stress
        play.tell(f"{figure.name} is {kind} d{stress}.", tone="bad" if isinstance(figure, Hero) else "good")


def take_down(play: Play[State], after: Aftermath, figure: Hero | Foe) -> None:
    figure.down = True
    play.tell(f"{figure.name} is taken down.", tone="bad" if isinstance(figure, Hero) else "good")
    if isinstance(figure, Hero) and allies_standing(play.state, after):
        play.ask(StepIn.model_validate(after.terms() | {"text": f"{figure.name} is down. Does anyone step in?"}))
    elif isinstance(figure, Hero) or not figure.extra:
        ask_fate(play, after, figure)


def allies_standing(state: State, after: Aftermath) -> list[Hero]:
    return [hero for hero in state.characters.values() if not hero.unable and hero.id != after.victor]


def ask_fate(play: Play[State], after: Aftermath, figure: Hero | Foe) -> None:
    play.ask(
        Fate.model_validate(after.terms() | {"text": f"What becomes of {figure.name}?", "character": after.victor})
    )


def ease(play: Play[State], key: str, steps: int) -> None:
    id, _, kind = key.partition(":")
    if (figure := play.state.figure(id)) and figure.stress[kind]:
        left = figure.stress[kind] = scoring.stepped(figure.stress[kind], -steps)
        text = f"{figure.name} is only {kind} d{left}." if left else f"{figure.name} is no longer {kind}."
        play.tell(text, tone="good", secret=isinstance(figure, Foe) and figure.hidden)


def choices_among(figures: Iterable[Hero | Foe], kinds: Iterable[str]) -> Iterator[Choice]:
    """Each Stress that someone has, as `id:kind`."""
    for figure in figures:
        for kind in kinds:
            if figure.stress[kind] and not figure.dead:
                yield Choice(f"{figure.id}:{kind}", f"{figure.name} {kind}", die=figure.stress[kind])
