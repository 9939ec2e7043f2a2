"""Using a Talent (LEV-21)."""

from hijinks.dice import LADDER, step
from hijinks.engine import Play, shelve
from hijinks.errors import Refusal
from hijinks.games.leverage.actions.action import Action
from hijinks.games.leverage.crew import Crewmember
from hijinks.games.leverage.state import State
from hijinks.games.leverage.talent import Talent
from hijinks.games.leverage.things import Element
from hijinks.games.leverage.traits import fresh_opportunity, why_unusable


def race_under_way(state: State) -> Action | None:
    return next((action for action in state.actions.values() if "timed" in action.kinds), None)


def activate(play: Play[State], character: Crewmember, talent: Talent, target: str = "", name: str = "") -> None:
    """Pay for a Talent and apply its effects, other than those on a pool."""
    state = play.state
    if reason := why_unusable(state, character, talent):
        raise Refusal(reason)
    if not talent.joins_pool:
        play.tell(f"{character.name} uses {talent.name}. {talent.text}".rstrip())
    character.pay(play, talent.price)
    if talent.limit:
        character.used[talent.name] = talent.limit
    if talent.opportunity and (opportunity := fresh_opportunity(state)):
        opportunity.triggered = True
    if talent.step_up or talent.step_down:
        raised = {target: talent.steps} if talent.step_up else {}
        character.shifts[talent.name] = dict.fromkeys(talent.step_down, -talent.steps) | raised
    character.foe_weakened += talent.weaken
    if talent.time and (race := race_under_way(state)):
        race.gain_time(play, talent.time)
    if talent.ease:
        _ease(play, state.elements[target])
    _give(play, character, talent, target, name or talent.name)


def _give(play: Play[State], character: Crewmember, talent: Talent, ally: str, name: str) -> None:
    for die, holder in ((talent.asset, character.id), (talent.give_die, ally)):
        if die:
            asset = Element(
                name=name, kind="asset", die=die, holder=holder, lasts="roll" if holder == ally else "scene"
            )
            play.detail(f"{play.state.characters[holder].name} has {shelve(play, play.state.elements, asset)}.")
    if talent.give_points:
        play.state.characters[ally].earn(play, f"from {character.name}", talent.give_points)


def _ease(play: Play[State], complication: Element) -> None:
    if complication.die == LADDER[0]:
        play.state.elements.pop(complication.id).discarded(play)
        play.tell(f"{complication.name} is no longer a problem.", tone="good")
    else:
        complication.die = step(complication.die, -1)
        play.tell(f"{complication.name} eases to d{complication.die}.")
