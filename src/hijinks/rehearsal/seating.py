"""Bots in the empty seats of a real table."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import count, islice
from random import Random

from hijinks.engine import Command, Id
from hijinks.engine.gate import BUSY
from hijinks.engine.room import Room
from hijinks.engine.words import fold
from hijinks.errors import Refusal
from hijinks.rehearsal.bots import bot_of, first_move, in_turn
from hijinks.tables.catalogue import example_adventure
from hijinks.tables.entry import Change
from hijinks.tables.position import Position
from hijinks.tables.table import Table

MOST_BOTS = 20
LONGEST_STREAK = 60
"""Bots stop after this many moves with no word from a person, so that they never play an adventure away."""

Step = Callable[[], Change | int]
"""Prepares one change. Commit each before taking the next."""

_NAMES = ("Cog", "Sprocket", "Gizmo", "Widget", "Piston", "Ratchet", "Dynamo", "Flywheel")
_LEARNER = "Player"


def bot_seats(room: Room) -> list[Id]:
    return [seat.id for seat in room.seats.values() if seat.kind == "bot"]


def empty_seats(position: Position) -> int:
    """How many more players the party needs."""
    view = position.view(position.standing.gm)
    return max(0, bot_of(position.game.name).players_needed(view) - len(view.players))


def seat_bots(table: Table, by: Id, players: int | None = None, *, gm: bool = False) -> Iterator[Step]:
    """Add so many players, or fill the empty seats. With `gm`, a bot runs the game. A bare table gets the example."""
    bot_of(table.game.name)
    view = table.position.view(by)
    if view.is_gm and not view.state.characters:
        example = Command("load-adventure", {"adventure": example_adventure(table.game.name)})
        yield partial(table.prepare, by, example)
    if gm and table.position.standing.gm not in bot_seats(view.room):
        yield from _seat_gm(table, by)
    elif players is None and not empty_seats(table.position):
        raise Refusal("No seat is empty: the party has all the players that it needs.")
    for _ in range(empty_seats(table.position) if players is None else players):
        yield partial(table.prepare_seat, _free_name(table.position.room), "bot")


def _seat_gm(table: Table, by: Id) -> Iterator[Step]:
    view = table.position.view(by)
    if view.state.busy:
        raise Refusal(BUSY)
    name = _free_name(view.room)
    yield partial(table.prepare_seat, name, "bot")
    yield partial(table.prepare, by, Command("hand-gm", {"to": name}))
    if view.seat.name == table.game.gm_title and _is_free(_LEARNER, view.room):
        yield partial(table.prepare, by, Command("call-me", {"name": _LEARNER}))


def unseat_bots(table: Table) -> Iterator[Step]:
    """The owner sends them all away, and takes back the running of the game if a bot has it."""
    owner, bots = table.position.room.owner, bot_seats(table.position.room)
    if table.position.standing.gm in bots:
        yield partial(table.prepare, owner, Command("hand-gm", {"to": owner}))
    for seat in bots:
        yield partial(table.prepare, owner, Command("remove-seat", {"seat": seat}))


def _free_name(room: Room) -> str:
    names = (f"{name}{f' {lap}' if lap > 1 else ''} (bot)" for lap in count(1) for name in _NAMES)
    return next(name for name in names if _is_free(name, room))


def _is_free(name: str, room: Room) -> bool:
    return all(fold(seat.name) != fold(name) for seat in room.seats.values())


def owner_is_choosing(position: Position) -> bool:
    """Someone who has set up a table to play at gets the first pick of the characters."""
    view = position.view(position.room.owner)
    characters = view.state.characters.values()
    return not (view.is_gm or view.seat.away) and bool(characters) and not any(map(view.is_claimed, characters))


def may_go_on(table: Table) -> bool:
    """Not after a long streak, nor after an undo: they would make the same move again before anyone could speak."""
    bots = bot_seats(table.position.room)
    newest = table.store.entries_before(table.id, table.position.seq + 1)
    by_a_person = next((entry for entry in islice(newest, LONGEST_STREAK) if entry.seat not in bots), None)
    return by_a_person is not None and by_a_person.verb != "undo"


def next_move(position: Position, rng: Random, seats: list[Id] | None = None) -> tuple[Id, Command] | None:
    """The seat and command of the bot that should move now, if any should. Given `seats`, bots play those."""
    if seats is None:
        present = [seat for seat in bot_seats(position.room) if not position.room.seats[seat].away]
        seats = [] if owner_is_choosing(position) else present
    if not seats or position.room.paused or position.standing.whole.ending:
        return None
    views = in_turn(position.view(position.standing.gm), seats, position.view, rng)
    move = first_move(bot_of(position.game.name), views, rng)
    return (move[0].seat.id, move[1]) if move else None
