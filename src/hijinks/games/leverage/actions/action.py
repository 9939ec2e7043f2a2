"""What every Action has: two sides, who take turns to roll."""

from typing import Any, ClassVar, Final, Self

from hijinks.dice import Die, RolledDie
from hijinks.engine import Card, Id, Model, Play, Question, Roll, Secret, Tagged, shelve
from hijinks.games.leverage import scoring
from hijinks.games.leverage.crew import Crewmember
from hijinks.games.leverage.things import Element, Npc
lazy from hijinks.games.leverage.state import State

ACTOR: Final = 0
OPPONENT: Final = 1


class Side(Model):
    """A Crew member or an NPC. `who` is empty when the Fixer rolls for nobody in particular."""

    name: str
    who: Id = ""
    is_crew: bool = False
    picked: list[str] = []
    plain: list[Die] = []
    pool: list[Die] = []
    """The dice that it chose last, which it is expected to roll again."""
    always: list[str] = []
    """Traits that join each of its pools without being picked."""
    assists: dict[Id, Die] = {}
    extra: list[Die] = []
    bonus: int = 0
    dice: list[RolledDie] = []
    free: int = 0
    """How many further dice its Talents include."""
    bought: list[int] = []

    @classmethod
    def of(cls, figure: Crewmember | Npc) -> Self:
        if isinstance(figure, Crewmember):
            return cls(name=figure.name, who=figure.id, is_crew=True)
        return cls(name=figure.name, who=figure.id, picked=list(figure.best_traits()))

    @property
    def faces(self) -> list[int]:
        return [die.value for die in self.dice]

    @property
    def total(self) -> int:
        faces = self.faces
        return scoring.total(faces, self.free) + sum(faces[place] for place in self.bought) + self.bonus

    @property
    def spare(self) -> list[int]:
        return [place for place in scoring.spare(self.faces, self.free) if place not in self.bought]

    def marked_dice(self) -> list[RolledDie]:
        counted = [*scoring.counted(self.faces, self.free), *self.bought]
        return [
            die.marked("counted" if place in counted else "aside" if die.value == 1 else "plain")
            for place, die in enumerate(self.dice)
        ]


class InAction(Question):
    action: Id


class Turn(InAction):
    """A side must choose its pool."""

    tag: str = "leverage.turn"


class Action(Secret, Tagged):
    id: Id = ""
    goal: str
    sides: list[Side]
    turn: int = OPPONENT
    stakes: int | None = None
    secret: bool = False
    role: str = ""
    attribute: str = ""
    """What the Fixer suggests."""
    interrupts: Id | None = None
    won: bool | None = None
    helpers: list[Id] = []
    was_rolled_for: bool = False
    """Whether it ended on a roll, which could be judged again."""
    made: list[Id] = []
    """The dice that its outcome put on the table."""

    title: ClassVar[str]
    kinds: ClassVar[tuple[str, ...]]
    needs_role: ClassVar[str] = ""
    takes_help: ClassVar[bool] = False
    can_be_reopened: ClassVar[bool] = True
    can_complicate: ClassVar[bool] = True
    by_five: ClassVar[str] = ""
    """What beating the stakes by 5 or more brings, besides success."""

    @property
    def actor(self) -> Side:
        return self.sides[ACTOR]

    @property
    def opponent(self) -> Side:
        return self.sides[OPPONENT]

    @property
    def roller(self) -> Side:
        return self.sides[self.turn]

    @property
    def is_secret_roll(self) -> bool:
        return self.secret and self.turn == OPPONENT

    def other(self, side: Side) -> Side:
        return self.opponent if side is self.actor else self.actor

    def side_of(self, figure: Id) -> Side | None:
        return next((side for side in self.sides if side.who == figure), None)

    def without_secrets(self) -> Self:
        """The Fixer's picks may name hidden traits."""
        masks: dict[str, Any] = {"picked": [], "dice": [], "bought": []} if self.secret else {"picked": []}
        sides = [side if side.is_crew else side.model_copy(update=masks) for side in self.sides]
        return self.model_copy(update={"sides": sides, "stakes": None if self.secret else self.stakes})

    def start(self, play: Play[State]) -> None:
        self.id = play.new_id()
        self._take_the_floor(play)
        for side in self.sides:
            if npc := play.state.npcs.get(side.who):
                npc.reveal(play)
        play.tell(self.opening())
        self.begin(play)

    def ask_turn(self, play: Play[State]) -> None:
        side = self.roller
        play.ask(Turn(text=self.prompt(), action=self.id, character=side.who if side.is_crew else None))

    def end(self, play: Play[State], won: bool) -> None:
        state = play.state
        self.close_questions(state)
        self.won, state.last = won, state.actions.pop(self.id)
        self.conclude(play)
        if interrupted := state.actions.get(self.interrupts or ""):
            interrupted.ask_turn(play)

    def reopen(self, play: Play[State]) -> None:
        """Take back its outcome, so that it can be judged again."""
        self.retract(play)
        for id in self.made:
            if element := play.state.elements.pop(id, None):
                element.discarded(play)
        self.made, self.won, self.was_rolled_for, play.state.last = [], None, False, None
        self._take_the_floor(play)

    def make(self, play: Play[State], element: Element) -> Element:
        self.made.append(shelve(play, play.state.elements, element).id)
        return element

    def close_questions(self, state: State) -> None:
        state.close(*(question for question in state.open(InAction) if question.action == self.id))

    def is_between_rolls(self, state: State) -> bool:
        return any(turn.action == self.id for turn in state.open(Turn))

    def awaits_faces(self, state: State) -> bool:
        return any(isinstance(asked, Roll) and asked.action == self.id for asked in state.open(InAction))

    def card(self) -> Card:
        stakes = [] if self.stakes is None else [("Stakes", str(self.stakes))]
        return Card(f"{self.title}: {self.goal}", f"{self.actor.name} against {self.opponent.name}", stakes)

    def _take_the_floor(self, play: Play[State]) -> None:
        play.state.actions[self.id] = self
        if interrupted := play.state.actions.get(self.interrupts or ""):
            interrupted.close_questions(play.state)

    # What each kind of Action decides

    def opening(self) -> str:
        return f"{self.actor.name} tries: “{self.goal}”."

    def begin(self, play: Play[State]) -> None:
        raise NotImplementedError

    def prompt(self) -> str:
        raise NotImplementedError

    def grade(self, total: int) -> int:
        """How good a total would be for the roller. Nobody is asked to pay for one that is no better."""
        return total

    def hurdles(self) -> dict[str, int]:
        """The stakes that the actor's total meets, as far as they are known, by what their odds are called."""
        return {} if self.stakes is None else {"Success": self.stakes}

    def ones_count(self) -> bool:
        """Whether a player's 1s in the roll just made bring a Complication."""
        return self.can_complicate

    def judge(self, play: Play[State]) -> None:
        """Go on, now that the roller's total is settled."""
        raise NotImplementedError

    def conclude(self, play: Play[State]) -> None:
        raise NotImplementedError

    def retract(self, play: Play[State]) -> None:
        """Undo whatever `conclude` did, besides making dice."""

    def gain_time(self, play: Play[State], actions: int) -> None:
        """Only a race against time has any use for it."""
