"""Running a server for the length of one measurement."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from subprocess import PIPE

import psutil


@contextmanager
def serving(command: Sequence[str | Path], env: dict[str, str] | None = None) -> Iterator[tuple[psutil.Process, str]]:
    """Gives the process, and the WebSocket address that goes with the first address that it prints."""
    with psutil.Popen(command, stdout=PIPE, text=True, env=env) as server:
        try:
            for line in server.stdout:
                if address := re.search(r"127\.0\.0\.1:\d+", line):
                    yield server, f"ws://{address[0]}"
                    return
            raise RuntimeError(f"{command[0]} did not start.")
        finally:
            server.kill()
