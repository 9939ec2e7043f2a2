"""What is timed through each interface. Each takes up the evening where the last left it, and looks on as the GM."""

import io
import json
from contextlib import ExitStack, redirect_stdout
from itertools import count

from prompt_toolkit.completion import CompleteEvent
from prompt_toolkit.document import Document

from benchmarks.taps.evening import Evening, without_collecting
from hijinks.engine import Command
from hijinks.tables.bindings import Bindings
from hijinks.tables.hall import Hall
from hijinks.tables.local import Chair
from hijinks.terminal.completion import Completions
from hijinks.terminal.connection import LocalConnection
from hijinks.terminal.screen import Screen
from hijinks.terminal.shell import Shell
from tests.discord.channel import bot_in_a_channel
from tests.discord.stand_in import CHANNEL, user

MOVES = 6
_PAGES = {
    "menus and forms": ("menu", "moves", "moves/set", "moves/whisper", "seats", "invite", "house-rules"),
    "log, recap and tally": ("log", "log?words=the", "entries?before=9999", "recap", "tally"),
    "files and rehearsal pages": ("files", "rehearsal", "builder"),
    "saving the adventure": ("adventure.yaml", "adventure.json"),
}


def web(evening: Evening, stack: ExitStack) -> None:
    """Every seat has its page open. A move is answered once all of them have been sent their news."""
    sockets, keys = {}, count()

    def arrive(id: str) -> None:
        sockets[id] = stack.enter_context(evening.seats[id].socket(max_queue=None))
        while not sockets[id].recv().startswith('{"history"'):
            pass

    def ask(seat: str, command: Command, odds: bool = False) -> None:
        sockets[seat].send(
            json.dumps({"key": str(next(keys)), "verb": command.verb, "args": command.args, "odds": odds})
        )
        while not sockets[seat].recv().startswith('{"reply"'):
            pass

    for id, seat in evening.seats.items():
        seat.page()
        evening.time("Web: opening the table", arrive, id)
    for seat, command in evening.moves(len(evening.seats) + 3 * MOVES):
        if evening.has_odds(command):
            evening.time("Web: odds", ask, seat, command, True)
        evening.time("Web: a game move", ask, seat, command)
        evening.time("Web: chat", ask, seat, Command("say", {"text": "Onward."}))
    character = f"characters/{next(iter(evening.table.position.standing.whole.characters))}"
    sheets = {"a sheet, to read, print or save": (character, f"{character}/sheet", f"{character}/file.yaml")}
    gm = evening.seats[evening.gm]
    for feature, paths in (_PAGES | sheets).items():
        for path in paths:
            evening.time(f"Web: {feature}", lambda path: gm.page(path).raise_for_status(), path)


def http(evening: Evening) -> None:
    for id, command in evening.moves(MOVES):
        evening.time("HTTP: a game move", evening.seats[id].do, command)
        gm = evening.seats[evening.gm]
        evening.time("HTTP: the view", gm.api, "GET")
        evening.time("HTTP: the log", gm.api, "GET", "/log")
    evening.time("HTTP: the export", evening.owner.api, "POST", "/export")


def python(evening: Evening) -> None:
    for seat, command in evening.moves(MOVES):
        evening.time("Python: a game move", Chair(evening.table, seat).do, command)
        evening.time("Python: the offers", Chair.offers.fget, Chair(evening.table, evening.gm))


def terminal(evening: Evening) -> None:
    with redirect_stdout(io.StringIO()):
        for seat, command in evening.moves(MOVES):
            evening.time(
                "Terminal: a game move", Shell(LocalConnection(evening.table, seat), Screen()).run, str(command)
            )
            shell = Shell(LocalConnection(evening.table, evening.gm), Screen())
            for word in ("status", "help", "log"):
                evening.time("Terminal: status, help and log", shell.run, word)
            evening.time(
                "Terminal: completion", list, Completions(shell).get_completions(Document("set "), CompleteEvent())
            )


async def bot(evening: Evening) -> None:
    """Against the tests' stand-in for Discord, in this process, so the stand-in's time is counted too."""
    store, id = evening.table.store, evening.table.id
    Bindings(store).bind(CHANNEL, id)
    async with Hall(store) as hall, bot_in_a_channel(hall) as channel:

        async def time(feature: str, seat: str, command: str, **options: object) -> None:
            Bindings(store).seat(id, user("Someone")["id"], seat)
            with without_collecting():
                await channel.slash("Someone", command, **options)
            evening.note(f"Discord: {feature}", channel.discord.last_took)

        for seat, command in evening.moves(MOVES):
            await time("a game move, or its form", seat, "do", move=str(command))
            await time("suggestions", evening.gm, "do", kind=4, move="")
            await time("status and sheet", evening.gm, "status")
            await time("status and sheet", seat, "sheet")
