"""The store, on SQLite and on PostgreSQL."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from hijinks.errors import NotFound, Refusal, Stale
from hijinks.tables.entry import Change
from hijinks.tables.store import Damaged, NoSuchTable, Overtaken
from hijinks.tables.store.schema import PARTS
from hijinks.tables.table import OWNER, Table
from tests.hosting.tables import chatter, dare_table, tamper, texts


def test_a_table_reopens_exactly_as_it_was_left(place):
    table = dare_table(place.open())
    table.play(OWNER, "dare Wren jump")
    table.play(OWNER, "accept")
    chatter(table, 120)
    table.play(OWNER, "undo")
    assert Table(place.open(), table.id).position.snapshot() == table.position.snapshot()


@pytest.mark.parametrize("words", ["100% of ?s", "Zoë 🎲 骰子", "'); DROP TABLE entries; --", "%s %(x)s {clustered}"])
def test_what_people_type_is_kept_as_text(store, words):
    table = dare_table(store, name=words)
    table.play(OWNER, f"say {words}", key=words)
    assert texts(store, table.id)[-1] == f"GM: {words}"
    assert store.tables()[0].name == words


@pytest.mark.parametrize("id", ["missing", "", "nul\0", "half\ud800", "%"])
def test_an_id_of_any_shape_is_simply_not_found(store, id):
    dare_table(store)
    for attempt in (store.snapshot, store.delete, store.undelete, store.purge):
        with pytest.raises(NotFound):
            attempt(id)


def test_of_two_changes_from_one_position_the_second_is_overtaken(place):
    first = dare_table(place.open())
    second = Table(place.open(), first.id)
    late = second.prepare(OWNER, "say late")
    first.play(OWNER, "say early")
    with pytest.raises(Overtaken):
        second.store.append([late])
    assert texts(first.store, first.id)[-1] == "GM: early"


def test_changes_saved_together_are_all_saved_or_none_is(store):
    sound, overtaken = sorted([dare_table(store), dare_table(store)], key=lambda table: table.id)
    changes = [sound.prepare(OWNER, "say one"), overtaken.prepare(OWNER, "say two")]
    overtaken.play(OWNER, "say first")
    with pytest.raises(Overtaken):
        store.append(changes)
    assert store.heads([sound.id])[sound.id].seq == sound.position.seq
    assert sound.catch_up() == []


def test_writers_racing_at_one_table_each_get_every_move_in_once(place):
    id = dare_table(place.open()).id
    tables = [Table(place.open(), id) for _ in range(4)]
    with ThreadPoolExecutor() as threads:
        list(threads.map(lambda writer: chatter(tables[writer], 15, f"say {writer}-{{}}"), range(4)))
    said = texts(place.open(), id)[2:]
    assert sorted(said) == sorted(f"GM: {writer}-{number}" for writer in range(4) for number in range(15))


def test_servers_that_start_together_on_an_empty_database_all_come_up(place):
    with ThreadPoolExecutor() as threads:
        assert list(threads.map(lambda _: place.open().count(), range(4))) == [0] * 4


def test_a_key_belongs_to_its_seat_and_its_command(place):
    table = dare_table(place.open())
    ann = table.join("Ann")
    seq = table.play(OWNER, "say once", key="k")
    again = Table(place.open(), table.id)
    assert again.play(OWNER, "say once", key="k") == seq
    assert again.play(ann, "say once", key="k") == seq + 1
    with pytest.raises(Stale):
        again.play(OWNER, "say twice", key="k")


def test_a_seat_pages_through_just_its_own_entries_in_either_direction(store):
    table = dare_table(store)
    ann = table.join("Ann")
    for number in range(130):
        table.play(OWNER, f"note secret {number}")
        table.play(ann, f"{'say' if number % 3 else 'note'} mine {number}")
    hers = [entry.seq for entry in store.entries(table.id) if entry.seen_by(ann)]
    assert len(hers) > 130
    assert [entry.seq for entry in store.entries(table.id, seat=ann)] == hers
    assert [entry.seq for entry in store.entries(table.id, hers[9], ann)] == hers[10:]
    assert [entry.seq for entry in store.entries_before(table.id, 10**30, ann)] == hers[::-1]


@pytest.mark.parametrize(
    ("search", "found"),
    [("ZOE vault", 1), ("zoë's", 1), ("%", 1), ("_", 0), ("\\", 0), ("vault", 2), ("password", 0), ("nul\0", 0)],
)
def test_search_ignores_case_and_accents_and_finds_nothing_secret(store, search, found):
    table = dare_table(store)
    ann = table.join("Ann")
    for command in ["say Zoë’s in the vault", "say the vault is 90% empty", "note the vault password"]:
        table.play(OWNER, command)
    assert len(list(store.entries_before(table.id, 99, ann, containing=search))) == found


def test_rewritten_words_leave_the_index_and_the_disk(place, store):
    table = dare_table(store)
    regretted = store.entry(table.id, table.play(OWNER, "say xylophone"))
    erasure = table.prepare_notice(OWNER, "A message was erased.").entry
    store.append([Change(table.id, table.life, erasure, amended=regretted.model_copy(update={"lines": []}))])
    assert not list(store.entries_before(table.id, 99, OWNER, containing="xylophone"))
    assert not any(b"xylophone" in file.read_bytes() for file in place.data.iterdir())


def test_words_erased_during_a_backup_leave_the_disk_after_it(new_place):
    place = new_place("sqlite")
    table = dare_table(store := place.open())
    regretted = table.play(OWNER, "say xylophone")
    with place.open().db.reading() as backup:
        backup.rows("SELECT 1 FROM entries")
        table.play(OWNER, f"erase {regretted}")
    for _ in range(100):
        store.db.tidy()
    assert not any(b"xylophone" in file.read_bytes() for file in place.data.iterdir())


def test_a_deleted_table_is_out_of_reach_until_it_is_brought_back(store):
    table, other = dare_table(store), dare_table(store)
    store.delete(table.id)
    assert [listing.id for listing in store.tables()] == [other.id]
    assert [listing.id for listing in store.tables(deleted=True)] == [table.id]
    with pytest.raises(NoSuchTable):
        table.play(OWNER, "say anyone there?")
    store.undelete(table.id)
    assert Table(store, table.id).position.snapshot() == table.position.snapshot()


def test_only_a_deleted_table_can_be_purged_and_nothing_of_it_is_left(store):
    table = dare_table(store)
    with pytest.raises(NotFound):
        store.purge(table.id)
    store.delete(table.id)
    store.purge(table.id)
    assert not any(store.db.rows(f"SELECT 1 FROM {part}") for part in ["tables", *PARTS])


@pytest.mark.parametrize(
    ("damage", "fault"),
    [
        ("UPDATE snapshots SET body = '{\"secret\"' WHERE table_id = ?", "its saved state cannot be read"),
        ("DELETE FROM snapshots WHERE table_id = ?", "its saved state cannot be read"),
        ("UPDATE entries SET body = 'secret' WHERE table_id = ? AND seq = 3", "entry 3 cannot be read"),
        ("DELETE FROM entries WHERE table_id = ? AND seq = 3", "entry 3 is missing"),
        ("DELETE FROM entries WHERE table_id = ? AND seq = 4", "its newest entries are missing"),
    ],
)
def test_damage_is_named_without_being_quoted(store, damage, fault):
    chatter(table := dare_table(store), 2)
    tamper(store, damage, table.id)
    with pytest.raises(Damaged, match=fault) as raised:
        Table(store, table.id).play(OWNER, "say hello")
    assert "secret" not in f"{raised.value} {raised.value.__cause__}"


def test_a_database_from_a_newer_hijinks_is_refused_and_left_alone(place, store):
    tamper(store, "UPDATE hijinks SET value = '99' WHERE name = 'format'")
    with pytest.raises(Refusal, match="newer Hijinks, in format 99"):
        place.open()
    assert store.db.rows("SELECT value FROM hijinks WHERE name = 'format'") == [("99",)]


def test_a_full_server_refuses_another_table(store, monkeypatch):
    monkeypatch.setattr("hijinks.tables.store.store.MOST_TABLES", 1)
    table = dare_table(store)
    with pytest.raises(Refusal, match="This server is full"):
        dare_table(store)
    store.delete(table.id)
    dare_table(store)
