"""Choices that several moves share."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Annotated

from pydantic import Field

from hijinks.engine import Choice, Id, Named, Pick, Suggest, View
from hijinks.engine.pickers import own_character
from hijinks.errors import Refusal
from hijinks.games.savage.adventure import LARGEST_MODIFIER
from hijinks.games.savage.crew import Crewmember
from hijinks.games.savage.questions import Purse
from hijinks.games.savage.state import State
from hijinks.games.savage.traits import ATTRIBUTES, LEGWORK_SKILLS, SKILLS, UNSKILLED, read_rating


def skills_of(member: Crewmember) -> Sequence[Choice]:
    """Their own, best first, and then the usual ones that they would roll unskilled."""
    return _skills(tuple(member.sheet.skill_dice.items()))


@lru_cache(maxsize=64)
def _skills(dice: tuple[tuple[str, str], ...]) -> Sequence[Choice]:
    """Remembered, since a heist's board asks for them at each step."""
    ratings = {skill: read_rating(die) or UNSKILLED for skill, die in dice}
    best_first = sorted(ratings.items(), key=lambda each: (-each[1].sides, -each[1].bonus, each[0]))
    return (
        *(Choice(skill, skill, str(die) if die.bonus else "", "Skills", die.sides) for skill, die in best_first),
        *(Choice(skill, skill, "−2", "Unskilled", UNSKILLED.sides) for skill in SKILLS if skill not in ratings),
    )


def traits_of(member: Crewmember) -> Iterator[Choice]:
    for name in ATTRIBUTES:
        rating = member.sheet.rating(name) or UNSKILLED
        yield Choice(name, name, str(rating) if rating.bonus else "", "Attributes", rating.sides)
    yield from skills_of(member)


def asked_member(view: View[State]) -> Crewmember:
    assert view.question and view.question.character
    return view.state.characters[view.question.character]


def legwork_skills(view: View[State]) -> Iterator[Choice]:
    for each in skills_of(asked_member(view)):
        yield each._replace(detail=f"{each.detail} a classic".strip()) if each.value in LEGWORK_SKILLS else each


def why_rolling(view: View[State], member: Crewmember) -> str | None:
    return f"{member.name} is in the middle of a roll." if member.id in view.state.rolling else None


def purse_for(state: State, member: Crewmember, wanted: Purse | None) -> Purse:
    """The crew's Legwork Bennies go first, since they are good for nothing else."""
    purse: Purse = wanted or ("legwork" if state.legwork_bennies else "own")
    if not (member.affords(1, state.legwork_bennies) if purse == "legwork" else member.has_bennie):
        raise Refusal("No Legwork Bennie is left." if purse == "legwork" else f"{member.name} has no Bennie.")
    return purse


def why_no_influence(view: View[State], member: Crewmember) -> str | None:
    return None if view.state.can_influence(member) else f"{member.name} has no Bennie, and no Legwork Bennie is left."


FreeMember = Annotated[Id, own_character(why_rolling), Named()]
OwnTrait = Annotated[str, Pick(lambda view, id: traits_of(view.state.characters[id]), after="character")]
AnyTrait = Annotated[
    str, Suggest(lambda _: (Choice(name, name) for name in (*SKILLS, *ATTRIBUTES))), Field(max_length=60)
]
Modifier = Annotated[int, Named(), Field(ge=-LARGEST_MODIFIER, le=LARGEST_MODIFIER)]
Deed = Annotated[str, Field(title="In order to", description="Like “slip past the guard”")]
WhichPurse = Annotated[Purse | None, Named(), Field(title="Pay with", description="A Legwork Bennie, if there is one")]
