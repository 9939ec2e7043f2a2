"""Whole tables come and go in steps, between which the others play on."""

from contextlib import contextmanager

import pytest

from hijinks.errors import Refusal, StorageError
from hijinks.tables.store import NoSuchTable, bulk, sqlite
from hijinks.tables.store.schema import PARTS
from hijinks.tables.table import OWNER, Table
from tests.hosting.tables import chatter, dare_table, texts


@pytest.fixture(autouse=True)
def small_steps(monkeypatch):
    monkeypatch.setattr(bulk, "CHARACTERS_AT_ONCE", 1_000)
    monkeypatch.setattr(bulk, "ROWS_DELETED_AT_ONCE", 7)


@pytest.fixture
def original(store):
    chatter(table := dare_table(store), 30)
    return table


def copy(original, store, halfway=lambda: None):
    def entries():
        for entry in list(original.store.entries(original.id)):
            if entry.seq == 20:
                halfway()
            yield entry

    store.create("copy", original.position.snapshot(), entries())


def rows_of(store, id):
    return sum(len(store.db.rows(f"SELECT 1 FROM {part} WHERE table_id = ?", [id])) for part in PARTS)


def claims(store):
    return store.db.rows("SELECT name FROM hijinks WHERE name != 'format'")


def give_up():
    raise Refusal("The file is damaged.")


def test_other_tables_play_on_while_one_arrives_which_nobody_can_reach_until_it_is_whole(place, store, original):
    other = dare_table(place.open())

    def halfway():
        assert rows_of(other.store, "copy") > 0
        assert {listing.id for listing in other.store.tables()} == {original.id, other.id}
        with pytest.raises(NoSuchTable):
            Table(other.store, "copy")
        other.play(OWNER, "say meanwhile")

    copy(original, store, halfway)
    assert texts(store, other.id)[-1] == "GM: meanwhile"
    assert (texts(store, "copy"), claims(store)) == (texts(store, original.id), [])


def test_a_table_that_fails_halfway_leaves_nothing(store, original):
    with pytest.raises(Refusal, match="damaged"):
        copy(original, store, give_up)
    assert (rows_of(store, "copy"), claims(store)) == (0, [])


def test_an_interrupt_just_after_a_step_is_saved_leaves_nothing(store, original, monkeypatch):
    writing = store.db.writing

    @contextmanager
    def interrupted():
        monkeypatch.setattr(store.db, "writing", writing)
        with writing() as transaction:
            yield transaction
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        copy(original, store, lambda: monkeypatch.setattr(store.db, "writing", interrupted))
    assert (rows_of(store, "copy"), claims(store)) == (0, [])


def test_a_long_table_is_turned_away_before_it_fills_the_disk(new_place, monkeypatch):
    chatter(original := dare_table(store := new_place("sqlite").open()), 30)
    monkeypatch.setattr(sqlite, "SPARE_BYTES", 2**62)
    with pytest.raises(StorageError, match="full"):
        copy(original, store)
    assert rows_of(store, "copy") == 0


@pytest.fixture
def killed(store, original, monkeypatch):
    with monkeypatch.context() as patch, pytest.raises(Refusal):
        patch.setattr(bulk.Claim, "destroy", lambda _: None)
        copy(original, store, give_up)


def test_what_a_killed_process_left_is_cleared_once_it_cannot_be_in_use(store, original, killed, monkeypatch):
    whole = rows_of(store, original.id)
    bulk.clear_abandoned(store.db)
    assert rows_of(store, "copy") > 0
    monkeypatch.setattr(bulk, "SECONDS_UNTIL_ABANDONED", -1)
    bulk.clear_abandoned(store.db)
    assert (rows_of(store, "copy"), rows_of(store, original.id), claims(store)) == (0, whole, [])


def test_a_second_try_keeps_nothing_of_one_that_was_killed(store, killed):
    copy(another := dare_table(store, "Another"), store)
    assert texts(store, "copy") == texts(store, another.id)


def test_of_two_who_bring_one_table_the_later_wins_and_the_earlier_harms_nothing(place, store, original):
    with pytest.raises(bulk.Overruled):
        copy(original, store, lambda: copy(original, place.open()))
    with pytest.raises(bulk.Overruled):
        copy(original, store)
    assert (texts(store, "copy"), claims(store)) == (texts(store, original.id), [])


def test_a_purge_takes_every_row_of_its_own_table_and_no_other(store, original):
    copy(original, store)
    store.delete(original.id)
    whole = rows_of(store, "copy")
    store.purge(original.id)
    assert (rows_of(store, original.id), rows_of(store, "copy"), claims(store)) == (0, whole, [])
