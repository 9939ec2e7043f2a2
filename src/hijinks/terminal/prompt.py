"""Reading commands from a person, with history, completion, and the odds of the line as it is typed."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

from prompt_toolkit import PromptSession
from prompt_toolkit.formatted_text import StyleAndTextTuples
from prompt_toolkit.history import FileHistory
from prompt_toolkit.patch_stdout import patch_stdout
from prompt_toolkit.styles import Style
from rich.text import Text

from hijinks.engine.command import split_verb
from hijinks.errors import Refusal, StorageError
from hijinks.terminal.completion import Completions
from hijinks.terminal.help import draw_usage, story_verbs
from hijinks.terminal.shell import Shell
from hijinks.terminal.status import in_brief
from hijinks.text import printable

_STYLE = Style.from_dict(
    {"seat": "bold ansicyan", "bottom-toolbar": "noreverse", "hint": "ansibrightblack", "odds": "bold ansicyan"}
)


class Prompt:
    def __init__(self, shell: Shell, history: Path) -> None:
        self._shell = shell
        self._odds = ("", "")
        self._weigher = ThreadPoolExecutor(1)
        history.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
        history.touch(mode=0o600)  # it holds notes and whispers
        self._session: PromptSession[str] = PromptSession(
            self._seat,
            history=FileHistory(history),
            completer=Completions(shell),
            complete_while_typing=False,
            bottom_toolbar=self._toolbar,
            style=_STYLE,
            reserve_space_for_menu=6,
        )
        self._session.default_buffer.on_text_changed += lambda buffer: self._weigh_soon(buffer.text)

    def converse(self) -> None:
        """Until the person leaves. A mistake is shown, and costs nothing."""
        shell = self._shell
        shell.greet()
        with self._weigher:
            while not shell.finished:
                try:
                    with patch_stdout(raw=True):  # so that news from the table appears above a half-typed line
                        line = self._session.prompt()
                    shell.run(line)
                except (Refusal, StorageError) as error:
                    shell.show_failure(error)
                except KeyboardInterrupt:
                    shell.screen.show(Text("To leave, type “quit”.", "dim"))
                except EOFError:
                    shell.finished = True

    def _seat(self) -> StyleAndTextTuples:
        return [("class:seat", printable(f"{self._shell.seat_name}> "))]

    def _toolbar(self) -> StyleAndTextTuples:
        summary, line = self._shell.summary, self._session.default_buffer.text
        verb, _ = split_verb(_weighed(line))
        if offers := summary.offers_of(verb):
            hint = draw_usage(offers[0]).plain
        elif word := self._shell.words.get(verb):
            hint = word.usage
        else:
            hint = "  ".join(story_verbs(summary))
        weighed, odds = self._odds
        return [
            ("class:odds", printable(f"{odds}  ") if odds and weighed == line else ""),
            ("class:hint", printable(hint)),
        ]

    def _weigh_soon(self, line: str) -> None:
        offers = self._shell.summary.offers_of(split_verb(_weighed(line))[0])
        if offers and offers[0].has_odds and not offers[0].is_query:
            self._weigher.submit(self._weigh, line)

    def _weigh(self, line: str) -> None:
        if line == self._session.default_buffer.text:
            with suppress(Refusal):  # most lines are wrong until they are finished
                self._odds = line, in_brief(self._shell.connection.odds(_weighed(line)))
                self._session.app.invalidate()


def _weighed(line: str) -> str:
    verb, rest = split_verb(line)
    return rest if verb == "odds" and rest else line
