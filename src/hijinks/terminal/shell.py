"""Carrying out what is typed at a seat: the table's moves, and the terminal's own words."""

import inspect
import re
from collections.abc import Callable
from pathlib import Path
from threading import RLock
from typing import NamedTuple

from rich.text import Text

from hijinks.engine import Choice
from hijinks.engine.command import quote, split_verb
from hijinks.engine.matching import match_one
from hijinks.engine.offer import read_number
from hijinks.engine.words import did_you_mean
from hijinks.errors import Refusal
from hijinks.tables.catalogue import game_names, load_game
from hijinks.tables.entry import SeenEntry
from hijinks.tables.position import gate_of
from hijinks.tables.summary import OfferSummary, describe
from hijinks.terminal.connection import Connection
from hijinks.terminal.files import read_document
from hijinks.terminal.help import draw_help, draw_moves, draw_verbs, takes_file
from hijinks.terminal.narration import draw_log
from hijinks.terminal.screen import Screen, heading, pairs
from hijinks.terminal.status import draw_outlook, draw_seats, draw_sheet, draw_status, draw_title
from hijinks.terminal.waiting import draw_waiting

_ENTRIES_ON_ARRIVAL = 8
_USUAL_ENTRIES = 20
_MOST_ENTRIES = 10_000
OPTIONS = r'(?:(?:--[\w-]+|[\w-]+=(?:"[^"]*"|[^\s"]+))\s+)*'
_FILE_AFTER_OPTIONS = re.compile(
    rf"""(?P<options>{OPTIONS})["']?(?P<path>[^\s{{"'][^{{\n]*\.(?:ya?ml|json|txt))["']?""",
    re.IGNORECASE,
)


class Word(NamedTuple):
    """One of the terminal's own words: a `do_` method, whose docstring gives its usage and then what it does."""

    usage: str
    help: str
    run: Callable[[str], None]

    @classmethod
    def of(cls, method: Callable[[str], None]) -> Word:
        usage, help = (inspect.getdoc(method) or "").split("\n\n")
        return cls(usage, help, method)


class Shell:
    def __init__(self, connection: Connection, screen: Screen) -> None:
        self.connection = connection
        self.screen = screen
        self.summary = connection.summary()
        self.finished = False
        methods = (method for name, method in inspect.getmembers(self, inspect.ismethod) if name.startswith("do_"))
        self.words = {word.usage.split()[0]: word for word in map(Word.of, methods)}
        self._read_to = self.summary.seq
        self._shown_waiting: object = None
        self._showing = RLock()

    @property
    def seat_name(self) -> str:
        return self.summary.seats[self.summary.seat].name

    def greet(self) -> None:
        self.screen.show(draw_title(self.summary), *draw_log(self._last_entries(_ENTRIES_ON_ARRIVAL)))
        self.catch_up()
        self.screen.show(Text(self.first_hint(), "dim"))

    def first_hint(self) -> str:
        return "Tab completes. “status” shows the table, and “help” shows what you can type."

    def run(self, line: str) -> None:
        """Carry out a line and show what comes of it, or raise `Refusal`."""
        with self._showing:
            verb, rest = split_verb(line)
            if word := self.words.get("quit" if verb == "exit" else verb):
                word.run(rest)
            elif verb:
                self.make_move(line)
            else:
                self.go_on()

    def make_move(self, line: str) -> None:
        verb, rest = split_verb(line)
        move = self.move_called(verb)
        if move.is_query:
            self.do_odds(line)
            return
        if any(map(takes_file, move.params)) and (named := _FILE_AFTER_OPTIONS.fullmatch(rest)):
            text = read_document(Path(named["path"]))
            line = f"{verb} {named['options']}{next(filter(takes_file, move.params)).name}={quote(text)}"
        self.connection.play(line)
        self.go_on(after_move=True)

    def go_on(self, *, after_move: bool = False) -> None:
        """What follows a move, or an empty line."""
        self.catch_up()

    def catch_up(self) -> None:
        """Show what has happened since last time, and what the table is now waiting for."""
        with self._showing:
            self.summary = summary = self.connection.summary()
            if summary.seq < self._read_to:
                self._read_to = summary.seq
                self.screen.show(Text("The table has been put back to an earlier point. “log” shows where.", "yellow"))
            self.show_new_entries()
            if (waiting := (summary.seat, summary.waiting, summary.paused)) != self._shown_waiting:
                self._shown_waiting = waiting
                self.screen.show(*draw_waiting(summary, self.connection))

    def show_new_entries(self) -> None:
        while entries := self.connection.log_after(self._read_to):
            self._read_to = entries[-1].seq
            self.screen.show(*draw_log(entries))

    def show_failure(self, error: Exception) -> None:
        self.screen.show(Text(str(error), "red"))

    def move_called(self, verb: str) -> OfferSummary:
        """A move that is on offer or, failing that, one that the game has."""
        if offers := self.summary.offers_of(verb):
            return offers[0]
        moves = gate_of(load_game(self.summary.game)).moves if self.summary.game in game_names() else {}
        if verb in moves:
            return describe(moves[verb])
        hint = did_you_mean(verb, [*self.words, *moves, *(offer.verb for offer in self.summary.moves)])
        raise Refusal(f"There is no move called “{verb[:40]}”.{hint or ' Type “help”, or begin with “say” to talk.'}")

    def suggestions(self, word: str) -> list[str]:
        """What may follow one of the terminal's own words."""
        if word == "help":
            return [*dict.fromkeys(offer.verb for offer in self.summary.moves), *self.words]
        return [character.name for character in self.summary.characters] if word == "sheet" else []

    def _last_entries(self, count: int) -> list[SeenEntry]:
        entries: list[SeenEntry] = []
        before = self.summary.seq + 1
        while len(entries) < count and (page := self.connection.log_before(before)):
            entries, before = page + entries, page[0].seq
        return entries[-count:]

    def do_help(self, topic: str) -> None:
        """help [MOVE]

        What you can type, or one move and its rule."""
        verb, _ = split_verb(topic)
        if word := self.words.get(verb):
            self.screen.show(pairs([(Text(word.usage, "bold"), word.help)]))
        elif verb:
            self.screen.show(*draw_help(self.move_called(verb)))
        else:
            own = pairs((Text(word.usage, "bold"), word.help) for word in self.words.values())
            self.screen.show(heading("In the terminal"), own, heading("Your moves now"), draw_verbs(self.summary))

    def do_moves(self, _: str) -> None:
        """moves

        Each move that you can make now, and what it does."""
        self.screen.show(*draw_moves(self.summary))

    def do_status(self, _: str) -> None:
        """status

        The characters, what else is on the table, and what it is waiting for."""
        self.catch_up()
        waiting = list(draw_waiting(self.summary, self.connection, len(self.summary.waiting)))
        self.screen.show(*draw_status(self.summary), *([""] if waiting else []), *waiting)

    def do_sheet(self, name: str) -> None:
        """sheet [CHARACTER]

        A character's sheet, or your own."""
        everyone = self.summary.characters
        if not everyone:
            raise Refusal("There are no characters at this table yet.")
        shown = [character for character in everyone if character.seat == self.summary.seat] or everyone
        if name:
            choice = match_one(name[:100], [Choice(each.id, each.name) for each in everyone], "the sheet")
            shown = [character for character in everyone if character.id == choice.value]
        for character in shown:
            self.screen.show(*draw_sheet(self.summary, character))

    def do_seats(self, _: str) -> None:
        """seats

        Who is at the table."""
        self.screen.show(draw_seats(self.summary))

    def do_odds(self, command: str) -> None:
        """odds MOVE

        The exact odds of a move, without making it."""
        if not command:
            raise Refusal("Follow “odds” with the move that you are thinking of, as you would type it.")
        if not any(outlook := self.connection.odds(command)):
            raise Refusal("That move has no odds to show at this seat.")
        self.screen.show(*draw_outlook(outlook))

    def do_log(self, count: str) -> None:
        """log [COUNT]

        The last entries in the log."""
        wanted = read_number(count, "the entries to show", 1, _MOST_ENTRIES) if count else _USUAL_ENTRIES
        self.screen.show(*draw_log(self._last_entries(wanted)))

    def do_recap(self, _: str) -> None:
        """recap

        The story so far."""
        self.screen.show(self.connection.recap())

    def do_quit(self, _: str) -> None:
        """quit

        Leave. So do “exit” and Ctrl+D."""
        self.finished = True
