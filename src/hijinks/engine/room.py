"""The people round a table. All of this lives outside the game's state, so undo passes over it."""

from typing import Literal

from hijinks.engine.model import Id, Model


class Seat(Model):
    id: Id
    name: str
    kind: Literal["person", "bot", "screen"] = "person"
    away: bool = False
    real_dice: bool = False


class SecretRoll(Model):
    """A free roll that its roller has yet to reveal."""

    entry: int
    seat: Id
    label: str


class Room(Model):
    name: str
    owner: Id
    seats: dict[Id, Seat]
    paused: bool = False
    topics_to_avoid: list[str] = []
    secret_rolls: list[SecretRoll] = []
