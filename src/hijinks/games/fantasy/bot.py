"""Leverage's bots, taught about Stress."""

from random import Random

from hijinks.engine import Command, Question, View
from hijinks.games.botting import answer, own_questions
from hijinks.games.fantasy import stress
from hijinks.games.fantasy.moves.stress import bolsterable
from hijinks.games.fantasy.state import State
from hijinks.games.leverage import bot
from hijinks.games.leverage.actions.action import Turn
from hijinks.games.leverage.bot import players_needed

__all__ = ["ASSUMES", "choose", "players_needed"]

ASSUMES = [
    *bot.ASSUMES[:-1],
    "A fight goes on, one hero at a time, until one side is down. Nobody teams up or shoots.",
    "Victors add to the worst Stress and use its die. Whoever gives in picks their least. Allies always step in.",
    "Between contests, a hero with Leader d8 or better bolsters the worst Stress of d8 or more.",
    "The Chapter is won if anyone is left standing at its end.",
]

WORTH_BOLSTERING = 8


def choose(view: View[State], rng: Random) -> Command | None:
    for question in own_questions(view):
        if command := _reply(view, question, rng):
            return command
    if view.is_gm:
        return _leave_them_to_it(view) if view.state.busy else bot.run_the_job(view.state, to_the_finish=True)
    return bot.choose(view, rng) or _bolster(view)


def _reply(view: View[State], question: Question, rng: Random) -> Command | None:
    state = view.state
    if isinstance(question, stress.Impose):
        loser = state.figure(question.loser)
        return answer(question, "impose", kind=max(loser.stress, key=loser.stress.__getitem__) if loser else "Injured")
    if isinstance(question, stress.StepIn):
        allies = [ally for ally in stress.allies_standing(state, question) if ally.seat == view.seat.id]
        return answer(question, "step-in", character=allies[0].id) if allies else None
    if isinstance(question, stress.Fate):
        return answer(question, "decide")
    command = bot.reply(view, question, rng)
    if command and command.verb == "give-in" and isinstance(question, Turn):
        tracks = state.characters[state.actions[question.action].roller.who].stress
        return answer(question, "give-in", kind=min(tracks, key=tracks.__getitem__))
    return command


def _leave_them_to_it(view: View[State]) -> Command | None:
    """When no player has anyone who could step in, the GM speaks for the rest."""
    for question in view.state.open(stress.StepIn):
        allies = stress.allies_standing(view.state, question)
        if all(view.runner(ally).id == view.seat.id for ally in allies):
            return answer(question, "step-in", character=allies[0].id) if allies else answer(question, "stand-by")
    return None


def _bolster(view: View[State]) -> Command | None:
    state = view.state
    for hero in view.own_characters() if state.scene and not state.busy else []:
        if not hero.unable and hero.sheet.roles.get("Leader", 0) >= WORTH_BOLSTERING:
            untried = (each for each in bolsterable(view, hero.id) if f"{hero.id}>{each.value}" not in state.bolstered)
            allies = [each for each in untried if not each.refusal and each.value.partition(":")[0] in state.characters]
            worst = max(allies, key=lambda each: each.die or 0, default=None)
            if worst and (worst.die or 0) >= WORTH_BOLSTERING:
                return Command("bolster", {"character": hero.id, "stresses": [worst.value]})
    return None
