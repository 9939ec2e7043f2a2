"""A Talent is data: when it may be used, and what the table then does (LEV-21)."""

from collections.abc import Collection, Iterator
from typing import Annotated, Literal

from pydantic import Field

from hijinks.dice import describe
from hijinks.engine import DieSize, Document
from hijinks.engine.words import counted, listed
from hijinks.errors import Fault

Few = Annotated[int, Field(ge=0, le=9)]
ActionKind = Literal["basic", "notice", "contest", "timed"]
Span = Literal["scene", "job"]


class Talent(Document):
    name: str
    text: str = ""

    role: str = Field(default="", description="Only in a pool with this Role")
    action: ActionKind | None = Field(default=None, description="Only in this kind of Action")
    opportunity: bool = Field(default=False, description="It is set off by an Opportunity, once for each")
    price: Few = Field(default=0, description="Plot Points")
    limit: Span | None = Field(default=None, description="Once in each")

    add: list[DieSize] = Field(default=[], max_length=6, description="Dice added to the pool")
    include: Few = Field(default=0, description="Further dice included in the total")
    use: str = Field(default="", description="This Role's die stands in for the pool's Role")
    reroll: bool = Field(default=False, description="Roll the pool again")
    step_up: list[str] = Field(default=[], description="One of these traits steps up, until dismissed")
    step_down: list[str] = Field(default=[], description="These traits step down, until dismissed")
    steps: int = Field(default=1, ge=1, le=4, description="How far they step")
    asset: DieSize | None = Field(default=None, description="Creates a Scene Asset of this size")
    give_die: DieSize | None = Field(default=None, description="An ally gets this die for one roll")
    give_points: Few = Field(default=0, description="An ally gets Plot Points")
    weaken: bool = Field(default=False, description="The best die of the next opposing roll steps down")
    ease: bool = Field(default=False, description="A Complication steps down")
    time: Few = Field(default=0, description="Actions gained in a Timed Sequence")

    @property
    def joins_pool(self) -> bool:
        return bool(self.add or self.include or self.use)

    @property
    def targets(self) -> list[str]:
        """What must be chosen when it is used."""
        wanted = {"ally": self.give_die or self.give_points, "complication": self.ease, "trait": self.step_up}
        return [target for target, is_wanted in wanted.items() if is_wanted]

    @property
    def terms(self) -> str:
        """Its activation, in brief."""
        terms = [
            self.role,
            self.action and self.action.capitalize(),
            self.opportunity and "on an Opportunity",
            self.price and f"{self.price} PP",
            self.limit and ("once a Scene" if self.limit == "scene" else "once an adventure"),
        ]
        return ", ".join(map(str, filter(None, terms))) or "always"

    def effects(self) -> Iterator[str]:
        far = counted(self.steps, "step")
        described = [
            self.add and f"add {describe(self.add)}",
            self.include and f"include {self.include} more",
            self.use and f"roll your {self.use} die as the Role",
            self.reroll and "roll again",
            self.step_up and f"{listed(self.step_up, 'or')} up {far}",
            self.step_down and f"{listed(self.step_down)} down {far}",
            self.asset and f"a d{self.asset} Asset",
            self.give_die and f"a d{self.give_die} for an ally",
            self.give_points and f"{self.give_points} PP for an ally",
            self.weaken and "the next opposing roll's best die steps down",
            self.ease and "a Complication steps down",
            self.time and f"gain {counted(self.time, 'Action')}",
        ]
        return map(str, filter(None, described))

    @property
    def summary(self) -> str:
        terms = self.terms
        return f"{terms[0].upper()}{terms[1:]}: {'; '.join(self.effects()) or 'as it says'}."

    def faults_among(self, roles: Collection[str], traits: Collection[str]) -> Iterator[Fault]:
        named = [("role", self.role, roles), ("use", self.use, roles)]
        named += [(place, name, traits) for place in ("step_up", "step_down") for name in getattr(self, place)]
        for place, name, known in named:
            if name and name not in known:
                yield Fault(place, f"“{name[:40]}” will not do here. Use {listed(known, 'or')}.")
        if len(self.targets) + bool(self.joins_pool) + self.reroll > 1:
            yield Fault("", "This asks for too much at one moment. Split it into two Talents.")
