"""Bringing a table that an older version of its game saved up to date."""

from time import time

from hijinks.engine import Game, Id, Line
from hijinks.errors import Refusal
from hijinks.tables.catalogue import load_game
from hijinks.tables.entry import Change, Entry, Snapshot
from hijinks.tables.position import Position
from hijinks.tables.store import Overtaken, Store


def game_of(snapshot: Snapshot) -> Game:
    """The game that can open a snapshot."""
    game = load_game(snapshot.game)
    if snapshot.version > game.version:
        raise Refusal(
            f"This table was saved by version {snapshot.version} of {game.title}, and this Hijinks reads up to "
            f"version {game.version}. It has been left as it is. Upgrade Hijinks to open it."
        )
    return game


def upgrade(position: Position, version: int) -> Entry:
    """The entry that brings a state of an older version up to date. Undo stops at it: older patches no longer fit."""
    game, state = position.game, position.standing.data
    for step in game.upgrades[version - 1 :]:
        state = step(state)
    notice = f"The table is upgraded to version {game.version} of {game.title}. Earlier moves can no longer be undone."
    return Entry(
        seq=position.seq + 1,
        at=time(),
        verb="notice",
        lines=[Line(text=notice, kind="detail")],
        patch=[[[], game.state.model_validate(state).model_dump(mode="json")]],
        resets_undo=True,
    )


def current_snapshot(store: Store, id: Id, life: int) -> Snapshot:
    """A table's snapshot, once any upgrade that it needs has been saved."""
    while True:
        snapshot = store.snapshot(id)
        if (game := game_of(snapshot)).version == snapshot.version:
            return snapshot
        position = Position.of(game, snapshot).after(*store.entries(id, after=snapshot.seq))
        if store.snapshot(id).version != snapshot.version:
            continue  # another process has upgraded it meanwhile
        entry = upgrade(position, snapshot.version)
        try:
            store.append([Change(id, life, entry, snapshot=position.after(entry).snapshot())])
        except Overtaken:
            continue
