"""An index of who may read each entry, and in what words, so that paging and searching skip the rest.

An entry has one passage for everyone, if any of it is public, and one for each seat that it tells more.
"""

import re
import unicodedata

from hijinks.engine import Id
from hijinks.errors import Refusal
from hijinks.tables.entry import Entry
from hijinks.tables.store.database import Row
from hijinks.text import printable

EVERYONE = ""
LONGEST_SEARCH = 200

_ACCENTS = re.compile("[\u0300-\u036f]")
_WILDCARDS = re.compile(r"[%_\\]")


def passages(table: Id, entry: Entry) -> list[Row]:
    readers = {reader for line in entry.lines for reader in ([EVERYONE] if line.audience is None else line.audience)}
    return [
        (table, reader, entry.seq, _plain("\n".join(str(line) for line in entry.lines if line.is_for(reader))))
        for reader in sorted(readers)
    ]


def patterns(search: str) -> list[str]:
    """A pattern for `LIKE` from each word of a search."""
    if len(search) > LONGEST_SEARCH:
        raise Refusal(f"Search for at most {LONGEST_SEARCH} characters.")
    return ["%" + _WILDCARDS.sub(r"\\\g<0>", word) + "%" for word in dict.fromkeys(_plain(search).split())]


def _plain(text: str) -> str:
    """Without case, accents or curly apostrophes, which phones type and keyboards do not."""
    return _ACCENTS.sub("", unicodedata.normalize("NFKD", printable(text))).casefold().replace("’", "'")
