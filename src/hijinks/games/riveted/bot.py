"""A sensible GM and party, for rehearsals and empty seats."""

from random import Random

from hijinks.engine import Command, Measure, Question, View
from hijinks.games.botting import answer, claim_one, own_questions
from hijinks.games.riveted import checks
from hijinks.games.riveted.moves import peril, points, rolling
from hijinks.games.riveted.state import MOST_KARMA, State

ASSUMES = [
    "The GM plays the scenes in order. Each obstacle goes once to whoever is best at it, or to everyone if it says so.",
    "Players spend Style on every Tricky or Tough roll, and Chance on a second or third failed Peril Check in a row.",
    "The GM gives out about one Karma Point a scene. Each character saves their last for a Death Check.",
    "Where people decide a fate, the character survives. The chapter is won if nobody is lost.",
]
LOST_BY = [Measure.DEATH]

_ANSWERS: dict[type[Question], tuple[str, dict[str, str]]] = {
    checks.DeathCheckDue: ("face-death", {}),
    checks.Setback: ("consequence", {"text": "A twisted ankle"}),
    points.Invoked: ("grant", {"fact": "It is just as you say"}),
    points.Changed: ("approve", {}),
}


def players_needed(view: View[State]) -> int:
    return len(view.state.characters)


def choose(view: View[State], rng: Random) -> Command | None:
    for question in own_questions(view):
        return _reply(view.about(question), question)
    if view.is_gm:
        return None if view.state.busy else _run_the_chapter(view.state, rng)
    return claim_one(view)


def _reply(view: View[State], question: Question) -> Command:
    who = rolling.asked_of(view)
    if isinstance(question, checks.Asked):
        return answer(question, "try" if rolling.Style.why_not(view) else "style")
    if isinstance(question, checks.Failed):
        if question.check.peril:
            return answer(question, "chance" if who.chance and who.peril else "keep")
        return answer(question, "karma" if who.karma > 1 else "keep")
    if isinstance(question, checks.Fatal):
        is_doomed = peril.CheatDeath.why_not(view)
        return answer(question, "succumb", end="retirement") if is_doomed else answer(question, "cheat-death")
    if isinstance(question, checks.Undecided):
        return answer(question, "decide", fate=question.proposed or "survival")
    verb, args = _ANSWERS[type(question)]
    return answer(question, verb, **args)


def _run_the_chapter(state: State, rng: Random) -> Command | None:
    if state.result or not state.characters:
        return None
    living, scene = state.living(), state.scenes.get(state.scene_id or "")
    for index, obstacle in enumerate(scene.obstacles if scene and living else []):
        if index not in state.faced:
            values = {who.id: who.sheet.value(obstacle.trait) for who in living}
            rollers = list(values) if obstacle.everyone else [max(values, key=values.__getitem__)]
            return Command("face", {"obstacle": f"#{index + 1}", "characters": rollers})
    if living and (coming := next((each for each in state.scenes.values() if each.hidden), None)):
        deserving = [who for who in living if who.karma < MOST_KARMA]
        if deserving and rng.random() < 0.5:
            return Command("award", {"character": rng.choice(deserving).id, "point": "karma"})
        return Command("scene", {"name": coming.name})
    return Command("finish", {"result": "won" if len(living) == len(state.characters) else "lost"})
