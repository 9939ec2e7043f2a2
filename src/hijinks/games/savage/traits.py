"""The names of attributes and skills, and the dice that they are rated in."""

import re
from functools import lru_cache
from typing import Annotated, NamedTuple

from pydantic import AfterValidator, Field

from hijinks.dice import LADDER
from hijinks.engine import Settable
from hijinks.engine.words import fold

ATTRIBUTES = ("Agility", "Smarts", "Spirit", "Strength", "Vigor")
CORE_SKILLS = ("Athletics", "Common Knowledge", "Notice", "Persuasion", "Stealth")
LEGWORK_SKILLS = (
    *("Persuasion", "Intimidation", "Hacking", "Research"),
    *("Common Knowledge", "Astral", "Arcana", "Science"),
)
_BY_ATTRIBUTE = {
    "Agility": "Athletics, Boating, Driving, Fighting, Piloting, Riding, Shooting, Stealth, Thievery",
    "Smarts": "Academics, Arcana, Battle, Common Knowledge, Electronics, Gambling, Hacking, Healing, Notice, Occult, "
    "Psionics, Repair, Research, Science, Spellcasting, Survival, Taunt, Weird Science",
    "Spirit": "Astral, Faith, Focus, Intimidation, Performance, Persuasion",
}
SKILLS = dict(sorted((skill, linked) for linked, skills in _BY_ATTRIBUTE.items() for skill in skills.split(", ")))
"""The usual skills, each with its linked attribute. A sheet may have any others."""

LONGEST_NAME = 60
_USUAL_SPELLING = {fold(name): name for name in (*ATTRIBUTES, *SKILLS)}
_RATING = re.compile(r"(?:1?d)?([0-9]{1,2})([+-][0-9]{1,2})?")


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


class Rating(NamedTuple):
    sides: int
    bonus: int = 0

    def __str__(self) -> str:
        return f"d{self.sides}{self.bonus:+}" if self.bonus else f"d{self.sides}"

    @property
    def steps(self) -> int:
        """How far up the ladder it is, counting a d4 as one."""
        return LADDER.index(self.sides) + 1


UNSKILLED = Rating(4, -2)


@lru_cache(maxsize=256)
def read_rating(text: str) -> Rating | None:
    match = _RATING.fullmatch("".join(text.lower().replace("−", "-").replace("–", "-").split()))
    return Rating(int(match[1]), int(match[2] or 0)) if match and int(match[1]) in LADDER else None


def not_a_rating(text: str) -> str:
    return f"“{text[:40]}” is not a trait die. Use d4, d6, d8, d10 or d12, with any flat bonus after it, as in d12+1."


@lru_cache(maxsize=1024)
def usual_spelling(name: str) -> str:
    return _USUAL_SPELLING.get(fold(name), name)


def same(one: str, other: str) -> bool:
    return fold(one) == fold(other)


@lru_cache(maxsize=256)
def _tidied(text: str) -> str:
    """What cannot be read is kept as typed, for `faults` to report in its place."""
    return str(read_rating(text) or text)


TraitName = Annotated[str, Field(max_length=LONGEST_NAME), AfterValidator(usual_spelling)]
TraitDie = Annotated[str, AfterValidator(_tidied)]
SETTABLE_DIE = Settable(options=(*(f"d{sides}" for sides in LADDER), "d12+1", "d12+2"))
