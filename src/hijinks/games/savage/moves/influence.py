"""Legwork, and Influencing the Story."""

from collections.abc import Iterator
from typing import Annotated

from pydantic import Field

from hijinks.engine import Answer, Choice, Forecast, Id, Move, Named, Pick, Play, View, Who
from hijinks.engine.pickers import OwnCharacter, own_character
from hijinks.errors import Refusal
from hijinks.games.savage import forecasts
from hijinks.games.savage.crew import Item
from hijinks.games.savage.effort import Effort
from hijinks.games.savage.flow import montage, purses, rolling
from hijinks.games.savage.flow.montage import Digging
from hijinks.games.savage.logistics import not_an_amount, points, read_quarters
from hijinks.games.savage.moves import choices, rolls
from hijinks.games.savage.moves.choices import asked_member
from hijinks.games.savage.questions import Call, GearRequest, LeadCall
from hijinks.games.savage.state import State
from hijinks.games.savage.traits import same

TOPIC = "Influencing the Story"
Price = Annotated[str, Field(title="LP", description="In quarters, like 2 or 0.5")]


class Legwork(Move[State]):
    """Open the legwork montage, in which everyone makes one roll. It is optional: the crew may go in blind.

    Only the highest total counts. Its success and each raise earn a Legwork Bennie, which the crew shares. Those pay
    only for gear and Flashbacks, and lapse with the mission.
    """

    label = "Start the legwork"
    topic = "Legwork"
    who = Who.GM
    rules = ["SAV-09", "SAV-10", "SAV-11"]
    between_actions = True

    @classmethod
    def why_not(cls, view: View[State]) -> str | None:
        if not view.state.characters or view.state.result:
            return "Legwork needs a crew and a mission."
        return "The crew has done its legwork for this mission." if view.state.legwork else None

    def apply(self, play: Play[State]) -> None:
        play.state.legwork = montage.Legwork()
        play.tell("Legwork", kind="scene")
        for member in play.party():
            montage.invite(play, member)


class Dig(Answer[State, Digging]):
    """Say how you do your legwork, and roll any one skill that fits."""

    label = "Do legwork"
    topic = "Legwork"
    rules = ["SAV-09", "SAV-10"]

    skill: Annotated[str, Pick(choices.legwork_skills)]
    deed: choices.Deed = ""

    @classmethod
    def why_not(cls, view: View[State]) -> str | None:
        return choices.why_rolling(view, asked_member(view))

    def answer(self, play: Play[State], question: Digging) -> None:
        rolls.make(play, self._effort(play))

    def forecast(self, view: View[State]) -> Forecast:
        return forecasts.of_attempt(self._effort(view).attempt)

    def _effort(self, view: View[State]) -> Effort:
        return rolls.ordinary(asked_member(view), self.skill, 0, purpose="legwork", deed=self.deed)


def substitutes(view: View[State]) -> Iterator[Choice]:
    state, call, member = view.state, view.asked(Call), asked_member(view)
    heist = state.declared if isinstance(call, LeadCall) and not state.rules.flashbacks_spare_skills else None
    for choice in choices.skills_of(member):
        if not same(choice.value, call.trait):
            yield choice._replace(
                refusal=heist.why_not_roll(heist.now, member, choice.value, state.rules) if heist else None
            )


class Flashback(Answer[State, Call]):
    """Spend a Bennie of either kind to show how you prepared for this, and roll another skill in its place.

    Success bypasses the obstacle. Failure keeps nothing, and the Bennie is gone. In a heist it earns tokens as any roll
    does, at the same penalty, and does not use up the skill.
    """

    topic = TOPIC
    rules = ["SAV-13", "SAV-19"]

    skill: Annotated[str, Pick(substitutes)]
    story: str = Field("", title="What you did")
    purse: choices.WhichPurse = None

    @classmethod
    def why_not(cls, view: View[State]) -> str | None:
        return choices.why_no_influence(view, asked_member(view)) or choices.why_rolling(view, asked_member(view))

    def answer(self, play: Play[State], question: Call) -> None:
        member = asked_member(play)
        if self.story:
            play.tell(f"{member.name}, earlier: {self.story}")
        purses.spend(play, member, choices.purse_for(play.state, member, self.purse), "a Flashback")
        rolls.make(play, rolls.called_effort(play, self.skill, self.story))

    def forecast(self, view: View[State]) -> Forecast:
        return rolls.chances_of(view, rolls.called_effort(view, self.skill, self.story))


def _item(view: View[State], buyer: Id, name: str, lp: str) -> Item:
    member = view.state.characters[buyer]
    if (quarters := read_quarters(lp)) is None:
        raise Refusal(not_an_amount(lp))
    asked_for = sum(request.item.quarters for request in view.state.open(GearRequest) if request.buyer == buyer)
    if quarters > (left := max(member.quarters_left - asked_for, 0)):
        waiting = ", after the gear that is being asked for" if asked_for else ""
        raise Refusal(f"{member.name} has only {points(left)} LP left{waiting}.")
    return Item(name=name, quarters=quarters)


class Pack(Move[State]):
    """Spend LP on gear before you go in. It costs no Bennie. Gear is given back when the mission ends."""

    label = "Pack gear"
    topic = TOPIC
    rules = ["SAV-08"]

    character: OwnCharacter
    lp: Price
    item: str

    @classmethod
    def why_not(cls, view: View[State]) -> str | None:
        return "The crew is inside. Spend a Bennie on “gear” instead." if view.state.inside else None

    def apply(self, play: Play[State]) -> None:
        member = play.state.characters[self.character]
        member.gear.append(item := _item(play, member.id, self.item, self.lp))
        play.detail(f"{member.name} packs {item}.")


class Gear(Move[State]):
    """Spend a Bennie of either kind, and unspent LP, on something that you turn out to have brought.

    Once the crew is inside, it must be concealable. The GM may refuse it, and then nothing is paid.
    """

    label = "Produce gear"
    topic = TOPIC
    rules = ["SAV-12"]

    character: Annotated[Id, own_character(choices.why_no_influence), Named()]
    lp: Price
    item: str
    concealable: bool = Field(False, title="It is concealable")
    purse: choices.WhichPurse = None

    def apply(self, play: Play[State]) -> None:
        state, member = play.state, play.state.characters[self.character]
        if state.inside and not self.concealable:
            raise Refusal("The crew is inside, so it must be concealable. Say that it is, or choose something else.")
        item = _item(play, member.id, self.item, self.lp)
        paid = purses.spend(play, member, choices.purse_for(state, member, self.purse), str(item))
        play.ask(GearRequest(text=f"May {member.name} have {item}?", buyer=member.id, item=item, paid=paid))


class Grant(Answer[State, GearRequest]):
    """Let them have the gear."""

    topic = TOPIC
    rules = ["SAV-12"]

    def answer(self, play: Play[State], question: GearRequest) -> None:
        (member := play.state.characters[question.buyer]).gear.append(question.item)
        play.tell(f"{member.name} had thought of that, and brought {question.item}.", tone="good")
        rolling.carry_on(play)


class Refuse(Answer[State, GearRequest]):
    """Refuse the gear. The Bennie goes back, and no LP are spent."""

    topic = TOPIC
    rules = ["SAV-12"]

    def answer(self, play: Play[State], question: GearRequest) -> None:
        purses.refund(play, question)
        play.ruling(f"{question.item.name} will not fit the story, so nothing is paid")
        rolling.carry_on(play)
