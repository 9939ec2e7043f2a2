"""Saying what a 1 has made."""

from collections.abc import Iterator
from typing import Annotated

from pydantic import Field

from hijinks.dice import step
from hijinks.engine import Answer, Choice, Id, Pick, Play, View
from hijinks.games.leverage.state import State
from hijinks.games.leverage.things import Unnamed


class Name(Answer[State, Unnamed]):
    """Say what a Complication or an Opportunity is.

    A Complication's die joins the pools that oppose the Crew, and an Opportunity's joins theirs. Both last for the Job,
    unless you discard them.
    """

    label = "Name it"
    topic = "Assets and Complications"
    rules = ["LEV-18", "LEV-19", "LEV-20"]

    name: str

    def answer(self, play: Play[State], question: Unnamed) -> None:
        element = play.state.elements[question.element]
        element.name = self.name
        play.tell(f"The {element.sort} is {element}.", secret=element.hidden)


def _others_like_it(view: View[State]) -> Iterator[Choice]:
    made = view.state.elements[view.asked(Unnamed).element]
    others = (each for each in view.state.of_kind(made.kind) if each is not made and not each.hidden and each.die < 12)
    return (Choice(each.id, each.name, die=each.die) for each in others if not made.hidden)


class StepUp(Answer[State, Unnamed]):
    """Step up one that is already on the table, in place of making a new one."""

    label = "Step up another"
    topic = "Assets and Complications"
    rules = ["LEV-18"]

    instead: Annotated[Id, Pick(_others_like_it)] = Field(title="Other one")

    def answer(self, play: Play[State], question: Unnamed) -> None:
        made, other = play.state.elements.pop(question.element), play.state.elements[self.instead]
        other.die = step(other.die, max(1, (made.die - 4) // 2))
        play.tell(f"Instead, {other.name} grows to d{other.die}.")
