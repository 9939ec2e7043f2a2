"""A heist once it is declared: its steps, who is down for each, and who may still do what."""

from collections.abc import Mapping
from typing import Annotated, Literal, Self

from pydantic import Field

from hijinks.engine import Id, Model, Settable
from hijinks.games.savage.action_cards import effect_of
from hijinks.games.savage.adventure import TIGHTEST_SECURITY, Blueprint, Task
from hijinks.games.savage.crew import Crewmember
from hijinks.games.savage.effort import Effort
from hijinks.games.savage.house_rules import Rules
from hijinks.games.savage.odds.questions import MOST_TOKENS
from hijinks.games.savage.scoring import support_bonus
from hijinks.games.savage.traits import same


class Step(Task):
    lead: Id | None = None
    supporter: Id | None = None
    support_skill: str = ""
    card: str = ""
    support: Effort | None = None
    roll: Effort | None = None
    earned: int | None = None
    """The change in Task Tokens, once the step has been played."""

    @property
    def played(self) -> bool:
        return self.earned is not None

    @property
    def fixed(self) -> bool:
        """Whether it is too late to change its lead."""
        return self.played or bool(self.lead and (self.card or self.support))

    @property
    def bonus(self) -> int:
        return support_bonus(self.support.degree) if self.support else 0

    @property
    def fatal(self) -> bool:
        return bool(self.roll and not self.roll.succeeded and effect_of(self.card).fatal)

    def drop_support(self) -> None:
        self.supporter, self.support_skill, self.support = None, "", None

    def skill_of(self, character: Id, rules: Rules) -> str:
        """The skill that this step uses up for a character, or will."""
        if character == self.supporter != self.lead:
            return self.support_skill
        if character != self.lead or (self.played and not self.roll):
            return ""
        if self.roll and self.roll.flashback is not None:
            return "" if rules.flashbacks_spare_skills else self.roll.trait
        return self.skill


class Heist(Model):
    name: str
    approach: str = ""
    security: Annotated[int, Settable(1, TIGHTEST_SECURITY)]
    target: Annotated[int, Settable(1, MOST_TOKENS)] = Field(title="Task Tokens needed")
    tokens: Annotated[int, Settable()] = Field(default=0, title="Task Tokens")
    crew: list[Id]
    steps: list[Step]
    begun: bool = False
    outcome: Literal["won", "lost"] | None = None
    consequence: str = ""

    @classmethod
    def of(cls, blueprint: Blueprint, crew: list[Id]) -> Self:
        return cls(
            name=blueprint.name,
            approach=blueprint.text,
            security=blueprint.security,
            target=blueprint.target,
            crew=crew,
            steps=[Step(skill=task.skill, deed=task.deed) for task in blueprint.steps],
        )

    @property
    def now(self) -> int:
        """The index of the next step to play, which is past the last once all are played."""
        return next((index for index, step in enumerate(self.steps) if not step.played), len(self.steps))

    @property
    def to_play(self) -> range:
        return range(self.now, len(self.steps))

    def trial(self) -> Self:
        """A copy whose plan can be changed."""
        return self.model_copy(update={"steps": [step.model_copy() for step in self.steps]})

    def title(self, index: int) -> str:
        return f"step {index + 1} ({self.steps[index].skill})"

    def modifiers(self, index: int) -> list[tuple[str, int]]:
        """On the lead's roll."""
        step = self.steps[index]
        return [("security", -self.security), ("Support", step.bonus), (step.card, effect_of(step.card).modifier)]

    def turn_of(self, index: int) -> list[Step]:
        """The run of steps, this one among them, in which each of the crew leads once."""
        turn: list[Step] = []
        filled: set[int | Id | None] = set()
        for place, step in enumerate(self.steps):
            if len(filled) >= len(self.crew):
                if place > index:
                    break
                turn, filled = [], set()
            turn.append(step)
            if not step.fixed:
                filled.add(place)
            elif step.lead in self.crew:
                filled.add(step.lead)
        return turn

    def eligible(self, index: int) -> list[Id]:
        """Those whose turn to lead is still to come."""
        have_led = {step.lead for step in self.turn_of(index) if step.fixed}
        return [member for member in self.crew if member not in have_led]

    def has_rolled(self, character: Id, skill: str, rules: Rules) -> bool:
        rolled = (step for step in self.steps if (step.support if character == step.supporter else step.played))
        return any(same(step.skill_of(character, rules), skill) for step in rolled)

    def why_not_roll(self, index: int, member: Crewmember, skill: str, rules: Rules) -> str | None:
        """Why a skill is not theirs to roll at this step: it is used up, or promised to another."""
        for place, step in enumerate(self.steps):
            if place != index and (used := step.skill_of(member.id, rules)) and same(used, skill):
                if step.played:
                    return f"{member.name} has already rolled {skill} in this heist. Choose another skill."
                return f"{member.name} is down to roll {skill} in step {place + 1}. Choose another skill."
        return None

    def why_not_support(self, index: int, member: Crewmember) -> str | None:
        step = self.steps[index]
        if member.id not in self.crew:
            return f"{member.name} is not on this heist. The GM can change the crew."
        if member.id == step.lead:
            return f"{member.name} leads this step. Someone else must Support it."
        if step.support:
            return f"{step.support.name} has already Supported this step, and only one character may."
        return None

    def why_not_support_with(self, index: int, member: Crewmember, skill: str, rules: Rules) -> str | None:
        return self.why_not_support(index, member) or self.why_not_roll(index, member, skill, rules)

    def support_stands(self, index: int, characters: Mapping[Id, Crewmember], rules: Rules) -> bool:
        """False if a step's Support is yet to be rolled, and the plan no longer allows it."""
        step = self.steps[index]
        if step.support or not step.supporter:
            return True
        member = characters.get(step.supporter)
        return bool(member and not self.why_not_support_with(index, member, step.support_skill, rules))

    def advice_on_support(self, index: int, member: Crewmember, skill: str) -> str:
        for place in range(index + 1, len(self.steps)):
            if self.steps[place].lead is None and same(self.steps[place].skill, skill):
                return f"Step {place + 1} needs {skill} and has no lead yet: {member.name} could not roll it there."
        return ""

    def assign(self, index: int, lead: Id) -> None:
        """If they were down for another step of this turn, the two steps swap leads."""
        step = self.steps[index]
        for other in self.turn_of(index):
            if other.lead == lead and not other.fixed:
                other.lead = step.lead
        step.lead = lead
