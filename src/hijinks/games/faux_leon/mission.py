"""Acts and scenes, and the passing of Goodchild's seat (FLN-15 to FLN-18, FLN-27 to FLN-29)."""

from hijinks.dice import Die, RolledDie
from hijinks.engine import Id, Play, Question, Roll
from hijinks.engine.words import counted
from hijinks.games.faux_leon.obstacles import ACTS
from hijinks.games.faux_leon.scoring import SIDES
from hijinks.games.faux_leon.state import State


class Orders(Question):
    """Put to whoever has just become Goodchild."""

    tag: str = "faux-leon.orders"
    first: bool
    urgent = False


class ActRoll(Roll):
    tag: str = "faux-leon.act"

    def landed(self, play: Play[State], dice: list[RolledDie]) -> None:
        play.state.acts.append(max(sum(die.value for die in dice), 1))
        play.state.played = 0
        play.open_act(play.state.act)
        play.detail(f"It has {counted(play.state.acts[-1], 'scene')}.", dice=dice)


def open_act(play: Play[State]) -> None:
    play.ask(ActRoll(text="Roll for the act's scenes.", dice=[Die(SIDES)] * play.state.rules.scene_dice))


def people(play: Play[State]) -> list[Id]:
    return [seat.id for seat in play.room.seats.values() if seat.kind != "screen" and not seat.away]


def drawn(play: Play[State], seats: list[Id]) -> Id:
    return seats[play.draw(len(seats))] if seats[1:] else seats[0]


def seat_goodchild(play: Play[State], seat: Id, *, first: bool = False) -> None:
    play.state.gm = seat
    play.state.close(*play.state.open(Orders))
    play.tell(f"{play.room.seats[seat].name} is now Goodchild.")
    text = "Set the mission's goal and place." if first else "Add a secondary goal or change the setting, if you like."
    play.ask(Orders(text=text, first=first))


def end_scene(play: Play[State]) -> None:
    state = play.state
    play.detail("The scene ends.")
    is_last = len(state.acts) == len(ACTS) and state.played + 1 >= state.acts[-1]
    last_death = max((when for when, _ in state.deaths), default=0)
    fallen = [state.characters[id] for when, id in state.deaths if when == last_death]
    heirs = list(dict.fromkeys(str(each.seat) for each in fallen if each.seat in people(play) and not each.forfeited))
    state.scene, state.obstacles, state.deaths, state.clash = None, {}, [], None
    state.close(*(question for question in state.questions if not isinstance(question, Orders)))
    if is_last and state.loyal():
        finish(play, won=True)
        return
    if heirs:
        seat_goodchild(play, drawn(play, heirs))
    if not _find_a_loyal_agent(play):
        finish(play, won=False)
    elif not is_last:
        state.played += 1
        if state.played >= state.acts[-1]:
            open_act(play)


def _find_a_loyal_agent(play: Play[State]) -> bool:
    state = play.state
    state.fill_the_field(play)
    if not state.loyal():
        for agent in state.in_field():
            if not agent.forfeited:
                agent.forfeited = True
                play.detail(f"{agent.name} passes to Goodchild.")
        state.fill_the_field(play)
    others = [seat for seat in people(play) if seat != state.gm]
    if (
        not state.loyal()
        and others
        and any(agent.status == "reserve" and not agent.turned for agent in state.lives_of(state.gm))
    ):
        seat_goodchild(play, drawn(play, others))
        state.fill_the_field(play)
    return bool(state.loyal())


def finish(play: Play[State], *, won: bool) -> None:
    state = play.state
    play.tell(
        "The mission is accomplished." if won else "No loyal agent is left. The mission is lost.",
        tone="good" if won else "bad",
    )
    for agent in state.in_field():
        agent.status = "reserve"
        if won:
            agent.sheet.xp += 1
            play.detail(f"{agent.name} gains 1 XP.")
    state.running, state.result, state.questions = False, "won" if won else "lost", []
    for id, agent in state.characters.items():
        state.characters[id] = type(agent)(
            id=id, sheet=agent.sheet, seat=agent.seat, status=agent.status, budget=agent.budget
        )
