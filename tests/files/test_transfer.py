"""Tables and adventures leave as files, and come back whole."""

import io

import pytest

from hijinks import Chair, Refusal, new_table
from hijinks.engine import Command, documents
from hijinks.tables import transfer
from hijinks.tables.access import Access
from hijinks.tables.catalogue import game_names
from hijinks.tables.store import Store
from hijinks.tables.table import Table
from tests.support.playing import Playing


def exported(table):
    transfer.export_table(table.store, table.id, file := io.BytesIO())
    return file.getvalue()


def imported(data):
    return Table(store := Store(), transfer.import_table(store, io.BytesIO(data)).id)


@pytest.fixture
def play():
    play = Playing("leverage")
    play("gm: call Mara stakes=9\nMara: dice real\nMara: note mine\nMara: try Thief Agility")
    return play


def test_a_table_travels_in_mid_roll_without_its_tokens(play):
    mara, access = play.chair("Mara"), Access(play.table.store)
    token, invite = access.issue_token(play.table.id, mara.id), access.invite(play.table.id)
    data = exported(play.table)
    assert token.encode() not in data
    assert invite.encode() not in data
    copy = Chair(imported(b"\xef\xbb\xbf" + data.replace(b"\n", b"\r\n")), mara.id)
    assert copy.log[: len(mara.log)] == mara.log
    assert "rolls 12" in copy.do("faces 7 5")


def test_a_newer_or_cut_file_is_refused(play):
    data = exported(play.table)
    header, rest = data.split(b"\n", 1)
    with pytest.raises(Refusal, match="Upgrade Hijinks"):
        imported(header.replace(b"1", b"2") + b"\n" + rest)
    for spoilt in (data[: len(data) // 2], data[: data.rindex(b"\n", 0, -1) + 1], b"", b"\x89PNG"):
        with pytest.raises(Refusal):
            imported(spoilt)


def test_an_erased_message_is_in_no_view_or_export(play):
    play("Mara: say xyzzy")
    play(f"gm: erase {play.table.position.seq}")
    assert b"xyzzy" not in exported(play.table)
    assert "xyzzy" not in "".join(play.chair("Mara").log + play.local.gm.log)


@pytest.mark.parametrize("game", game_names())
def test_an_adventure_saved_from_a_table_lays_out_the_same(game):
    first, second = new_table(game, example=True), new_table(game)
    text = documents.to_yaml(documents.adventure_on(first.gm.state), first.table.game)
    second.gm.do(Command("load-adventure", {"adventure": text}))
    assert documents.adventure_on(second.gm.state) == documents.adventure_on(first.gm.state)
    assert len(second.gm.state.characters) == len(first.gm.state.characters) > 0
