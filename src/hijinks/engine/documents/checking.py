"""Reading a whole sheet or adventure, with every fault in it at once."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import chain
from typing import Any, cast

from hijinks.engine.documents.reading import Reading, Spot
from hijinks.engine.documents.records import record_of
from hijinks.engine.documents.syntax import parse
from hijinks.engine.game import Game
from hijinks.engine.model import Model
from hijinks.engine.sheet import Adventure, HouseRules, Sheet
from hijinks.engine.words import fold, listed
from hijinks.errors import Fault, Faults, Refusal


@dataclass(frozen=True)
class CheckedSheet:
    sheet: Sheet | None
    """As it was understood, unless some of it could not be."""
    faults: list[Fault]
    """Why it cannot be played."""
    advice: list[Fault] = field(default_factory=list)
    source: str = ""
    """The other tool's format that it was in, if any."""
    skipped: list[str] = field(default_factory=list)

    def accepted(self) -> Sheet:
        if self.faults or self.sheet is None:
            raise Faults(self.faults)
        return self.sheet


def read[ModelT: Model](model: type[ModelT], data: Any) -> ModelT:
    """The model that the data describes, or all its faults of shape."""
    reading = Reading()
    document = _read(model, data, reading)
    if reading.faults:
        raise Faults(reading.faults)
    return document


def check_sheet(game: Game, text: str, rules: HouseRules | None = None, *, new: bool = False) -> CheckedSheet:
    """All that there is to say of a character's file, ours or another tool's. Only a `new` one must be as created."""
    reading, rules = Reading(game.name), rules or game.house_rules()
    try:
        data, source, skipped = _imported(game, parse(text))
        sheet = _read(game.sheet, data, reading)
    except Faults as refusal:
        return CheckedSheet(None, refusal.faults)
    unusual = sheet.creation_faults(rules)
    faults = reading.faults + reading.placed(chain(sheet.faults(rules), unusual if new else []))
    advice = reading.placed(chain([] if new else unusual, sheet.advice(rules)), lines=False)
    return CheckedSheet(None if reading.faults else sheet, faults, advice, source, skipped)


def read_adventure(game: Game, text: str, rules: HouseRules | None = None) -> Adventure[Any]:
    """An adventure that can be played, or all its faults and those of its characters."""
    reading = Reading(game.name)
    adventure = _read(game.adventure, parse(text), reading)
    if faults := reading.faults + reading.placed(_adventure_faults(adventure, rules or game.house_rules())):
        raise Faults(faults)
    return adventure


def _adventure_faults(adventure: Adventure[Any], rules: HouseRules) -> Iterator[Fault]:
    yield from adventure.faults(rules)
    for index, sheet in enumerate(adventure.characters):
        for place, problem in sheet.faults(rules):
            yield Fault(f"characters.{index}.{place}".rstrip("."), problem)


def _read[ModelT: Model](model: type[ModelT], data: Any, reading: Reading) -> ModelT:
    record = record_of(model)
    if isinstance(data, list) and len(data) == 1:
        [data] = data
    if not isinstance(data, dict):
        found = "This file is empty" if data is None else "This file is not a set of keys and values"
        raise Faults([Fault("", f"{found}. It needs lines like “key: value”, for {listed(record.fields)}.")])
    keys = {fold(str(key)[:80]) for key in data}
    if issubclass(model, Sheet) and {"title", "characters"} <= keys and "name" not in keys:
        raise Faults([Fault("", "This file holds an adventure, not a character.")])
    return cast(ModelT, record.read(data, Spot(), reading))


def _imported(game: Game, data: Any) -> tuple[Any, str, list[str]]:
    """Another tool's character becomes data of our own, so that the same limits hold for it."""
    for source, importer in game.importers.items():
        try:
            imported = importer(data)
        except Faults:
            raise
        except Refusal as refusal:
            raise Faults([Fault("", str(refusal))]) from None
        except AttributeError, LookupError, TypeError, ValueError, OverflowError:
            raise Faults([Fault("", f"This looks like a file from {source}, but parts of it are damaged.")]) from None
        if imported:
            sheet, skipped = imported
            return parse(sheet.model_dump_json()), source, skipped
    return data, "", []
