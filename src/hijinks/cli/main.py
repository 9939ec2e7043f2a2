"""The `hijinks` command. Each subcommand is a module with a Typer `app`, imported only when it is the one run."""

import os
import signal
import sys
from importlib import import_module
from io import TextIOWrapper
from typing import cast
lazy from importlib.metadata import version

from hijinks.errors import Refusal, StorageError
from hijinks.text import printable

SUBCOMMANDS = {
    "serve": "Open the web table, for players to join from their phones.",
    "play": "Play at a table in this terminal.",
    "join": "Take a seat at a served table, in this terminal.",
    "odds": "Work out exact odds.",
    "rehearse": "Have bots play an adventure, and see how it goes.",
    "sheet": "Print and check character files.",
    "tables": "List, export, import and delete saved tables.",
    "backup": "Copy every table to a file, even while serving.",
    "restore": "Bring tables back from a backup.",
    "discord": "Run the Discord bot beside the web table.",
}


def main() -> None:
    name, *arguments = sys.argv[1:] or ["--help"]
    for stream in (sys.stdout, sys.stderr):
        cast(TextIOWrapper, stream).reconfigure(errors="replace")  # a Windows console cannot show every name
    _clean_up_when_stopped()
    try:
        if name in SUBCOMMANDS:
            import_module(f"hijinks.cli.{name}").app(arguments, prog_name=f"hijinks {name}")
        else:
            _about(name)
    except BrokenPipeError:  # the reader, such as `head`, has had enough
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except KeyboardInterrupt:
        sys.exit(130)
    except (Refusal, StorageError) as error:
        print(printable(str(error)), file=sys.stderr)
        sys.exit(2 if isinstance(error, Refusal) else 1)


def _clean_up_when_stopped() -> None:
    """As after Ctrl-C: half-written files go, and SQLite folds its log into the one file that people copy."""
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) is not signal.SIG_IGN:  # as under nohup
        signal.signal(signal.SIGHUP, lambda *_: signal.raise_signal(signal.SIGTERM))


def _about(asked: str) -> None:
    if asked == "--version":
        print(f"hijinks {version('hijinks')}")
    elif asked in ("--help", "-h", "help"):
        print("Usage: hijinks COMMAND [--help]\n\nA game table that knows the rules.\n")
        print("\n".join(f"  {name:10}{summary}" for name, summary in SUBCOMMANDS.items()))
    else:
        raise Refusal(f"There is no command “{asked}”. The commands are {', '.join(SUBCOMMANDS)}.")
