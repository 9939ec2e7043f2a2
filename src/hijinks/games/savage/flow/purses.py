"""Spending Bennies, and giving them back."""

from hijinks.engine import Measure, Play
from hijinks.games.savage.crew import Crewmember
from hijinks.games.savage.questions import GearRequest, Purse
lazy from hijinks.games.savage.state import State


def spend(play: Play[State], member: Crewmember, purse: Purse, on: str) -> Purse | None:
    """Take one Bennie, and say which purse it came from: none, if the cost was waived."""
    if not play.charge(member, 1):
        return None
    if purse == "legwork":
        play.state.legwork_bennies -= 1
        play.detail(f"{member.name} spends a Legwork Bennie on {on}. The crew has {play.state.legwork_bennies} left.")
    else:
        member.bennies -= 1
        play.detail(f"{member.name} spends a Bennie on {on}, and has {member.bennies} left.")
    return purse


def refund(play: Play[State], request: GearRequest) -> None:
    buyer = play.state.characters[request.buyer]
    if request.paid is None:
        buyer.next_cost_waived = True
        return
    play.count(Measure.SPENT, -1)
    if request.paid == "legwork":
        play.state.gain_legwork_bennies(1)
    else:
        buyer.bennies += 1
