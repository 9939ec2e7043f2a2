"""What earlier versions saved still opens. The files in tests/saved are never changed."""

import gzip
import io
import json
from contextlib import closing
from pathlib import Path

import pytest

from hijinks import Chair
from hijinks.engine import documents
from hijinks.tables import transfer
from hijinks.tables.catalogue import load_game
from hijinks.tables.store import Store
from hijinks.tables.table import OWNER, Table

SAVED = Path(__file__).parent.parent / "saved" / "1"

pytestmark = pytest.mark.parametrize("game", ["leverage", "fantasy", "faux-leon", "savage", "riveted"])


def unpacked(name, version="1"):
    return gzip.decompress((SAVED.with_name(version) / f"{name}.gz").read_bytes())


def assert_whole(table, game):
    expected = json.loads(unpacked("expected.json"))[game]
    owner = Chair(table, OWNER)
    assert owner.log[: len(expected["log"])] == expected["log"]
    state = table.position.standing.whole
    assert [question.text for question in state.questions] == expected["questions"]
    assert [character.name for character in state.characters.values()] == expected["characters"]
    owner.do("secret Something new")
    assert Table(table.store, table.id).position.standing.whole == table.position.standing.whole
    while table.position.undoable:
        owner.do("undo")
    assert not table.position.standing.whole.characters


@pytest.mark.parametrize("version", ["1", "2"])
def test_a_database(game, version, tmp_path):
    (tmp_path / "tables.sqlite").write_bytes(unpacked("tables.sqlite", version))
    with closing(Store(tmp_path / "tables.sqlite")) as store:
        assert_whole(Table(store, next(table.id for table in store.tables() if table.game == game)), game)


def test_an_exported_table(game):
    store = Store()
    assert_whole(Table(store, transfer.import_table(store, io.BytesIO(unpacked(f"{game}.hijinks"))).id), game)


def test_a_character_and_an_adventure(game):
    adventure = documents.read_adventure(load_game(game), unpacked(f"{game}-adventure.yaml").decode())
    checked = documents.check_sheet(load_game(game), (SAVED / f"{game}.yaml").read_text(encoding="utf-8"))
    assert (checked.faults, checked.sheet) == ([], adventure.characters[0])
