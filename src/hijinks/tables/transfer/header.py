"""The first line of an exported table, which says what the file is."""

import json

from hijinks.errors import Refusal

FORMAT = 1
SUFFIX = ".hijinks"

HEADER = json.dumps({"hijinks": "table", "format": FORMAT})


def check_header(line: str) -> None:
    try:
        stated = json.loads(line)
    except ValueError, RecursionError:
        stated = None
    match stated:
        case {"hijinks": "table", "format": int(number)} if number > FORMAT:
            raise Refusal(
                f"This table was exported in format {number}, and this Hijinks reads up to format {FORMAT}. "
                "Upgrade Hijinks to import it."
            )
        case {"hijinks": "table", "format": int(number)} if number > 0:
            return
    raise Refusal(
        f"This is not a table as Hijinks exports it: such a file ends in {SUFFIX}, and its first line is {HEADER}."
    )
