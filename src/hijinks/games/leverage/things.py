"""What lies on the table: NPCs, Assets, Complications, Opportunities and Scenes."""

from typing import Annotated, Any, Literal, Self

from pydantic import Field

from hijinks.engine import Card, DieSize, Id, Play, Prepared, Question, Settable
from hijinks.games.leverage.adventure import NpcKind, Obstacle, PlayedAct
from hijinks.games.leverage.sheet import RATED

ElementKind = Literal["asset", "complication", "opportunity"]
Note = Annotated[str, Settable()]


class Discoverable(Prepared):
    """Some are known from the start. The others must be hidden again for the next group to play the Job."""

    discovered: bool = False

    @property
    def starts_hidden(self) -> bool:
        return self.hidden or self.discovered

    def reveal(self, play: Play[Any]) -> None:
        self.discovered = self.starts_hidden
        super().reveal(play)


class NpcTrait(Discoverable):
    die: Annotated[DieSize, RATED] = 6

    @property
    def sort(self) -> str:
        return "Trait"

    def announce(self, play: Play[Any]) -> None:
        owner = next(npc for npc in play.state.npcs.values() if self.id in npc.traits)
        play.tell(f"{owner.name} turns out to have {self.name} d{self.die}.", secret=owner.hidden)


class Npc(Discoverable):
    """A person, a place or an object. The `notes` stay with the Fixer even once it is revealed."""

    kind: NpcKind = "person"
    mark: Annotated[bool, Settable()] = Field(default=False, title="is the Mark")
    notes: Note = ""
    traits: dict[Id, NpcTrait] = {}
    down: Annotated[bool, Settable()] = Field(default=False, title="taken down")
    left_over: bool = False
    """The Mark of a Job that ended without meeting them."""
    shown_early: bool = False
    """Shown between Jobs, and so meant for the next."""

    @property
    def sort(self) -> str:
        return self.kind.capitalize()

    @property
    def unable(self) -> str | None:
        return f"{self.name} is taken down." if self.down else None

    def best_traits(self) -> dict[Id, int]:
        """What it rolls unless the Fixer says otherwise. Hidden traits are often weaknesses, so they come last."""
        traits = sorted(self.traits.values(), key=lambda trait: (trait.hidden, -trait.die))
        return {trait.id: trait.die for trait in traits[:2]}

    def without_secrets(self) -> Self:
        known = {id: trait for id, trait in self.traits.items() if not trait.hidden}
        return self.model_copy(update={"notes": "", "traits": known})

    def reveal(self, play: Play[Any]) -> None:
        self.left_over, self.shown_early = False, play.state.result is not None
        super().reveal(play)

    def announce(self, play: Play[Any]) -> None:
        play.tell(f"{self.name} comes into the story.")

    def card(self) -> Card:
        facts = [(trait.name, f"d{trait.die}" + " (hidden)" * trait.hidden) for trait in self.traits.values()]
        about = ["Taken down" * self.down, self.notes]
        return Card(self.name, " · ".join(filter(None, about)), facts, self.hidden)


class Element(Prepared):
    """An Asset, a Complication or an Opportunity. An Asset with no `holder` is there for anyone to use."""

    kind: ElementKind
    die: Annotated[DieSize, RATED] = 6
    lasts: Literal["roll", "scene", "job"] = "job"
    holder: Id | None = None
    lost: bool = False
    major: bool = False
    for_showdown: bool = False
    triggered: bool = False

    def __str__(self) -> str:
        return f"{self.name} d{self.die}"

    @property
    def sort(self) -> str:
        return ("Major " if self.major else "") + self.kind.capitalize()

    def announce(self, play: Play[Any]) -> None:
        play.tell(f"{self.sort}: {self}.", tone="bad" if self.kind == "complication" else "plain")

    def discarded(self, play: Play[Any]) -> None:
        play.state.close(*(asked for asked in play.state.open(Unnamed) if asked.element == self.id))


class Unnamed(Question):
    """Play does not wait for the Fixer to name what a 1 has made (LEV-18)."""

    tag: str = "leverage.unnamed"
    element: Id
    urgent = False


class Scene(Prepared):
    """It stays hidden, since it holds what is to come: players see only the name of the Scene that they are in."""

    act: PlayedAct = "challenge"
    notes: Note = ""
    reveals: list[str] = []
    obstacles: list[Obstacle] = []
    played: bool = False
    faced: list[int] = []
    left_over: bool = False
    """From before the last Job ended."""

    @property
    def sort(self) -> str:
        return "Scene"

    def without_secrets(self) -> Self:
        return type(self)(id=self.id, name=self.name, act=self.act)
