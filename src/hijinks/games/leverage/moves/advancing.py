"""Filling in a recruit's sheet, and buying advances with finished Jobs."""

from collections.abc import Callable, Iterator
from typing import Annotated, NamedTuple

from pydantic import Field

from hijinks.dice import step
from hijinks.engine import Choice, Id, Move, Named, Pick, Play, Suggest, View
from hijinks.engine.matching import match_one
from hijinks.engine.moves.characters import refuse
from hijinks.engine.pickers import own_character
from hijinks.engine.words import counted
from hijinks.errors import Refusal
from hijinks.games.leverage.sheet import MOST_OF_A_KIND, SLOTS, RapSheet, Rated
from hijinks.games.leverage.state import State
from hijinks.games.leverage.talent import Talent


class Advance(NamedTuple):
    """`grant` changes the sheet, and says how."""

    label: str
    price_rule: str
    grant: Callable[[RapSheet, str], str]


def add_to(sheet: RapSheet, field: str, name: str, die: int = 6) -> str:
    if len(rows := getattr(sheet, field)) >= MOST_OF_A_KIND:
        raise Refusal(f"A sheet holds at most {MOST_OF_A_KIND} of those.")
    if field == "talents":
        rows.append(sheet.ready_made(name) or sheet.talent_type(name=name))
        return f"the Talent {name}"
    rows.append(name if field == "distinctions" else Rated(name=name, die=die))
    return str(rows[-1])


def step_up(ratings: dict[str, int], typed: str) -> tuple[str, int]:
    name = match_one(typed, [Choice(name, name) for name in ratings], "the step").value
    if ratings[name] == 12:
        raise Refusal(f"{name} is a d12 already.")
    return name, step(ratings[name], 1)


def _step_a_trait(sheet: RapSheet, typed: str) -> str:
    name, die = step_up(sheet.roles | sheet.attributes, typed)
    (sheet.roles if name in sheet.roles else sheet.attributes)[name] = die
    return f"{name} d{die}"


ADVANCES = {
    "asset": Advance(
        "Signature Asset",
        "asset_price",
        lambda sheet, name: add_to(sheet, "signature_assets", name, 6 if sheet.signature_assets else 8),
    ),
    "specialty": Advance("Specialty", "specialty_price", lambda sheet, name: add_to(sheet, "specialties", name)),
    "talent": Advance("Talent", "talent_price", lambda sheet, name: add_to(sheet, "talents", name)),
    "step": Advance("Step in a Role or Attribute", "step_price", _step_a_trait),
}


def affordable(advances: dict[str, Advance]) -> Pick:
    def choices(view: View[State], id: Id) -> Iterator[Choice]:
        character, unit = view.state.characters[id], view.game.adventure_title
        has = len(character.sheet.unspent_jobs)
        for key, advance in advances.items():
            price = getattr(view.state.rules, advance.price_rule)
            takes = f"A {advance.label} takes {counted(price, f'finished {unit}')}"
            short = f"{takes}, and {character.name} has {has} to cross off."
            yield Choice(
                key, advance.label, counted(price, unit), refusal=None if character.affords(price, has) else short
            )

    return Pick(choices, after="character")


def _talent_names(view: View[State]) -> Iterator[Choice]:
    talents: Iterator[Talent] = (each for group in view.state.job_type.sheet_type().library.values() for each in group)
    return (Choice(talent.name, talent.summary) for talent in talents)


class Growing(Move[State]):
    topic = "Characters"


class Buy(Growing):
    """Cross off finished Jobs to buy a Signature Asset, a Specialty, a Talent, or a step in a Role or Attribute.

    A character's first Signature Asset is a d8, and later ones are d6. The prices are house rules.
    """

    label = "Buy an advance"
    rules = ["LEV-06"]

    character: Annotated[Id, own_character(), Named()]
    advance: Annotated[str, affordable(ADVANCES)]
    name: Annotated[str, Suggest(_talent_names)] = Field(description="What it is called, or the trait to step up")

    def apply(self, play: Play[State]) -> None:
        character, advance = play.state.characters[self.character], self.on_sale()[self.advance]
        play.tell(f"{character.name} gains {advance.grant(character.sheet, self.name)}.")
        refuse(character.sheet.faults(play.state.rules))
        for job in character.sheet.unspent_jobs[
            : play.charge(character, getattr(play.state.rules, advance.price_rule))
        ]:
            job.crossed_off = True

    def on_sale(self) -> dict[str, Advance]:
        return ADVANCES


def _signature_assets(view: View[State], id: Id) -> Iterator[Choice]:
    assets = view.state.characters[id].sheet.signature_assets
    return (Choice(asset.name, asset.name, die=asset.die) for asset in assets if len(assets) > 1)


class SwapAssets(Growing):
    """Swap the ratings of two Signature Assets. This is done between Jobs, never during one."""

    label = "Swap Signature Assets"
    rules = ["LEV-06"]

    character: Annotated[Id, own_character(), Named()]
    assets: Annotated[list[str], Pick(_signature_assets, after="character")] = Field(title="Pair of Signature Assets")

    @classmethod
    def why_not(cls, view: View[State]) -> str | None:
        return f"Ratings cannot be swapped during a {view.game.adventure_title}." if view.state.act else None

    def apply(self, play: Play[State]) -> None:
        if len(self.assets) != 2:
            raise Refusal("Pick two Signature Assets.")
        character = play.state.characters[self.character]
        first, second = (asset for asset in character.sheet.signature_assets if asset.name in self.assets)
        first.die, second.die = second.die, first.die
        play.detail(f"{character.name} now has {first} and {second}.")


def _blanks(view: View[State], id: Id) -> Iterator[Choice]:
    sheet = view.state.characters[id].sheet
    if sheet.recruit:
        for role in (role for role in sheet.role_names if role not in sheet.roles):
            yield from (Choice(f"{role} d{die}", f"{role} d{die}") for die in dict.fromkeys(sheet.role_dice_left()))
        yield from (Choice(field, SLOTS[field][0]) for field in sheet.blanks() if field in SLOTS)


class FillIn(Growing):
    """Fill in a blank on a recruit's sheet, at the moment when it matters.

    A recruit starts with only the d10 and d8 Roles, the Attributes and one Distinction. The rest come from the dice and
    the slots that a new character would have left.
    """

    rules = ["LEV-05"]

    character: Annotated[Id, own_character(), Named()]
    blank: Annotated[str, Pick(_blanks, after="character")]
    name: Annotated[str, Suggest(_talent_names)] = Field("", description="For a Distinction, Specialty or Talent")

    def apply(self, play: Play[State]) -> None:
        sheet = (character := play.state.characters[self.character]).sheet
        if self.blank not in SLOTS:
            role, _, die = self.blank.rpartition(" d")
            sheet.roles[role], gained = int(die), self.blank
        elif self.name:
            gained = add_to(sheet, self.blank, self.name)
        else:
            raise Refusal(f"Give the {SLOTS[self.blank][0]} a name.")
        sheet.recruit = bool(sheet.blanks())
        refuse(sheet.faults(play.state.rules))
        play.tell(f"{character.name} turns out to have {gained}.")
