"""Reading commands, from a person or from a pipe."""

import io
import sys
from functools import cache
from pathlib import Path

import typer
from rich.text import Text

from hijinks.errors import Refusal
from hijinks.terminal.shell import Shell
lazy from hijinks.terminal.prompt import Prompt  # a script need not wait for prompt_toolkit to load


@cache
def _piped() -> io.TextIOWrapper:
    """There can be only one, since it reads ahead."""
    return io.TextIOWrapper(sys.stdin.buffer, encoding="utf-8-sig", errors="replace")


def ask(question: str) -> str:
    return str(typer.prompt(question)) if sys.stdin.isatty() else _piped().readline().strip()


def attend(shell: Shell, data_folder: Path) -> None:
    if sys.stdin.isatty():
        Prompt(shell, data_folder / "history").converse()
    else:
        _run_script(shell)


def _run_script(shell: Shell) -> None:
    """Each line is shown before what comes of it. The first mistake ends the script."""
    for number, line in enumerate(map(str.strip, _piped()), 1):
        if line and not line.startswith("#"):
            shell.screen.show(Text(f"{shell.seat_name}> {line}", "bold"))
            try:
                shell.run(line)
            except Refusal as refusal:
                raise Refusal(f"Line {number}: {refusal}") from None
        if shell.finished:
            break
