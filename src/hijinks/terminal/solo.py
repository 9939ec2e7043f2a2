"""One person at all the seats, with bots in as many as they like."""

from collections.abc import Iterable
from random import Random
from time import sleep

from rich.text import Text

from hijinks.dice import LoadedDice, RandomDice
from hijinks.dice.odds import read_numbers
from hijinks.engine import Command, Id
from hijinks.engine.command import split_verb
from hijinks.engine.offer import read_number
from hijinks.engine.words import fold, listed
from hijinks.errors import Forbidden, Refusal, Stale
from hijinks.rehearsal import seating
from hijinks.rehearsal.bots import has_bot
from hijinks.rehearsal.stage import MOST_MOVES
from hijinks.tables.catalogue import example_adventure, has_example
from hijinks.tables.moves.undo import Undo
from hijinks.tables.position import Position
from hijinks.tables.table import Table
from hijinks.terminal.connection import LocalConnection
from hijinks.terminal.screen import Screen
from hijinks.terminal.shell import Shell

_MOST_LOADED = 1_000
_LARGEST_FACE = 1_000


class Solo(Shell):
    connection: LocalConnection

    def __init__(self, table: Table, screen: Screen, seed: int | None = None, bot_seconds: float = 0) -> None:
        super().__init__(LocalConnection(table, table.position.room.owner), screen)
        self.table = table
        self._dice = table.dice = RandomDice(seed)
        self._rng = Random(seed)
        self._bot_seconds = bot_seconds

    def first_hint(self) -> str:
        if self.summary.characters or not has_example(self.table.game.name):
            return super().first_hint()
        alone = " “bots gm” has bots run it for you." if has_bot(self.table.game.name) else ""
        return f"“example” lays out a ready-made {self.table.game.adventure_title}.{alone} {super().first_hint()}"

    def suggestions(self, word: str) -> list[str]:
        unclaimed = [character.name for character in self.summary.characters if not character.seat]
        seats = [seat.name for seat in self.summary.seats.values() if seat.kind != "screen"]
        own = {"as": seats + unclaimed, "bots": ["gm", "off"], "bot": ["all"]}
        return own.get(word) or super().suggestions(word)

    def run(self, line: str) -> None:
        """Others may have played at this table meanwhile, through a server."""
        seen = self.table.position
        if self.table.catch_up():
            self.catch_up()
            verb, rest = split_verb(line)
            if _has_new_target(split_verb(rest.partition(":")[2])[0] if verb == "as" else verb, seen, self.table):
                raise Stale("The table has moved on, as shown above, so that was not played. Type it again if it fits.")
        super().run(line)

    def make_move(self, line: str) -> None:
        try:
            super().make_move(line)
        except Forbidden as refusal:
            raise Forbidden(f"{refusal} To change seats, type “as” and a name.") from None

    def go_on(self, *, after_move: bool = False) -> None:
        """Let the bots play until a person is needed, or is given a chance that would pass."""
        self.show_new_entries()
        # Straight after an undo, they would only make the same move again.
        held = after_move and not seating.may_go_on(self.table)
        chances, made = self._passing_chances(), 0
        while not held and self._bot_moves():
            made += 1
            held = made == seating.LONGEST_STREAK or bool(self._passing_chances() - chances)
        self.catch_up()
        if seating.bot_seats(self.table.position.room) and seating.owner_is_choosing(self.table.position):
            names = listed((character.name for character in self.summary.characters), "or")
            self.screen.show(Text(f"? Who will you play? Type “claim” and then {names}.", "bold yellow"))
        elif held and seating.next_move(self.table.position, Random(0)):
            self.screen.show(Text("The bots are waiting. Make a move, or press Enter to let them go on.", "dim"))

    def _passing_chances(self) -> set[Id]:
        view = self.table.position.view(self.connection.seat)
        return {question.id for question in view.state.questions if view.is_mine(question) and not question.urgent}

    def _bot_moves(self, seats: list[Id] | None = None) -> bool:
        if (move := seating.next_move(self.table.position, self._rng, seats)) is None:
            return False
        if seats is None:
            sleep(self._bot_seconds)
        self.table.play(*move)
        self.show_new_entries()
        return True

    def _commit(self, steps: Iterable[seating.Step]) -> None:
        for step in steps:
            self.table.commit(step)

    def do_example(self, _: str) -> None:
        """example

        Lay out the game's example, with its ready-made characters."""
        self.lay_out(example_adventure(self.table.game.name))
        self.do_status("")

    def lay_out(self, adventure: str) -> None:
        self.table.play(self.table.position.standing.gm, Command("load-adventure", {"adventure": adventure}))

    def do_as(self, text: str) -> None:
        """as NAME[: MOVE]

        Sit as that person or character, or as “gm”, for good or for one move. A new name gets a new seat."""
        name, _, line = (part.strip() for part in text.partition(":"))
        usual = self.connection.seat
        self.connection.seat = self._seat_for(name.strip('"“”'))
        if not line:
            self.catch_up()
            return
        try:
            self.summary = self.connection.summary()
            self.run(line)
        finally:
            self.connection.seat = usual
            self.summary = self.connection.summary()

    def _seat_for(self, name: str) -> Id:
        summary, wanted = self.summary, fold(name)
        if not name:
            raise Refusal("Follow “as” with a name. “seats” shows who is here.")
        seats = {seat.id: seat.name for seat in summary.seats.values()}
        if seat := _called(wanted, seats):
            return seat
        if wanted in ("gm", fold(summary.gm_title)):
            return summary.gm
        called = _called(wanted, {character.id: character.name for character in summary.characters})
        character = next((character for character in summary.characters if character.id == called), None)
        if character and character.seat:
            return character.seat
        seat = self.table.join(name)
        if character:
            self.table.play(seat, Command("claim", {"character": character.id}))
        return seat

    def do_next_dice(self, faces: str) -> None:
        """next-dice [FACES]

        Load the next dice to show these faces, in order. With none, they are fair again."""
        loaded = read_numbers(faces, "the faces", 1, _LARGEST_FACE, _MOST_LOADED) if faces else []
        self.table.dice = LoadedDice(loaded, then=self._dice)

    def do_bots(self, which: str) -> None:
        """bots [gm|off|COUNT]

        Fill the empty seats with bots. With “gm”, one runs the game and you play. “off” sends them away."""
        which = which.casefold()
        if which == "off":
            self._commit(seating.unseat_bots(self.table))
        else:
            as_gm = which in ("gm", self.summary.gm_title.casefold())
            if not (as_gm or which.isdigit() or not which):
                raise Refusal(f"Follow “bots” with “gm”, “off”, a number or nothing, not “{which[:40]}”.")
            count = read_number(which, "the bots", 1, seating.MOST_BOTS) if which.isdigit() else None
            self._commit(seating.seat_bots(self.table, self.summary.gm, count, gm=as_gm))
        self.go_on()

    def do_bot(self, count: str) -> None:
        """bot [COUNT|all]

        Have a bot make the next move, even if it is yours; or so many moves; or all of them, to the end."""
        most = MOST_MOVES if count.casefold() == "all" else read_number(count or "1", "the moves", 1, MOST_MOVES)
        if len(self.summary.seats) == 1:
            self._commit(seating.seat_bots(self.table, self.summary.gm))
        seats = [seat.id for seat in self.table.position.room.seats.values() if seat.kind != "screen"]
        if not self._bot_moves(seats):
            self.catch_up()
            raise Refusal("A bot has no move to make now.")
        for _ in range(most - 1):
            if not self._bot_moves(seats):
                break
        self.go_on()


def _has_new_target(verb: str, seen: Position, table: Table) -> bool:
    """Whether it would undo a move, or answer a question, that has come since."""
    move, now = table.gate.moves.get(verb), table.position
    if move and move.answers:
        known = {question.id for question in seen.standing.whole.questions}
        return any(question.id not in known for question in now.standing.whole.open(move.answers))
    return move is Undo and seen.undoable != now.undoable


def _called(wanted: str, names: dict[Id, str]) -> Id | None:
    """By the whole name, or else by its first word."""
    whole = (id for id, name in names.items() if fold(name) == wanted)
    first = (id for id, name in names.items() if fold(name.partition(" ")[0]) == wanted)
    return next(whole, None) or next(first, None)
