"""A Chapter in progress: a Job, with Stress and with who is engaged with whom."""

from collections.abc import Iterator
from typing import Any, cast

from hijinks.engine import Card, Choice, Id, Model, Play, Section
from hijinks.games.fantasy import generator, stress
from hijinks.games.fantasy.figures import Foe, Hero
from hijinks.games.fantasy.house_rules import Rules
from hijinks.games.fantasy.sheet import Chapter
from hijinks.games.fantasy.talent import Power
from hijinks.games.leverage import state
from hijinks.games.leverage.actions.action import Action, Side
from hijinks.games.leverage.crew import Crewmember
from hijinks.games.leverage.talent import Talent
from hijinks.games.leverage.traits import Trait, distinction


class Blow(Model):
    """The Stress that an Action dealt, kept so that overruling the Action takes it back."""

    action: Id
    kind: str
    before: int


class State(state.State):
    rules: Rules
    characters: dict[Id, Hero] = {}  # type: ignore[assignment]
    npcs: dict[Id, Foe] = {}  # type: ignore[assignment]
    engaged: list[list[Id]] = []
    bolstered: list[str] = []
    last_blow: Blow | None = None

    npc_type = Foe
    job_type = Chapter
    mark_title = "Villain"
    planner_role = "Leader"
    draft_tables = generator.TABLES

    def figure(self, id: Id | None) -> Hero | Foe | None:
        return cast(Hero | Foe | None, super().figure(id))

    def mortals(self) -> list[Hero | Foe]:
        return [*self.characters.values(), *self.npcs.values()]

    def engaged_with(self, id: Id) -> list[Hero | Foe]:
        others = (self.figure(other) for pair in self.engaged if id in pair for other in pair if other != id)
        return [other for other in others if other and not other.unable]

    def end_scene(self) -> None:
        super().end_scene()
        self.engaged, self.bolstered = [], []

    def sections(self) -> list[Section]:
        heroes = ((hero, self.engaged_with(hero.id)) for hero in self.characters.values() if not hero.unable)
        cards = [Card(hero.name, ", ".join(foe.name for foe in foes)) for hero, foes in heroes if foes]
        return [*super().sections(), Section("Engaged", cards)]

    def sheet_extras(self, character: Crewmember) -> Iterator[Trait]:
        if size := self.characters[character.id].sheet.size:
            yield from distinction(size, dice=2)

    def more_traits(self, action: Action, side: Side) -> Iterator[Trait]:
        foe = self.figure(action.other(side).who)
        if self.rules.stress_dice and foe and foe.stresses():
            kind, die = max(foe.stresses().items(), key=lambda each: each[1])
            yield Trait("stress", f"{foe.name} is {kind}", "Stress", (die,), kind)

    def talent_targets(self, character: Crewmember, talent: Talent) -> Iterator[Choice]:
        yield from super().talent_targets(character, talent)
        if isinstance(talent, Power):
            yield from stress.choices_among(self.characters.values(), talent.recover)

    def why_no_flashbacks(self) -> str | None:
        return "This game has no Flashbacks, unless a house rule allows them." if self.rules.no_flashbacks else None

    def contest_lost(self, play: Play[Any], action: Action, loser: Side) -> None:
        stress.ask_victor(play, action, loser)

    def take_back_loss(self, action: Action, loser: Side) -> None:
        super().take_back_loss(action, loser)
        self.close(*(asked for asked in self.open(stress.Aftermath) if asked.action == action.id))
        if (blow := self.last_blow) and blow.action == action.id and (figure := self.figure(loser.who)):
            figure.stress[blow.kind], figure.dead, self.last_blow = blow.before, False, None

    def record_blow(self, action: Id, kind: str, before: int) -> None:
        """An older Action's Stress may be settled late, but that one can no longer be overruled."""
        if action in self.actions or (self.last and self.last.id == action):
            self.last_blow = Blow(action=action, kind=kind, before=before)
