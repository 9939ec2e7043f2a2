"""The Rap Sheet."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import Annotated, Any, ClassVar

from pydantic import Field, field_validator

from hijinks.dice import LADDER
from hijinks.engine import Card, DieSize, Document, Settable, Sheet, one_of
from hijinks.engine.words import counted, fold, listed
from hijinks.errors import Fault
from hijinks.games.leverage.library import TALENTS
from hijinks.games.leverage.talent import Talent

ROLES = ("Grifter", "Hacker", "Hitter", "Mastermind", "Thief")
ATTRIBUTES = ("Agility", "Alertness", "Intelligence", "Strength", "Vitality", "Willpower")
ROLE_DICE = (10, 8, 6, 4, 4)
AVERAGE_ATTRIBUTE = 8
ATTRIBUTE_SPREADS = ((10, 10, 8, 8, 6, 6), (10, 8, 8, 8, 8, 6))
SLOTS = {"distinctions": ("Distinction", 3), "specialties": ("Specialty", 2), "talents": ("Talent", 2)}
MOST_OF_A_KIND = 40

RATED = Settable(options=LADDER)
Several: Any = Field(default=[], max_length=MOST_OF_A_KIND)


class Rated(Document):
    name: str
    die: Annotated[DieSize, RATED] = 6

    def __str__(self) -> str:
        return f"{self.name} d{self.die}"


class FinishedJob(Document):
    title: str
    crossed_off: bool = False


class RapSheet(Sheet):
    concept: str = ""
    roles: Annotated[dict[Annotated[str, one_of(ROLES)], DieSize], RATED] = {}
    attributes: Annotated[dict[Annotated[str, one_of(ATTRIBUTES)], DieSize], RATED] = {}
    distinctions: list[str] = Several
    specialties: list[Rated] = Several
    talents: list[Talent] = Several
    signature_assets: list[Rated] = Several
    jobs: list[FinishedJob] = []
    recruit: bool = Field(default=False, description="The blanks will be filled in during play")

    role_names: ClassVar[Sequence[str]] = ROLES
    talent_type: ClassVar[type[Talent]] = Talent
    library: ClassVar[Mapping[str, Sequence[Talent]]] = TALENTS

    @field_validator("talents")
    @classmethod
    def _from_the_library(cls, talents: list[Talent]) -> list[Talent]:
        """A file may give a ready-made Talent by its name alone."""
        return [cls.ready_made(each.name) or each if each.model_fields_set == {"name"} else each for each in talents]

    @classmethod
    def ready_made(cls, name: str) -> Talent | None:
        found = (talent for talents in cls.library.values() for talent in talents if fold(talent.name) == fold(name))
        return next((talent.model_copy(deep=True) for talent in found), None)

    @property
    def primary_role(self) -> str:
        return max(self.roles, key=self.roles.__getitem__, default="")

    @property
    def unspent_jobs(self) -> list[FinishedJob]:
        return [job for job in self.jobs if not job.crossed_off]

    def all_distinctions(self) -> list[str]:
        return self.distinctions

    def usable_talents(self) -> Sequence[Talent]:
        return self.talents

    def role_dice_left(self) -> list[int]:
        return list((Counter(ROLE_DICE) - Counter(self.roles.values())).elements())

    def blanks(self) -> dict[str, int]:
        """How many of each thing a new character still lacks."""
        lacking = {field: count - len(getattr(self, field)) for field, (_, count) in SLOTS.items()}
        lacking["roles"] = len(self.role_names) - len(self.roles)
        return {field: count for field, count in lacking.items() if count > 0}

    def faults(self, rules: Any) -> Iterator[Fault]:
        unrated = [role for role in self.role_names if role not in self.roles]
        if unrated and not (self.recruit and self.roles):
            yield Fault("roles", f"Give a die to {listed(unrated)}.")
        if unrated := [attribute for attribute in ATTRIBUTES if attribute not in self.attributes]:
            yield Fault("attributes", f"Give a die to {listed(unrated)}.")
        named: list[Rated | Talent] = [*self.specialties, *self.usable_talents(), *self.signature_assets]
        names = [*self.role_names, *ATTRIBUTES, *self.all_distinctions(), *(each.name for each in named)]
        for name, count in Counter(map(fold, names)).items():
            if count > 1:
                twin = next(each for each in reversed(names) if fold(each) == name)
                yield Fault("", f"Two traits are called “{twin}”. Rename one.")
        for index, talent in enumerate(self.talents):
            for place, problem in talent.faults_among(self.role_names, [*self.role_names, *ATTRIBUTES]):
                yield Fault(f"talents.{index}.{place}".rstrip("."), problem)

    def creation_faults(self, rules: Any) -> Iterator[Fault]:
        dice = Counter(self.roles.values())
        if dice - Counter(ROLE_DICE) or (self.recruit and not (dice[10] and dice[8])):
            yield Fault("roles", "The Roles take one d10, one d8, one d6 and two d4.")
        over = (sum(self.attributes.values()) - AVERAGE_ATTRIBUTE * len(ATTRIBUTES)) // 2
        if over and len(self.attributes) == len(ATTRIBUTES):
            mend = f"{'Lower' if over > 0 else 'Raise'} them by {counted(abs(over), 'step')} in all"
            yield Fault("attributes", f"The Attributes must average d8. {mend}.")
        for field, (one, count) in SLOTS.items():
            has, least = len(getattr(self, field)), (field == "distinctions") if self.recruit else count
            if not least <= has <= count:
                yield Fault(field, f"A new character has {counted(count, one, field.capitalize())}, not {has}.")
        if any(specialty.die != 6 for specialty in self.specialties):
            yield Fault("specialties", "A new Specialty is a d6.")
        if len(self.signature_assets) > 1 or any(asset.die not in (6, 8) for asset in self.signature_assets):
            yield Fault("signature_assets", "A new character has at most one Signature Asset, a d6 or a d8.")

    def advice(self, rules: Any) -> Iterator[Fault]:
        if extreme := [f"{name} d{die}" for name, die in self.attributes.items() if die in (4, 12)]:
            yield Fault("attributes", f"Expect wild swings with {listed(extreme)}.")

    def card(self) -> Card:
        facts = [
            ("Roles", ", ".join(f"{name} d{die}" for name, die in self.roles.items())),
            ("Attributes", ", ".join(f"{name} d{die}" for name, die in self.attributes.items())),
            ("Distinctions", ", ".join(self.all_distinctions())),
            ("Specialties", ", ".join(map(str, self.specialties))),
            ("Signature Assets", ", ".join(map(str, self.signature_assets))),
            *((talent.name, f"{talent.text} {talent.summary}".strip()) for talent in self.usable_talents()),
            ("Finished", ", ".join(job.title + " (crossed off)" * job.crossed_off for job in self.jobs)),
        ]
        return Card(self.name, " · ".join(filter(None, [self.primary_role, self.concept])), [f for f in facts if f[1]])
