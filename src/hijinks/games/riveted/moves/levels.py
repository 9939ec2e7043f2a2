"""Levelling from 1 to 20."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated

from pydantic import Field

from hijinks.engine import Choice, Id, Move, Named, Pick, Play, View, Who
from hijinks.engine.moves.characters import refuse
from hijinks.engine.pickers import any_character, own_character
from hijinks.engine.words import listed
from hijinks.errors import Refusal
from hijinks.games.riveted.house_rules import Rules
from hijinks.games.riveted.moves.rolling import traits_of, why_busy
from hijinks.games.riveted.sheet import PAIRS, TOP_LEVEL, Gains, Sheet, SocialClass, is_one_of_each
from hijinks.games.riveted.state import Adventurer, State

OwnTrait = Annotated[str, Pick(traits_of, after="character")]


def _at_the_top(_: View[State], who: Adventurer) -> str | None:
    return who.unable or (f"Level {TOP_LEVEL} is the last." if who.sheet.level + who.levels_due >= TOP_LEVEL else None)


class GrantLevel(Move[State]):
    """Award a level, which each player then takes on their own sheet."""

    label = "Award a level"
    topic = "Characters"
    who = Who.GM
    rules = ["RIV-21"]

    characters: Annotated[list[Id], any_character(_at_the_top)]

    def apply(self, play: Play[State]) -> None:
        party = [play.state.characters[id] for id in self.characters]
        for who in party:
            who.levels_due += 1
        play.detail(f"A level for {listed(who.name for who in party)}.")


def _lower_traits(view: View[State], id: Id) -> Iterator[Choice]:
    sheet = view.state.characters[id].sheet
    for pair in PAIRS:
        lowest = min(map(sheet.value, pair))
        yield from (Choice(each, sheet.title(each), str(lowest)) for each in pair if sheet.value(each) == lowest)


def _no_level_due(_: View[State], who: Adventurer) -> str | None:
    is_due = who.levels_due and who.sheet.level < TOP_LEVEL
    return who.unable if is_due else f"{who.name} has no level to take."


@contextmanager
def _within_the_limits(sheet: Sheet, rules: Rules, *rising: str) -> Iterator[None]:
    """A Trait that a ruling or a house rule has left too high holds up no other."""
    excused = {fault.place for fault in sheet.over_the_limits(rules)} - {f"points.{trait}" for trait in rising}
    yield
    refuse(fault for fault in sheet.over_the_limits(rules) if fault.place not in excused)


class LevelUp(Move[State]):
    """Take a level that you have been awarded. Each gives a Trait point, and level 20 gives two.

    Levels 3, 10, 13 and 20 give a Fortune, and level 5 a Style. Level 7 raises the lower Trait of two pairs. Level 15
    adds a second Specialty, at 10. Levels 18 and 19 raise the highest Trait allowed, and 20 allows a new Class.
    """

    label = "Take a level"
    topic = "Characters"
    rules = ["RIV-21", "RIV-23", "RIV-24", "RIV-25", "RIV-26"]

    character: Annotated[Id, own_character(_no_level_due), Named()]
    trait: OwnTrait = Field(title="Trait to raise")
    second: Annotated[OwnTrait, Named()] = Field("", title="Second point", description="At level 20")
    fortune: Annotated[str, Named()] = Field("", title="New Fortune")
    style: Annotated[str, Named()] = Field("", title="New Style")
    lower: Annotated[list[str], Pick(_lower_traits, after="character"), Named()] = Field([], title="Two lower Traits")
    specialty: Annotated[str, Named()] = Field("", max_length=60, title="Second Specialty")
    new_class: Annotated[SocialClass, Named()] = Field("", title="New Class", description="If you want one")

    def apply(self, play: Play[State]) -> None:
        sheet = (who := play.state.characters[self.character]).sheet
        raised = dict.fromkeys(filter(None, (self.trait, self.second, *self.lower)))
        with _within_the_limits(sheet, play.state.rules, *raised):
            sheet.level += 1
            self._check(sheet, Gains.at(sheet.level))
            for trait in filter(None, (self.trait, self.second)):
                sheet.points[trait] = sheet.points.get(trait, 0) + 1
            sheet.raised += self.lower
            sheet.second_specialty = self.specialty or sheet.second_specialty
        who.levels_due -= 1
        sheet.fortunes += [self.fortune] * bool(self.fortune)
        sheet.styles += [self.style] * bool(self.style)
        sheet.social_class = self.new_class or sheet.social_class
        gained = [
            *(f"{sheet.title(each)} {sheet.value(each)}" for each in raised),
            self.fortune,
            self.style,
            self.specialty,
            self.new_class,
        ]
        play.tell(f"{who.name} reaches level {sheet.level}, with {listed(filter(None, gained))}.", tone="good")

    def _check(self, sheet: Sheet, gains: Gains) -> None:
        due = {
            "a second Trait point": (gains.points > 1, self.second),
            "a Fortune": (gains.fortune, self.fortune),
            "a Style": (gains.style, self.style),
            "two lower Traits": (gains.lower_traits, self.lower),
            "a second Specialty": (gains.specialty, self.specialty),
            "a new Class": (gains.new_class and self.new_class, self.new_class),
        }
        for what, (is_due, given) in due.items():
            if bool(is_due) != bool(given):
                raise Refusal(f"Level {sheet.level} {'gives' if is_due else 'does not give'} {what}.")
        if not is_one_of_each(self.lower, gains.lower_traits):
            raise Refusal("Pick the lower Trait of two different pairs.")


def _spent_on(view: View[State], id: Id) -> Iterator[Choice]:
    return (choice for choice in traits_of(view, id) if view.state.characters[id].sheet.points.get(choice.value))


def _cannot_respread(view: View[State], who: Adventurer) -> str | None:
    is_early = Gains.at(who.sheet.level).respread
    return why_busy(view, who) if is_early else "Points can be spread again only at levels 2 and 3."


class Respread(Move[State]):
    """At levels 2 and 3, move points that you have spent from one Trait to another. The +5 picks stay."""

    label = "Move points"
    topic = "Characters"
    rules = ["RIV-22"]

    character: Annotated[Id, own_character(_cannot_respread), Named()]
    source: Annotated[str, Pick(_spent_on, after="character")] = Field(title="Trait to take from")
    to: OwnTrait
    points: int = Field(1, ge=1, le=30)

    def apply(self, play: Play[State]) -> None:
        sheet = (who := play.state.characters[self.character]).sheet
        if self.points > sheet.points[self.source]:
            raise Refusal(f"Only {sheet.points[self.source]} were spent on {sheet.title(self.source)}.")
        with _within_the_limits(sheet, play.state.rules, self.to):
            sheet.points[self.source] -= self.points
            sheet.points[self.to] = sheet.points.get(self.to, 0) + self.points
        play.detail(f"{who.name} moves {self.points} from {sheet.title(self.source)} to {sheet.title(self.to)}.")
