"""What a GM prepares in secret, and reveals one thing at a time."""

from collections.abc import Sequence
from typing import Annotated, Any, Self

from pydantic import Field

from hijinks.engine.cards import Card
from hijinks.engine.document import Document
from hijinks.engine.model import Id, Secret, Settable
from hijinks.engine.words import fold
lazy from hijinks.engine.play import Play

LONGEST_CLOCK = 24


class Prepared(Secret):
    id: Id = ""
    name: Annotated[str, Settable()]

    @property
    def sort(self) -> str:
        """What kind of thing it is, in a word."""
        return "Note"

    def reveal(self, play: Play[Any]) -> None:
        if self.hidden:
            self.hidden = False
            self.announce(play)

    def announce(self, play: Play[Any]) -> None:
        play.tell(f"Revealed: {self.name}.")

    def discarded(self, play: Play[Any]) -> None:
        """Drop whatever refers to it."""


class Planned(Prepared, Document):
    """Something that is the same in an adventure's file as on a table, but for its id."""

    text: Annotated[str, Settable()] = Field(default="", description="What the players read once it is revealed")
    hidden: bool = Field(default=True, description="Kept from the players until the GM reveals it")

    def announce(self, play: Play[Any]) -> None:
        play.tell(f"Revealed: {self.name}. {self.text}".rstrip())

    def facts(self) -> list[tuple[str, str]]:
        return []

    def card(self) -> Card:
        return Card(self.name, self.text, self.facts(), self.hidden)

    def as_planned(self) -> Self:
        """As it was before play."""
        return self.model_copy(update={"id": "", "hidden": True})


class Handout(Planned):
    """A secret, a person or a clue. With `clock`, it counts towards something."""

    clock: int = Field(default=0, ge=0, le=LONGEST_CLOCK, description="How many ticks fill it, if it is a clock")
    ticks: Annotated[int, Settable(high=LONGEST_CLOCK)] = Field(default=0, ge=0, le=LONGEST_CLOCK)

    def facts(self) -> list[tuple[str, str]]:
        return [("Clock", f"{self.ticks} of {self.clock}")] if self.clock else []

    def as_planned(self) -> Self:
        return super().as_planned().model_copy(update={"ticks": 0})


def shelve[T: Prepared](play: Play[Any], shelf: dict[Id, T], thing: T) -> T:
    thing.id = play.new_id()
    shelf[thing.id] = thing
    return thing


def scene_named[T: Prepared](play: Play[Any], scenes: Sequence[T], name: str) -> T | None:
    """The first with that whole name. Part of one is not enough to show a secret, so it only earns the GM a hint."""
    scene = next((each for each in scenes if fold(each.name) == fold(name)), None)
    if not scene and (near := next((each for each in scenes if fold(name) in fold(each.name)), None)):
        play.detail(f"“{name}” is a new scene. If you meant “{near.name}”, undo and give its whole name.", secret=True)
    return scene


def open_scene[T: Planned](play: Play[Any], scenes: dict[Id, T], name: str) -> T | None:
    """Head the log with a scene and, if one of that name was prepared, reveal and give it."""
    scene = scene_named(play, sorted(scenes.values(), key=lambda each: not each.hidden), name)
    play.tell(scene.name if scene else name, kind="scene")
    if scene:
        scene.hidden = False
        if scene.text:
            play.tell(scene.text)
    return scene
