"""A sensible GM and crew, for rehearsals and empty seats."""

from fractions import Fraction
from random import Random

from hijinks.engine import Command, Question, View
from hijinks.games.botting import answer, claim_one, own_questions
from hijinks.games.savage import forecasts, questions
from hijinks.games.savage.crew import Crewmember
from hijinks.games.savage.flow.montage import Digging
from hijinks.games.savage.moves import choices, heists, influence, rolls
from hijinks.games.savage.odds import degrees, planner
from hijinks.games.savage.scoring import SUCCESS
from hijinks.games.savage.state import State
from hijinks.games.savage.traits import LEGWORK_SKILLS

ASSUMES = [
    "The GM plays the legwork, then each obstacle once with whoever is best at it, then the first heist.",
    "Legwork uses each one's best classic skill. The crew follows a quickly found plan, and any skill may Support.",
    "A Legwork Bennie buys a Flashback with the character's best skill if that adds 15 points to a roll's chance.",
    "A Bennie is spent on a failed obstacle if it is not the last, and on a lead's roll if it helps the heist much.",
    "Nobody buys gear, and the GM awards no Bennies. The mission is won with the heist.",
]

WORTH_A_FLASHBACK = Fraction(15, 100)
WORTH_A_BENNIE = Fraction(3, 100)


def players_needed(view: View[State]) -> int:
    return len(view.state.characters)


def choose(view: View[State], rng: Random) -> Command | None:
    if not view.is_gm and (claim := claim_one(view)):
        return claim
    for question in own_questions(view):
        if not (question.open_to_all and view.is_gm and view.players) and (
            command := _reply(view.about(question), question)
        ):
            return command
    return _run_the_mission(view) if view.is_gm and not view.state.busy else None


def _chance(member: Crewmember, skill: str, modifier: int = 0) -> Fraction:
    return degrees.reaches(member.attempt(skill, modifier), SUCCESS)


def _reply(view: View[State], question: Question) -> Command | None:
    state = view.state
    if isinstance(question, questions.Held):
        return answer(question, "bennie" if _is_worth_a_bennie(state, question) else "keep")
    if isinstance(question, questions.Declinable):
        return _roll(view, question)
    if isinstance(question, questions.Planning | questions.Unled):
        heist = state.declared
        if isinstance(question, questions.Planning) and all(step.lead for step in heist.steps):
            return answer(question, "go-in")
        return heists.adopting(forecasts.best_lineup(state, heist, planner.QUICK)[0])
    if isinstance(question, questions.Aftermath):
        return answer(question, "consequence", text="The crew is discovered")
    return answer(question, "grant") if isinstance(question, questions.GearRequest) else None


def _is_worth_a_bennie(state: State, held: questions.Held) -> bool:
    member, effort = state.characters[held.character], held.effort
    if not member.has_bennie or effort.purpose != "lead":
        return effort.purpose == "trait" and not effort.succeeded and member.bennies > 1
    kept, again = (forecast.chances[0].value for forecast in forecasts.keep_or_roll_again(state, effort))
    return again - kept > min(WORTH_A_BENNIE, kept / 4)


def _roll(view: View[State], question: questions.Declinable) -> Command | None:
    state, member, can_roll = view.state, choices.asked_member(view), not rolls.Try.why_not(view)
    if choices.why_rolling(view, member):
        return None
    if isinstance(question, Digging):
        return answer(question, "dig", skill=max(LEGWORK_SKILLS, key=lambda skill: _chance(member, skill)))
    if isinstance(question, questions.Call) and (state.legwork_bennies or not can_roll) and state.can_influence(member):
        best = next(choice.value for choice in influence.substitutes(view) if not choice.refusal)
        if not can_roll or _chance(member, best, -2) - _chance(member, question.trait, -2) >= WORTH_A_FLASHBACK:
            return answer(question, "flashback", skill=best)
    return answer(question, "try" if can_roll else "pass")


def _run_the_mission(view: View[State]) -> Command | None:
    state = view.state
    if state.result or not state.characters:
        return None
    if state.heist:
        return Command("finish")
    if not (state.legwork or state.overcome):
        return Command("legwork")
    for scene in (scene for scene in state.scenes.values() if scene.hidden):
        return Command("scene", {"name": scene.name})
    for obstacle in (each for id, each in state.obstacles.items() if id not in state.overcome):
        chances = {member.id: _chance(member, obstacle.trait) for member in view.party()}
        return Command("face", {"obstacle": obstacle.id, "character": max(chances, key=chances.__getitem__)})
    for id in state.heists:
        return Command("heist", {"approach": id})
    return Command("finish", {"result": "won" if all(state.overcome.values()) else "lost"})
