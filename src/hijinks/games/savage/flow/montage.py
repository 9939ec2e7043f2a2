"""The legwork montage: everyone rolls at once, and the highest total earns the crew its Legwork Bennies."""

from hijinks.engine import Id, Measure, Model, Play
from hijinks.engine.words import counted
from hijinks.games.savage.crew import Crewmember
from hijinks.games.savage.effort import Effort
from hijinks.games.savage.questions import Declinable
lazy from hijinks.games.savage.state import State


class Legwork(Model):
    asked: list[Id] = []
    rolls: dict[Id, Effort] = {}
    earned: int | None = None
    """None until the last roll stands."""
    overspent: int = 0
    """Those that were spent already when an overruling took them away."""

    @property
    def best(self) -> Effort | None:
        return max(self.rolls.values(), key=lambda roll: (roll.degree, roll.total), default=None)

    @property
    def worth(self) -> int:
        """In Legwork Bennies, so far."""
        return max(self.best.degree, 0) if self.best else 0


class Digging(Declinable):
    tag: str = "savage.legwork"
    skippable = True

    def skipped(self, play: Play[State]) -> None:
        proceed(play)


def invite(play: Play[State], member: Crewmember) -> None:
    """Ask for a character's roll, if a montage is open and they have not been asked."""
    legwork = play.state.legwork
    if legwork and legwork.earned is None and member.id not in legwork.asked:
        legwork.asked.append(member.id)
        play.ask(Digging(text=f"{member.name}: how do you do your legwork, and with which skill?", character=member.id))


def record(play: Play[State], effort: Effort) -> str:
    assert play.state.legwork and effort.character
    play.state.legwork.rolls[effort.character] = effort
    return effort.told("" if effort.deed else "for legwork")


def proceed(play: Play[State]) -> None:
    """Close the montage once nobody is left to roll, or pay the difference if its best roll has been overruled."""
    state = play.state
    legwork = state.legwork
    if not legwork or legwork.earned == legwork.worth:
        return
    if state.open(Digging) or any(effort.purpose == "legwork" for effort in state.in_hand):
        return
    gained, legwork.earned = legwork.worth - (legwork.earned or 0), legwork.worth
    state.gain_legwork_bennies(gained)
    play.count(Measure.EARNED, gained)
    if legwork.best and legwork.earned:
        prize = counted(legwork.earned, "Legwork Bennie")
        play.tell(f"{legwork.best.name}'s legwork is the best, and earns the crew {prize}.", tone="good")
    else:
        play.tell("The legwork turns up nothing: the crew has no Legwork Bennies.", tone="bad")
