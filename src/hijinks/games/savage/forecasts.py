"""The chances of a roll and of a heist, as they stand at a table."""

from fractions import Fraction

from hijinks.engine import Chance, Forecast, Id
from hijinks.games.savage.action_cards import UNDRAWN, Draw, drawn
from hijinks.games.savage.effort import Effort
from hijinks.games.savage.heist import Heist
from hijinks.games.savage.odds import degrees, heists, planner
from hijinks.games.savage.odds.heists import PlannedStep
from hijinks.games.savage.scoring import CRITICAL, RAISED, SUCCESS, Attempt
from hijinks.games.savage.state import State

Lineup = list[tuple[Id, Id | None, str]]
"""For each step still to play: its lead, its supporter, and the supporter's skill."""


def of_attempt(attempt: Attempt) -> Forecast:
    found = degrees.chances(attempt)
    chances = (found[SUCCESS] + found[RAISED], found[RAISED], found[CRITICAL])
    return Forecast(list(map(Chance, ("Success", "Raise", "Critical Failure"), chances, strict=True)))


def _draw(state: State, card: str) -> Draw:
    return UNDRAWN if state.rules.action_cards and not card else drawn(card)


def _lead_attempt(state: State, heist: Heist, index: int, lead: Id) -> Attempt | None:
    step = heist.steps[index]
    if heist.has_rolled(lead, step.skill, state.rules):
        return None
    return state.characters[lead].attempt(step.skill, step.bonus - heist.security)


def _planned(state: State, heist: Heist, lineup: Lineup) -> tuple[PlannedStep, ...]:
    planned = []
    for index, (lead, helper, skill) in zip(heist.to_play, lineup, strict=True):
        step = heist.steps[index]
        support = state.characters[helper].attempt(skill, -heist.security) if helper and not step.support else None
        planned.append(PlannedStep(_lead_attempt(state, heist, index, lead), support, _draw(state, step.card)))
    return tuple(planned)


def lineup_of(state: State, heist: Heist) -> Lineup:
    """As it stands. Steps with no lead yet get those of a quick plan, with any Support that it still allows."""
    if not all(step.lead for step in heist.steps[heist.now :]):
        heist = _with_every_lead(state, heist)
    return [(str(step.lead), step.supporter, step.support_skill) for step in heist.steps[heist.now :]]


def _with_every_lead(state: State, heist: Heist) -> Heist:
    """Those who are chosen swap places with those of the plan, so that nobody leads twice in a turn."""
    quick, _ = best_lineup(state, heist, planner.QUICK)
    filled = heist.trial()
    for index, (lead, _, _) in zip(heist.to_play, quick, strict=True):
        filled.steps[index].lead = lead
    for index in heist.to_play:
        if chosen := heist.steps[index].lead:
            filled.assign(index, chosen)
    for index in heist.to_play:
        if not filled.support_stands(index, state.characters, state.rules):
            filled.steps[index].drop_support()
    return filled


def chance_of(state: State, heist: Heist, lineup: Lineup) -> Fraction:
    """With no Bennies spent."""
    return heists.chance_of(_planned(state, heist, lineup), heist.tokens, heist.target)


def as_planned(state: State, heist: Heist) -> Fraction:
    return chance_of(state, heist, lineup_of(state, heist))


def best_lineup(state: State, heist: Heist, effort: int) -> tuple[Lineup, bool]:
    """The best that was found, and whether it is proven best. Of a large crew, only the first few are considered."""
    fixed = [step.lead for step in heist.steps[heist.now :] if step.fixed]
    still_to_lead = {*heist.eligible(heist.now), *fixed}
    crew = sorted(heist.crew, key=lambda id: (id not in fixed, id not in still_to_lead))[: planner.LARGEST_CREW]
    members = tuple(planner.Member(_skills_left(state, heist, id), id not in still_to_lead) for id in crew)
    posts = []
    for index in heist.to_play:
        step = heist.steps[index]
        able = [(place, id) for place, id in enumerate(crew) if not step.fixed or id == step.lead]
        leads = tuple((place, _lead_attempt(state, heist, index, id)) for place, id in able)
        posts.append(planner.Post(step.skill, leads, _draw(state, step.card), not step.support))
    plan = planner.best_plan(tuple(posts), members, heist.tokens, heist.target, effort)
    lineup = [(crew[lead], None if helper is None else crew[helper], skill) for lead, helper, skill in plan.postings]
    return lineup, plan.proven and len(crew) == len(heist.crew)


def _skills_left(state: State, heist: Heist, id: Id) -> tuple[tuple[str, Attempt], ...]:
    member = state.characters[id]
    unused = (skill for skill in member.sheet.skill_dice if not heist.has_rolled(id, skill, state.rules))
    return tuple((skill, member.attempt(skill, -heist.security)) for skill in unused)


def with_lead_roll(state: State, attempt: Attempt) -> Fraction:
    """The heist's chance if the current step is rolled with this, card and Support already counted."""
    now, later = _this_and_later(state, attempt)
    return heists.chance_of((now, *later), state.declared.tokens, state.declared.target)


def _this_and_later(state: State, attempt: Attempt, bennies: int = 0) -> tuple[PlannedStep, tuple[PlannedStep, ...]]:
    heist = state.declared
    [(effect, _)] = draw = drawn(heist.steps[heist.now].card)
    later = _planned(state, heist, lineup_of(state, heist))[1:]
    return PlannedStep(attempt.plus(-effect.modifier), None, draw, bennies), later


def keep_or_roll_again(state: State, effort: Effort) -> tuple[Forecast, Forecast]:
    attempt = effort.attempt
    again = [
        Chance("to do better", degrees.improves(attempt, effort.degree)),
        Chance("Critical Failure", degrees.chances(attempt)[CRITICAL]),
    ]
    if effort.purpose != "lead":
        return Forecast(note=effort.verdict), Forecast(again)
    heist, (now, later) = state.declared, _this_and_later(state, attempt, bennies=1)
    kept, rolled = heists.keep_or_roll_again(now, effort.degree, later, heist.tokens, heist.target)
    return Forecast([Chance("for the heist", kept)]), Forecast([Chance("for the heist", rolled), *again])
