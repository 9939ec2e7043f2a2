"""One run of an adventure: bots in every seat, through the real gate and moves, on a state that is changed in place."""

from collections import Counter
from dataclasses import dataclass, field
from random import Random
from typing import Any, Literal

from hijinks.dice import RandomDice
from hijinks.engine import Command, Id, Measure, Play, View
from hijinks.engine.gate import perform
from hijinks.engine.moves.preparation import lay_out
from hijinks.engine.room import Room, Seat
from hijinks.engine.state import AnyState
from hijinks.errors import Refusal
from hijinks.rehearsal.bots import bot_of, first_move, in_turn
from hijinks.rehearsal.plan import Plan
from hijinks.tables.position import gate_of

MOST_MOVES = 10_000


@dataclass
class Run:
    """What happened. `trouble` says why it has no ending."""

    ending: Literal["won", "lost"] | None = None
    trouble: str = ""
    moves: int = 0
    rolls: int = 0
    steps: dict[str, Counter[Measure]] = field(default_factory=dict)
    """What was counted at each step that was reached, in the story's order."""
    last_step: str = ""
    hurt_at: str | None = None
    """The step of the latest blow of the kind that loses this game."""

    @property
    def lost_at(self) -> str | None:
        """The GM may call the end some scenes after the blow that decided it."""
        return None if self.ending != "lost" else self.last_step if self.hurt_at is None else self.hurt_at

    def total(self, measure: Measure) -> int:
        return sum(counts[measure] for counts in self.steps.values())


class _SilentPlay(Play[Any]):
    def tell(self, text: str, **_: object) -> None:
        """Nobody reads the log of a rehearsal."""


class Stage:
    def __init__(self, plan: Plan, rng: Random) -> None:
        self.game = game = plan.game
        self.bot = bot_of(game.name)
        self.gate = gate_of(game)
        self.rng = rng
        self.dice = RandomDice(rng.getrandbits(64))
        self.run = Run()
        self.room = Room(name="Rehearsal", owner="s1", seats={})
        self.state: AnyState = game.state(gm=self._seat(), rules=plan.rules())
        self._public: AnyState | None = None
        lay_out(self._play(self.view(self.state.gm)), plan.adventure())
        for _ in range(self.bot.players_needed(self.view(self.state.gm))):
            self._seat()

    def view(self, seat: Id) -> View[Any]:
        if seat != self.state.gm and self._public is None:
            self._public = self.state.without_secrets()
        return View(self.game, self.room, self.state if seat == self.state.gm else self._public, self.room.seats[seat])

    def play_through(self) -> Run:
        run = self.run
        while not (self.state.ending or run.trouble):
            run.last_step = self.state.whereabouts
            run.trouble = self._take_turn()
        run.ending = self.state.ending
        return run

    def _take_turn(self) -> str:
        """Make the next move, or say why there is none."""
        if self.run.moves == MOST_MOVES:
            return f"It had not ended after {MOST_MOVES:,} moves."
        views = in_turn(self.view(self.state.gm), list(self.room.seats), self.view, self.rng)
        if (move := first_move(self.bot, views, self.rng)) is None:
            return "No bot had a move to make."
        try:
            self._make(*move)
        except Refusal as refusal:
            return f"A bot's “{move[1].verb}” was refused: {refusal}"
        return ""

    def _make(self, view: View[Any], command: Command) -> None:
        run = self.run
        run.moves += 1
        offer = self.gate.admit(view, command)
        play = self._play(view)
        perform(offer, offer.bind(command.args), play)
        self._public = None
        run.rolls += play.rolled
        run.steps.setdefault(run.last_step, Counter()).update(play.counts)
        if any(play.counts[measure] for measure in getattr(self.bot, "LOST_BY", (Measure.SETBACK, Measure.DEATH))):
            run.hurt_at = run.last_step

    def _play(self, view: View[Any]) -> Play[Any]:
        # Bots take no time: the clock stands still, so that the result depends on the seed alone.
        return _SilentPlay(view, self.state, entry=self.run.moves + 1, now=0, dice=self.dice)

    def _seat(self) -> Id:
        number = len(self.room.seats) + 1
        seat = Seat(id=f"s{number}", name=f"Bot {number}", kind="bot")
        self.room.seats[seat.id] = seat
        return seat.id
