"""What the games' moves of preparation have in common."""

from typing import Any, get_args

from hijinks.engine.move import Move, Query, Who
from hijinks.engine.params import Prose
from hijinks.engine.pickers import AnyCharacter
from hijinks.engine.play import Play
from hijinks.engine.prepared import shelve
from hijinks.engine.state import AnyState


class Preparing[StateT: AnyState = AnyState](Move[StateT]):
    topic = "Preparation"
    who = Who.GM


class PlanScene(Preparing[Any]):
    """Prepare a scene. The players read its text when you open it."""

    label = "Plan a scene"

    name: str
    text: Prose = ""

    def apply(self, play: Play[Any]) -> None:
        _, scene = get_args(type(play.state).model_fields["scenes"].annotation)
        play.detail(f"“{shelve(play, play.state.scenes, scene.of(self)).name}” is planned.", secret=True)


class Balancing[StateT: AnyState = AnyState](Query[StateT]):
    """Advice on how hard to make something for a character."""

    topic = "Preparation"
    who = Who.GM

    character: AnyCharacter
