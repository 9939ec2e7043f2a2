"""Moving a heist on: keeping its plan legal, asking for what it needs next, and counting its tokens."""

from typing import Literal

from hijinks.engine import Play
from hijinks.engine.words import counted
from hijinks.games.savage.action_cards import DECK, effect_of
from hijinks.games.savage.effort import Effort
from hijinks.games.savage.heist import Heist
from hijinks.games.savage.questions import Aftermath, HeistQuestion, LeadCall, Planning, SupportCall, Unled
from hijinks.games.savage.scoring import tokens_after
lazy from hijinks.games.savage.state import State


def record(play: Play[State], effort: Effort) -> str:
    """Count a lead's roll."""
    heist = play.state.declared
    assert effort.step is not None
    step = heist.steps[effort.step]
    before = max(heist.tokens - (step.earned or 0), 0)
    heist.tokens = tokens_after(before, effort.degree)
    step.roll, step.earned = effort, heist.tokens - before
    if not step.support:
        step.drop_support()
    change = f"{'earns' if step.earned >= 0 else 'costs'} {counted(abs(step.earned), 'Task Token')}"
    return f"{effort.told()} That {change if step.earned else 'earns nothing'}: {heist.tokens} of {heist.target}."


def forfeit(play: Play[State], why: str) -> None:
    """Let the current step go by with no roll."""
    heist = play.state.declared
    index = heist.now
    step = heist.steps[index]
    step.earned = 0
    if not step.support:
        step.drop_support()
    play.tell(f"{why}, so {heist.title(index)} earns no Task Tokens.", tone="bad")


def call_off(play: Play[State]) -> None:
    state = play.state
    play.tell(f"The heist is called off: {state.declared.name}.")
    state.close(*state.open(HeistQuestion))
    state.heist = None
    state.forget_rolls()


def proceed(play: Play[State]) -> None:
    """Ask for whatever the heist now needs, unless that is already being asked."""
    state = play.state
    if not (heist := state.heist) or state.ending:
        return
    needed = None if state.heist_is_rolling else _next_question(play, heist)
    asked = state.open(HeistQuestion)
    if not (needed and [question.model_copy(update={"id": ""}) for question in asked] == [needed]):
        state.close(*asked)
        if needed:
            play.ask(needed)


def _next_question(play: Play[State], heist: Heist) -> HeistQuestion | None:
    while heist.to_play and not any(step.fatal for step in heist.steps):
        heist.outcome = None
        if not heist.crew:
            call_off(play)
            return None
        _drop_what_is_illegal(play, heist)
        if not heist.begun:
            return Planning(text="Crew: choose who leads and Supports each step, then go in.")
        if question := _next_roll(play, heist, heist.now):
            return question
    _count_tokens(play, heist)
    unexplained = heist.outcome == "lost" and not heist.consequence
    return Aftermath(text="The heist has fallen short. What follows?") if unexplained else None


def _drop_what_is_illegal(play: Play[State], heist: Heist) -> None:
    """A change of lead, crew or house rule can undo other parts of the plan."""
    state = play.state
    for index in heist.to_play:
        step = heist.steps[index]
        turn = heist.turn_of(index)
        leads_twice = not step.fixed and step.lead in [other.lead for other in turn[: turn.index(step)]]
        if step.lead and (step.lead not in heist.crew or leads_twice):
            play.detail(f"{heist.title(index).capitalize()} needs a new lead.")
            step.lead = None
            if step.support:
                state.forget_rolls(step.support.character)
                step.drop_support()
    for index in heist.to_play:
        if not heist.support_stands(index, state.characters, state.rules):
            play.detail(f"The Support planned for {heist.title(index)} is no longer possible.")
            heist.steps[index].drop_support()


def _next_roll(play: Play[State], heist: Heist, index: int) -> HeistQuestion | None:
    """None if the step had to be given up."""
    state, step = play.state, heist.steps[index]
    if step.lead is None:
        able = [member.id for member in state.may_lead(index)]
        if len(able) > 1:
            return Unled(text=f"Crew: who leads {heist.title(index)}?")
        heist.assign(index, able[0])
        play.detail(f"Only {state.characters[able[0]].name} can lead {heist.title(index)}.")
        _drop_what_is_illegal(play, heist)
    lead = state.characters[str(step.lead)]
    used_up = heist.has_rolled(lead.id, step.skill, state.rules)
    if used_up and not state.can_influence(lead):
        forfeit(play, f"{lead.name} has already rolled {step.skill} and has no Bennie for a Flashback")
        return None
    if state.rules.action_cards and not step.card:
        _deal(play, heist, index)
    if step.supporter and not step.support:
        text = f"{state.characters[step.supporter].name}: Support {lead.name} with {step.support_skill}?"
        return SupportCall(text=text, character=step.supporter)
    choice = f"{step.skill} is used up, so declare a Flashback or pass" if used_up else f"roll {step.skill}"
    text = f"{lead.name}, step {index + 1}: {choice}{f' to {step.deed}' if step.deed and not used_up else ''}."
    return LeadCall(text=text, character=lead.id, trait=step.skill, deed=step.deed)


def _deal(play: Play[State], heist: Heist, index: int) -> None:
    step = heist.steps[index]
    step.card = DECK[play.draw(len(DECK))]
    effect = effect_of(step.card)
    meaning = ": −2, and failing this roll fails the heist" if effect.fatal else ": +2" if effect.modifier else ""
    play.tell(f"{play.state.characters[str(step.lead)].name} draws the {step.card}{meaning}.")


def _count_tokens(play: Play[State], heist: Heist) -> None:
    fatal = any(step.fatal for step in heist.steps)
    outcome: Literal["won", "lost"] = "lost" if fatal or heist.tokens < heist.target else "won"
    if outcome == heist.outcome:
        return
    heist.outcome, heist.consequence = outcome, ""
    tally = f"with {counted(heist.tokens, 'Task Token')} of the {heist.target} needed"
    if outcome == "won":
        play.tell(f"The crew pulls it off, {tally}.", tone="good")
    else:
        play.tell("A failure on a Club fails the heist." if fatal else f"The heist falls short, {tally}.", tone="bad")
