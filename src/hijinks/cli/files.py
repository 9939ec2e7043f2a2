"""Files named on the command line. `-` is standard input or output."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from hijinks.engine import documents
from hijinks.errors import Refusal
from hijinks.terminal import files

# Not a Path, which would drop the slash that marks a folder.
Destination = Annotated[str, typer.Argument(help="A new file, or a folder to put a dated one in.")]


def file_at(destination: str, dated_name: str) -> Path:
    path = Path(destination)
    return path / dated_name if path.is_dir() or destination.endswith(("/", os.sep)) else path


@contextmanager
def explaining(path: Path, failure: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise Refusal(f"{path} cannot be {failure}: {error.strerror}.") from None


def read_document(path: Path) -> str:
    """The text of a character's or an adventure's file."""
    if str(path) == "-":
        return documents.decode(sys.stdin.buffer.read(documents.LARGEST_FILE + 1))
    return files.read_document(path)


def print_document(text: str) -> None:
    """In UTF-8 whatever the console uses, since it is often redirected to a file."""
    sys.stdout.buffer.write(text.encode())
