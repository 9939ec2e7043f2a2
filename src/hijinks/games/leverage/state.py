"""A Job in progress. The methods under "Hooks" are where a hack departs from Leverage."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Annotated, Any, ClassVar, Literal

from hijinks.engine import ByTag, Choice, GameState, Id, Measure, Model, Play, Question, Secret, Section, Settable
from hijinks.engine.words import listed
from hijinks.games.leverage import generator, preparation, sections
from hijinks.games.leverage.actions.action import Action, InAction, Side
from hijinks.games.leverage.adventure import Job
from hijinks.games.leverage.crew import Crewmember
from hijinks.games.leverage.house_rules import Rules
from hijinks.games.leverage.talent import Talent
from hijinks.games.leverage.things import Element, ElementKind, Npc, Scene
lazy from hijinks.games.leverage.actions.flashbacks import go_to_showdown_when_ready
lazy from hijinks.games.leverage.traits import Trait

Act = Literal["pitch", "presentation", "planning", "challenge", "twist", "resolution"]
ACTS: tuple[Act, ...] = ("pitch", "presentation", "planning", "challenge", "twist", "resolution")
BRIEFING = ACTS[:3]
STARTING_PLOT_POINTS = 1
SIGNATURE_ASSETS_ON_A_FIRST_JOB = 3


class WrapUp(Model):
    caller: Id
    dice: list[int]
    paid_for: list[Id] = []
    showdown_begun: bool = False


class Cue(Question):
    """An opening for a Flashback, given by another character or, with no `by`, by the Fixer."""

    tag: str = "leverage.cue"
    character: Id
    by: Id | None = None
    urgent = False


class Draft(Secret):
    parts: Annotated[dict[str, str], Settable()]


class State(GameState[Crewmember, Rules]):
    title: Annotated[str, Settable()] = ""
    pitch: Annotated[str, Settable()] = ""
    act: Act | None = None
    planning_until: float | None = None
    scene: str = ""
    scene_id: Id | None = None
    result: Literal["won", "lost"] | None = None
    npcs: dict[Id, Npc] = {}
    elements: dict[Id, Element] = {}
    scenes: dict[Id, Scene] = {}
    draft: Draft | None = None
    actions: dict[Id, ByTag[Action]] = {}
    last: ByTag[Action] | None = None
    """The Action that ended most recently, which the Fixer may still overrule."""
    boosted: list[str] = []
    wrap_up: WrapUp | None = None

    summaries = (*GameState.summaries, "in_action", "cued", "assets_held", "opportunities", "complications")
    npc_type: ClassVar[type[Npc]] = Npc
    job_type: ClassVar[type[Job]] = Job
    mark_title: ClassVar[str] = "Mark"
    planner_role: ClassVar[str] = "Mastermind"
    draft_tables: ClassVar[Mapping[str, Sequence[str]]] = generator.TABLES

    @property
    def whereabouts(self) -> str:
        if not self.act:
            return ""
        act = f"Briefing: {self.act.capitalize()}" if self.act in BRIEFING else self.act.capitalize()
        return f"{act} · {self.scene}" if self.scene else act

    @property
    def ending(self) -> Literal["won", "lost"] | None:
        return self.result

    @property
    def mark(self) -> Npc | None:
        marks = (npc for npc in self.npcs.values() if npc.mark and not npc.left_over)
        return min(marks, key=lambda npc: npc.hidden, default=None)

    @property
    def scenes_to_come(self) -> list[Scene]:
        return sorted((scene for scene in self.scenes.values() if not scene.played), key=lambda scene: scene.left_over)

    @property
    def in_action(self) -> frozenset[Id | None]:
        return frozenset([side.who for action in self.actions.values() for side in action.sides])

    @property
    def cued(self) -> frozenset[Id]:
        return frozenset([cue.character for cue in self.open(Cue)])

    @property
    def assets(self) -> list[Element]:
        return self.of_kind("asset")

    @property
    def assets_held(self) -> dict[Id | None, list[Element]]:
        held: dict[Id | None, list[Element]] = {}
        for asset in self.assets:
            held.setdefault(asset.holder, []).append(asset)
        return held

    @property
    def opportunities(self) -> list[Element]:
        return self.of_kind("opportunity")

    @property
    def complications(self) -> list[Element]:
        return self.of_kind("complication")

    def of_kind(self, kind: ElementKind) -> list[Element]:
        return [element for element in self.elements.values() if element.kind == kind]

    def figure(self, id: Id | None) -> Crewmember | Npc | None:
        return self.characters.get(id or "") or self.npcs.get(id or "")

    def figures(self) -> list[Crewmember | Npc]:
        return [*self.characters.values(), *self.npcs.values()]

    def able(self) -> list[Crewmember]:
        return [each for each in self.characters.values() if not each.unable]

    def action_of(self, figure: Id) -> Action | None:
        """The Action that someone is in. If one has interrupted another, it is the newer."""
        if figure not in self.in_action:
            return None
        return next(each for each in reversed(self.actions.values()) if each.side_of(figure))

    def missing_roles(self) -> list[str]:
        primaries = {each.sheet.primary_role for each in self.characters.values()}
        return [role for role in self.job_type.sheet_type().role_names if role not in primaries]

    def end_scene(self) -> None:
        self.scene, self.scene_id, self.last, self.boosted = "", None, None, []
        self.elements = {id: each for id, each in self.elements.items() if each.lasts == "job"}
        self.close(*(question for question in self.questions if question.character and not question.urgent))
        for npc in self.npcs.values():
            npc.down = False
        for character in self.characters.values():
            character.down, character.foe_weakened = False, 0
            character.used = {name: span for name, span in character.used.items() if span == "job"}

    def begin_job(self, play: Play[Any], title: str, pitch: str) -> None:
        if self.result:
            preparation.clear_away_the_last_job(self)
        self.title, self.pitch, self.act, self.result = title, pitch, ACTS[0], None
        for character in self.characters.values():
            character.plot_points = STARTING_PLOT_POINTS
        play.open_act(title, pitch)

    def sections(self) -> list[Section]:
        return sections.of(self)

    def shelves(self) -> list[dict[Id, Any]]:
        return [self.npcs, *(npc.traits for npc in self.npcs.values()), self.elements, self.scenes, self.handouts]

    def cancel_action(self, play: Play[Any]) -> None:
        """In a Wrap-Up, it drops the Flashbacks under way. Only when there are none is the Wrap-Up called off."""
        if self.actions and self.wrap_up and not self.wrap_up.showdown_begun:
            self.close(*self.open(InAction))
            self.actions = {}
            go_to_showdown_when_ready(play)
        else:
            super().cancel_action(play)
            self.actions, self.wrap_up = {}, None

    def arrived(self, play: Play[Any], character: Crewmember) -> None:
        character.plot_points = STARTING_PLOT_POINTS if self.act else 0
        sheets = [each.sheet for each in self.characters.values()]
        owners = [sheet.name for sheet in sheets if sheet.signature_assets]
        is_first_job = not any(sheet.jobs for sheet in sheets)
        too_many = sum(len(sheet.signature_assets) for sheet in sheets) > SIGNATURE_ASSETS_ON_A_FIRST_JOB
        if is_first_job and too_many and character.sheet.signature_assets:
            play.detail(
                f"Advice: three Signature Assets are plenty for a first outing, and {listed(owners)} have them."
            )

    def leaving(self, play: Play[Any], character: Crewmember) -> None:
        self.last = None
        if self.wrap_up and self.wrap_up.caller == character.id:
            self.wrap_up = None
        for element in self.elements.values():
            if element.holder == character.id:
                element.holder = None

    def corrected(self, play: Play[Any]) -> None:
        if scene := self.scenes.get(self.scene_id or ""):
            self.scene = scene.name

    def load_adventure(self, play: Play[Any], adventure: Job) -> None:
        if not self.act:
            self.begin_job(play, adventure.title, adventure.pitch)
        preparation.lay_out(play, adventure)

    def as_adventure(self) -> Job:
        return preparation.as_job(self)

    # Hooks

    def sheet_extras(self, character: Crewmember) -> Iterator[Trait]:
        """Further traits that a character always has."""
        yield from ()

    def more_traits(self, action: Action, side: Side) -> Iterator[Trait]:
        """Further dice that a side may put in its pool."""
        yield from ()

    def talent_targets(self, character: Crewmember, talent: Talent) -> Iterator[Choice]:
        if "ally" in talent.targets:
            yield from (Choice(ally.id, ally.name) for ally in self.characters.values() if ally.id != character.id)
        if "complication" in talent.targets:
            known = (each for each in self.complications if not each.hidden)
            yield from (Choice(each.id, each.name, die=each.die) for each in known)
        yield from (Choice(name, name) for name in talent.step_up)

    def why_no_flashbacks(self) -> str | None:
        return None

    def contest_lost(self, play: Play[Any], action: Action, loser: Side) -> None:
        if figure := self.figure(loser.who):
            figure.down = True
            play.tell(f"{loser.name} is taken down.", tone="bad" if loser.is_crew else "good")
            play.count(Measure.SETBACK, loser.is_crew)

    def take_back_loss(self, action: Action, loser: Side) -> None:
        if figure := self.figure(loser.who):
            figure.down = False
