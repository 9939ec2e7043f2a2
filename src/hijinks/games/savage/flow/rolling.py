"""Making a trait roll, making it again with Bennies, and letting its result stand."""

from hijinks.dice import Die, RolledDie
from hijinks.dice.raises import WILD_DIE
from hijinks.engine import Measure, Play, Roll
from hijinks.games.savage.effort import Effort, outcome
from hijinks.games.savage.flow import heisting, montage
from hijinks.games.savage.questions import Held, InHand
from hijinks.games.savage.scoring import CRITICAL, RAISED, replaces, score, support_bonus
from hijinks.games.savage.traits import signed
lazy from hijinks.games.savage.state import State


class Rolling(Roll, InHand):
    """`earlier` is an Extra's 1, which this roll's d6 may confirm as a Critical Failure."""

    tag: str = "savage.rolling"
    earlier: list[RolledDie] = []

    def landed(self, play: Play[State], dice: list[RolledDie]) -> None:
        dice = [*self.earlier, *dice]
        if [die.value for die in dice] == [1]:
            text = f"{self.effort.name} rolls a d6, to see whether that 1 is a Critical Failure."
            play.ask(self.model_copy(update={"text": text, "dice": [Die(WILD_DIE, "Check")], "earlier": dice}))
            return
        effort = _best_so_far(play, self.effort, dice)
        if effort.character is None:
            play.tell(effort.told(), dice=effort.dice, secret=self.hidden)
        else:
            _offer_a_bennie(play, effort)


def roll(play: Play[State], effort: Effort, *, secret: bool = False) -> None:
    text = f"{effort.name} rolls {effort.trait}."
    play.ask(Rolling(text=text, character=effort.character, dice=effort.to_throw, effort=effort, hidden=secret))


def _best_so_far(play: Play[State], effort: Effort, dice: list[RolledDie]) -> Effort:
    result = score(effort.attempt, [die.value for die in dice])
    counted = max(dice, key=lambda die: die.value) if effort.wild else dice[0]
    marked = [die.marked("counted" if die is counted or result.critical else "plain") for die in dice]
    if not replaces(result, effort.result):
        play.detail(f"The new roll makes {result.total}, {outcome(result.degree)}: no better.", dice=marked)
        return effort
    landed = {"dice": marked, "total": result.total, "degree": result.degree, "entry": play.entry, "overruled": False}
    return effort.model_copy(update=landed)


def _offer_a_bennie(play: Play[State], effort: Effort) -> None:
    member = play.state.roller(effort)
    is_final = effort.degree == CRITICAL or (effort.purpose == "support" and effort.degree >= RAISED)
    if is_final or not member.has_bennie or play.runner(member).away:
        stand(play, effort)
        return
    if member.last_roll != effort:
        play.detail(f"{member.name}'s {effort.trait} comes to {effort.verdict}.", dice=effort.dice)
    member.last_roll = effort
    text = f"{member.name}: keep {effort.verdict}, or spend a Bennie to roll {effort.trait} again?"
    play.ask(Held(text=text, character=member.id, effort=effort))


def stand(play: Play[State], effort: Effort) -> None:
    """Let a result stand. It takes the place of any that stood for the same roll, so the GM can overrule one."""
    play.state.roller(effort).last_roll = effort
    if not effort.succeeded:
        play.count(Measure.SETBACK)
    story = _OUTCOMES[effort.purpose](play, effort)
    play.tell(story, dice=effort.dice, tone=effort.tone)
    carry_on(play)


def carry_on(play: Play[State]) -> None:
    montage.proceed(play)
    heisting.proceed(play)


def _ordinary(play: Play[State], effort: Effort) -> str:
    state = play.state
    if effort.obstacle in state.obstacles:
        state.overcome[effort.obstacle] = effort.succeeded
    if effort.flashback is None:
        return effort.told()
    return f"{effort.told()} {'The obstacle is bypassed' if effort.succeeded else 'The obstacle still stands'}."


def _supported(play: Play[State], effort: Effort) -> str:
    state = play.state
    assert effort.character and effort.helps
    helped, bonus = state.characters[effort.helps], support_bonus(effort.degree)
    if effort.step is None:
        helped.support[effort.character] = bonus
    else:
        step = state.declared.steps[effort.step]
        step.supporter, step.support_skill, step.support = effort.character, effort.trait, effort
    effect = f"That is {signed(bonus)} to the roll." if bonus else "It makes no difference."
    return f"{effort.told(f'to Support {helped.name}')} {effect}"


_OUTCOMES = {"trait": _ordinary, "support": _supported, "legwork": montage.record, "lead": heisting.record}
