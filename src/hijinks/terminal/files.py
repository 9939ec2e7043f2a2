"""Files that a person names."""

from pathlib import Path

from hijinks.engine import documents
from hijinks.errors import Refusal


def read_document(path: Path) -> str:
    try:
        with path.expanduser().open("rb") as file:
            return documents.decode(file.read(documents.LARGEST_FILE + 1))
    except OSError as error:
        raise Refusal(f"{path} cannot be read: {error.strerror}.") from None
