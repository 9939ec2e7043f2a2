"""What a table of Savage heists can be waiting for. The rolls themselves are in flow/rolling.py."""

from typing import Literal

from hijinks.engine import Id, Question
from hijinks.games.savage.crew import Item
from hijinks.games.savage.effort import Effort

Purse = Literal["legwork", "own"]


class InHand(Question):
    """A roll whose result does not stand yet."""

    effort: Effort


class Held(InHand):
    """Keep the result, or spend a Bennie?"""

    tag: str = "savage.held"
    character: Id


class Declinable(Question):
    """A roll that its character may pass up."""

    character: Id


class HeistQuestion(Question):
    """What a heist needs next. There is one at most, and it is asked afresh whenever the heist changes."""


class Call(Declinable):
    """Roll a trait, or declare a Flashback in its place."""

    tag: str = "savage.call"
    trait: str
    modifier: int = 0
    deed: str = ""
    obstacle: Id | None = None


class LeadCall(Call, HeistQuestion):
    tag: str = "savage.lead"


class SupportCall(Declinable, HeistQuestion):
    tag: str = "savage.support"


class Planning(HeistQuestion):
    tag: str = "savage.planning"
    open_to_all = True


class Unled(HeistQuestion):
    tag: str = "savage.unled"
    open_to_all = True


class Aftermath(HeistQuestion):
    tag: str = "savage.aftermath"


class GearRequest(Question):
    """Put to the GM. `paid` is where the Bennie goes back to on a refusal, or None if the cost was waived."""

    tag: str = "savage.gear"
    buyer: Id
    item: Item
    paid: Purse | None
