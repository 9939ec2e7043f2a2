"""Assets, and using Talents."""

from collections.abc import Callable, Iterator
from typing import Annotated

from pydantic import Field

from hijinks.engine import Choice, Id, Move, Named, Pick, Play, View, shelve
from hijinks.engine.pickers import AnyCharacter, own_character
from hijinks.errors import Refusal
from hijinks.games.leverage.crew import Crewmember
from hijinks.games.leverage.state import State
from hijinks.games.leverage.talent import Talent
from hijinks.games.leverage.talents_in_play import activate, race_under_way
from hijinks.games.leverage.things import Element
from hijinks.games.leverage.traits import why_unusable

SCENE_ASSET_PRICE, JOB_ASSET_PRICE = 1, 2

Payer = Annotated[Id, own_character(lambda _, one: one.cannot_pay(1)), Named()]


def assets(wanted: Callable[[Element], bool]) -> Pick:
    def choices(view: View[State]) -> Iterator[Choice]:
        held = view.state.assets_held
        for holder in [*view.playable_characters(), None]:
            for asset in held.get(holder.id if holder else None, ()):
                if wanted(asset) and not asset.hidden:
                    yield Choice(asset.id, asset.name, holder.name if holder else "", die=asset.die)

    return Pick(choices)


class AssetMove(Move[State]):
    topic = "Assets and Complications"
    rules = ["LEV-12"]


class Asset(AssetMove):
    """Pay to bring a d6 Asset into the story: 1 Plot Point for the Scene, or 2 for the whole Job.

    It can be a thing that would be to hand, or a quality of a person or a place, such as “badly lit”. Anyone can use
    one that is put on a person or a place.
    """

    label = "Create an Asset"

    character: Payer
    name: str
    on: Annotated[str, Named()] = Field("", title="On", description="The person or place, if it is a quality of theirs")
    lasting: bool = Field(False, title="Beyond this Scene", description="2 Plot Points in place of 1")

    def apply(self, play: Play[State]) -> None:
        character = play.state.characters[self.character]
        name, holder = (f"{self.name} ({self.on})", None) if self.on else (self.name, character.id)
        asset = Element(name=name, kind="asset", holder=holder, lasts="job" if self.lasting else "scene")
        play.tell(f"{character.name} brings in an Asset: {shelve(play, play.state.elements, asset)}.")
        character.pay(play, JOB_ASSET_PRICE if self.lasting else SCENE_ASSET_PRICE)


class Prolong(AssetMove):
    """Pay 1 more Plot Point to keep a Scene Asset for the whole Job."""

    label = "Keep an Asset"

    character: Payer
    asset: Annotated[Id, assets(lambda asset: asset.lasts == "scene")]

    def apply(self, play: Play[State]) -> None:
        asset = play.state.elements[self.asset]
        asset.lasts = "job"
        play.detail(f"{asset.name} now lasts for the {play.game.adventure_title}.")
        play.state.characters[self.character].pay(play, JOB_ASSET_PRICE - SCENE_ASSET_PRICE)


class HandOver(AssetMove):
    """Give an Asset to another member of the Crew."""

    asset: Annotated[Id, assets(lambda asset: not asset.lost)]
    to: AnyCharacter

    def apply(self, play: Play[State]) -> None:
        asset = play.state.elements[self.asset]
        asset.holder = self.to
        play.tell(f"{asset.name} passes to {play.state.characters[self.to].name}.")


class Lose(AssetMove):
    """Lose an Asset. It stays on the table, and cannot be used until it is regained."""

    asset: Annotated[Id, assets(lambda asset: not asset.lost)]

    def apply(self, play: Play[State]) -> None:
        asset = play.state.elements[self.asset]
        asset.lost = True
        play.tell(f"{asset.name} is lost.")


class Regain(AssetMove):
    """Get a lost Asset back."""

    asset: Annotated[Id, assets(lambda asset: asset.lost)]

    def apply(self, play: Play[State]) -> None:
        asset = play.state.elements[self.asset]
        asset.lost = False
        play.tell(f"{asset.name} is regained.")


def owner_and_talent(view: View[State], key: str) -> tuple[Crewmember, Talent]:
    id, _, name = key.partition(":")
    character = view.state.characters[id]
    return character, next(talent for talent in character.sheet.usable_talents() if talent.name == name)


def _talents(view: View[State]) -> Iterator[Choice]:
    for character in view.playable_characters():
        for talent in character.sheet.usable_talents():
            if not (talent.joins_pool or talent.reroll):
                refusal = (
                    character.unable or why_unusable(view.state, character, talent) or _idle(view, character, talent)
                )
                yield Choice(f"{character.id}:{talent.name}", talent.name, talent.terms, character.name, None, refusal)


def _idle(view: View[State], character: Crewmember, talent: Talent) -> str | None:
    """Why a Talent has nothing to work on now."""
    if talent.action and not ((action := view.state.action_of(character.id)) and talent.action in action.kinds):
        return f"{talent.name} works only in a {talent.action} Action."
    if talent.time and not race_under_way(view.state):
        return f"{talent.name} works only during a Timed Sequence."
    if talent.targets and not any(view.state.talent_targets(character, talent)):
        return f"{talent.name} has nothing to work on now."
    return None


def _targets(view: View[State], key: str) -> Iterator[Choice]:
    return view.state.talent_targets(*owner_and_talent(view, key))


class Use(Move[State]):
    """Use a Talent. One that adds to a pool is picked with the pool's other traits instead.

    Each Talent says when it can be used, and what it costs. The table pays the price, keeps count and applies it.
    """

    label = "Use a Talent"
    topic = "Talents"
    rules = ["LEV-21"]

    talent: Annotated[str, Pick(_talents)]
    on: Annotated[str, Pick(_targets, after="talent")] = ""
    name: Annotated[str, Named()] = Field("", description="For an Asset that it makes")

    def apply(self, play: Play[State]) -> None:
        character, talent = owner_and_talent(play, self.talent)
        targets = [choice.value for choice in _targets(play, self.talent)]
        if len(targets) > 1 and not self.on:
            raise Refusal(f"Say what {talent.name} is used on.")
        self.take_effect(play, character, talent, self.on or next(iter(targets), ""))

    def take_effect(self, play: Play[State], character: Crewmember, talent: Talent, target: str) -> None:
        activate(play, character, talent, target, self.name)


def _in_force(view: View[State]) -> Iterator[Choice]:
    for character in view.playable_characters():
        yield from (Choice(f"{character.id}:{name}", name, group=character.name) for name in character.shifts)


class Dismiss(Move[State]):
    """End a Talent that has stepped your traits. They go back to exactly what they were."""

    topic = "Talents"
    rules = ["LEV-21"]

    talent: Annotated[str, Pick(_in_force)] = Field(title="Talent in force")

    def apply(self, play: Play[State]) -> None:
        id, _, name = self.talent.partition(":")
        del (character := play.state.characters[id]).shifts[name]
        play.tell(f"{character.name} dismisses {name}.")
