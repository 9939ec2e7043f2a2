"""A table of Savage heists."""

from collections.abc import Iterator
from typing import Annotated, Any, Literal

from pydantic import Field

from hijinks.engine import GameState, Id, Play, Section, Settable
from hijinks.errors import Faults, Refusal
from hijinks.games.savage.adventure import (
    KINDS,
    MOST_PREPARED,
    Blueprint,
    Mission,
    Npc,
    Obstacle,
    Prepared,
    Scene,
)
from hijinks.games.savage.crew import Crewmember
from hijinks.games.savage.effort import Effort
from hijinks.games.savage.flow import heisting, montage, purses, rolling
from hijinks.games.savage.heist import Heist
from hijinks.games.savage.house_rules import Rules
from hijinks.games.savage.questions import GearRequest, HeistQuestion, InHand
from hijinks.games.savage.sections import sections_of


class State(GameState[Crewmember, Rules]):
    mission: Annotated[str, Settable()] = Field(default="", title="The mission's title")
    pitch: str = ""
    scene: str = ""
    result: Literal["won", "lost"] | None = None
    inside: Annotated[bool, Settable()] = Field(default=False, title="The crew is inside")
    legwork: montage.Legwork | None = None
    legwork_bennies: Annotated[int, Settable()] = Field(default=0, title="Legwork Bennies")
    heist: Heist | None = None

    scenes: dict[Id, Scene] = {}
    obstacles: dict[Id, Obstacle] = {}
    heists: dict[Id, Blueprint] = {}
    npcs: dict[Id, Npc] = {}
    overcome: dict[Id, bool] = {}
    """For each obstacle that has been rolled against, whether the crew got past it."""

    summaries = (*GameState.summaries, "rolling", "heist_is_rolling")

    @property
    def declared(self) -> Heist:
        assert self.heist
        return self.heist

    @property
    def live_heist(self) -> Heist | None:
        """The heist, from when it is declared until its tokens are counted."""
        return self.heist if self.heist and not self.heist.outcome else None

    @property
    def in_montage(self) -> bool:
        return bool(self.legwork and self.legwork.earned is None)

    @property
    def in_hand(self) -> list[Effort]:
        """The rolls whose results do not stand yet."""
        return [question.effort for question in self.open(InHand)]

    @property
    def heist_roll(self) -> Effort | None:
        return next((effort for effort in self.in_hand if effort.step is not None), None)

    @property
    def rolling(self) -> frozenset[Id | None]:
        return frozenset([effort.character for effort in self.in_hand])

    @property
    def heist_is_rolling(self) -> bool:
        return self.heist_roll is not None

    def roller(self, effort: Effort) -> Crewmember:
        return self.characters[str(effort.character)]

    def shelves(self) -> list[dict[Id, Any]]:
        return [*(getattr(self, kind.shelf) for kind in KINDS), self.handouts]

    def gain_legwork_bennies(self, gained: int) -> None:
        """Or lose them. Any that are spent already are owed, and are paid back first."""
        balance = self.legwork_bennies + gained - (self.legwork.overspent if self.legwork else 0)
        self.legwork_bennies = max(balance, 0)
        if self.legwork:
            self.legwork.overspent = max(-balance, 0)

    def can_influence(self, member: Crewmember) -> bool:
        return bool(self.legwork_bennies) or member.has_bennie

    def leads_for(self, index: int) -> Iterator[tuple[Crewmember, str | None]]:
        """Each of the heist's crew, and why they may not lead a step."""
        heist = self.declared
        skill, eligible = heist.steps[index].skill, heist.eligible(index)
        for member in map(self.characters.__getitem__, heist.crew):
            is_stuck = not self.can_influence(member) and heist.has_rolled(member.id, skill, self.rules)
            if member.id not in eligible:
                yield member, f"{member.name} has led a step already. Everyone leads once before anyone leads again."
            elif is_stuck and not all(heist.has_rolled(other, skill, self.rules) for other in eligible):
                yield member, f"{member.name} has already rolled {skill}, and has no Bennie for a Flashback."
            else:
                yield member, None

    def may_lead(self, index: int) -> list[Crewmember]:
        return [member for member, why_not in self.leads_for(index) if not why_not]

    def shelve(self, play: Play[Any], item: Prepared) -> None:
        shelf: dict[Id, Prepared] = getattr(self, item.shelf)
        if len(shelf) >= MOST_PREPARED:
            raise Refusal(f"A table holds at most {MOST_PREPARED} {item.shelf}. Discard some first.")
        item.id = play.new_id()
        shelf[item.id] = item

    def forget_rolls(self, only: Id | None = None) -> None:
        """Put past rolls beyond overruling, since what they were for has gone."""
        for member in self.characters.values():
            if only in (None, member.id):
                member.last_roll = None

    def hand_back(self) -> None:
        """All that the crew has only for one mission."""
        self.legwork_bennies, self.inside = 0, False
        self.forget_rolls()
        for member in self.characters.values():
            member.gear, member.support = [], {}

    def begin_mission(self, play: Play[Any], title: str, pitch: str) -> None:
        if self.mission and not self.result:
            self.hand_back()
        if self.mission or self.result:
            self.legwork = self.heist = self.result = None
            self.scene, self.overcome = "", {}
            for kind in (Scene, Obstacle, Blueprint):
                setattr(self, kind.shelf, {id: one for id, one in getattr(self, kind.shelf).items() if one.hidden})
        self.mission, self.pitch = title, pitch
        play.open_act(title, pitch)

    @property
    def whereabouts(self) -> str:
        if self.result:
            return "The mission is over"
        if heist := self.live_heist:
            return f"{heist.name} · {heist.title(heist.now) if heist.begun and heist.to_play else 'planning'}"
        if self.in_montage:
            return "Legwork"
        return self.scene or self.mission

    @property
    def ending(self) -> Literal["won", "lost"] | None:
        return self.result

    def sections(self) -> list[Section]:
        return sections_of(self)

    def cancel_action(self, play: Play[Any]) -> None:
        """Drops rolls, calls and requests. Only when there are none does it call off the heist itself."""
        dropped = [question for question in self.questions if not isinstance(question, HeistQuestion)]
        for question in dropped:
            if isinstance(question, GearRequest):
                purses.refund(play, question)
            elif isinstance(question, InHand) and question.character:
                self.forget_rolls(question.character)
        self.close(*dropped)
        if self.in_montage:
            self.legwork = None
            self.forget_rolls()
        if not dropped:
            heisting.call_off(play)
        rolling.carry_on(play)

    def arrived(self, play: Play[Any], character: Crewmember) -> None:
        character.bennies = character.session_bennies
        self.claim(play, character, character.seat)

    def claim(self, play: Play[Any], character: Crewmember, seat: Id | None) -> None:
        """A latecomer joins whatever is going on."""
        character.seat = seat
        if not seat:
            return
        montage.invite(play, character)
        if (heist := self.live_heist) and character.id not in heist.crew:
            heist.crew.append(character.id)
            play.detail(f"{character.name} joins the heist.")
            heisting.proceed(play)

    def leaving(self, play: Play[Any], character: Crewmember) -> None:
        for member in self.characters.values():
            member.support.pop(character.id, None)
            if member.last_roll and member.last_roll.helps == character.id:
                member.last_roll = None
        if self.heist and character.id in self.heist.crew:
            self.heist.crew.remove(character.id)

    def corrected(self, play: Play[Any]) -> None:
        if faults := [*member.sheet.faults(self.rules) for member in self.characters.values()]:
            raise Faults(faults)
        rolling.carry_on(play)

    def load_adventure(self, play: Play[Any], adventure: Mission) -> None:
        """It adds to a mission that is under way."""
        if self.result or not self.mission:
            self.begin_mission(play, adventure.title, adventure.pitch)
        for kind in KINDS:
            for item in getattr(adventure, kind.shelf):
                self.shelve(play, item)

    def as_adventure(self) -> Mission:
        shelves: dict[str, Any] = {
            kind.shelf: [item.as_planned() for item in getattr(self, kind.shelf).values()] for kind in KINDS
        }
        return Mission(title=self.mission or "Untitled", pitch=self.pitch, **shelves)
