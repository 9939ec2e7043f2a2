"""A server's open tables. A second hall or `Table` on the same place stands for another process."""

import asyncio
import weakref
from contextlib import ExitStack

import psycopg
import pytest

from hijinks.engine import Command
from hijinks.errors import Forbidden, Refusal, StorageError
from hijinks.tables.access import Access
from hijinks.tables.catalogue import example_adventure, load_game
from hijinks.tables.hall import Hall
from hijinks.tables.scribe import MOST_WAITING_MOVES
from hijinks.tables.store import Damaged, NoSuchTable
from hijinks.tables.store.backup import back_up, restore
from hijinks.tables.table import OWNER, Table
from hijinks.web.live import bots
from tests.hosting.tables import dare_table, tamper, texts

pytestmark = pytest.mark.anyio


@pytest.fixture
async def hall(place):
    async with asyncio.timeout(60), Hall(place.open()) as hall:
        yield hall


@pytest.fixture
def outside(store):
    """A table as another process holds it."""
    return dare_table(store)


async def until(condition):
    async with asyncio.timeout(20):
        while not condition():
            await asyncio.sleep(0.01)


async def test_a_listener_hears_of_an_entry_only_once_another_process_can_read_it(hall, outside):
    readable = []
    with hall.listening(outside.id, lambda entries: readable.extend(outside.catch_up())):
        seq = await hall.play(outside.id, OWNER, "say hello")
    assert [entry.seq for entry in readable] == [seq]


async def test_a_listener_may_get_ready_for_a_move_before_the_table_has_moved_on(hall, outside):
    table, told = await hall.open(outside.id), []

    def tell(_):
        told.append(table.position.seq)

    with hall.listening(table.id, saved=tell, saving=tell):
        seq = await hall.play(table.id, OWNER, "say hello")
    assert told == [seq - 1, seq]


async def test_a_move_is_answered_without_waiting_for_all_that_were_saved_with_it(hall, store):
    tables, heard = [await hall.open(dare_table(store).id) for _ in range(6)], []

    async def heard_by_its_answer(table):
        await hall.play(table.id, OWNER, "say hello")
        return len(heard)

    with ExitStack() as listening:
        for table in tables:
            listening.enter_context(hall.listening(table.id, heard.append))
        assert await asyncio.gather(*map(heard_by_its_answer, tables)) == [1, 2, 3, 4, 5, 6]


async def test_a_listener_hears_every_entry_once_and_in_order_whoever_wrote_it(hall, outside):
    heard, start = [], (await hall.open(outside.id)).position.seq
    with hall.listening(outside.id, heard.extend):
        for number in range(10):
            await hall.play(outside.id, OWNER, f"say inside {number}")
            outside.play(OWNER, f"say outside {number}")
        await until(lambda: len(heard) >= 20)
    assert [entry.seq for entry in heard] == list(range(start + 1, start + 21))


async def test_a_move_is_judged_by_where_the_table_really_stands(hall, outside):
    await hall.open(outside.id)
    outside.play(OWNER, "dare Wren jump")
    await hall.play(outside.id, OWNER, "decline")
    outside.play(OWNER, "dare Odo swim")
    await hall.open(outside.id)
    outside.play(OWNER, "decline")
    with pytest.raises(Refusal):
        await hall.play(outside.id, OWNER, "accept")


async def test_moves_that_wait_together_keep_their_order_and_fail_alone(hall, store):
    tables = [dare_table(store) for _ in range(4)]
    for table in tables:
        await hall.open(table.id)
    store.delete(tables[0].id)
    tables[1].play(OWNER, "say first")
    commands = ["say a", "nonsense", "say b"]
    moves = [hall.play(table.id, OWNER, command) for table in tables for command in commands]
    results = await asyncio.gather(*moves, return_exceptions=True)
    assert [isinstance(result, int) for result in results] == [False] * 3 + [True, False, True] * 3
    assert isinstance(results[0], NoSuchTable)
    assert all(texts(store, table.id)[-2:] == ["GM: a", "GM: b"] for table in tables[1:])


async def test_a_failed_save_is_told_to_nobody_and_changes_nothing(hall, outside, monkeypatch):
    def fail(*_, **__):
        raise StorageError("The disk is on fire.")

    heard, table = [], await hall.open(outside.id)
    before = table.position
    with hall.listening(table.id, heard.extend), monkeypatch.context() as patch, pytest.raises(StorageError):
        patch.setattr(hall.store, "append", fail)
        await hall.play(table.id, OWNER, "dare Wren jump", key="k")
    assert table.position is before and not heard
    assert await hall.play(table.id, OWNER, "dare Wren jump", key="k") == before.seq + 1


async def test_a_faulty_listener_harms_neither_the_move_nor_the_others(hall, outside):
    heard = []
    with hall.listening(outside.id, lambda entries: 1 / 0), hall.listening(outside.id, heard.extend):
        assert await hall.play(outside.id, OWNER, "say hello") == heard[0].seq


async def test_a_move_whose_sender_has_gone_is_still_saved_and_told(hall, outside):
    heard = []
    await hall.open(outside.id)
    with hall.listening(outside.id, heard.extend):
        move = asyncio.create_task(hall.play(outside.id, OWNER, "say goodbye"))
        await asyncio.sleep(0)
        move.cancel()
        await until(lambda: heard)
    assert texts(outside.store, outside.id)[-1] == "GM: goodbye"


async def test_a_flood_at_one_table_is_cut_short_and_takes_turns_with_the_others(hall, store):
    flooded, quiet = [await hall.open(dare_table(store).id) for _ in range(2)]
    flood = [hall.play(flooded.id, OWNER, "say spam") for _ in range(MOST_WAITING_MOVES + 1)]
    results = asyncio.gather(*flood, return_exceptions=True)
    await hall.play(quiet.id, OWNER, "say hello")
    assert flooded.position.seq < 10
    assert "moves waiting" in str((await results)[-1])


async def test_a_table_cannot_outgrow_its_limit_but_can_shrink(hall, outside, monkeypatch):
    monkeypatch.setattr("hijinks.tables.scribe.LARGEST_STATE_BYTES", 10)
    with pytest.raises(Refusal, match="This table is full"):
        await hall.play(outside.id, OWNER, "dare Wren jump")
    await hall.play(outside.id, OWNER, "remove-character Wren")


@pytest.mark.parametrize("loss", ["token", "seat", "table"])
async def test_a_guest_is_dismissed_when_another_process_takes_its_place_away(hall, outside, loss):
    access, ann, dismissals, bystander = Access(outside.store), outside.join("Ann"), [], []
    hers, owners = (access.issue_token(outside.id, seat) for seat in (ann, OWNER))
    async with (
        hall.admit(outside.id, hers, dismissals.append) as seat,
        hall.admit(outside.id, owners, bystander.append),
    ):
        assert seat == ann
        {
            "token": lambda: access.issue_token(outside.id, ann, replace=True),
            "seat": lambda: outside.play(OWNER, "remove-seat Ann"),
            "table": lambda: outside.store.delete(outside.id),
        }[loss]()
        await until(lambda: dismissals)
        assert len(bystander) == (loss == "table")
    with pytest.raises((Forbidden, NoSuchTable)):
        async with hall.admit(outside.id, hers, dismissals.append):
            pass
    assert len(dismissals) == 1


async def test_an_idle_table_leaves_memory_and_a_watched_one_stays(store):
    async with Hall(store, idle_seconds=0.05) as hall:
        ids = [dare_table(store).id for _ in range(2)]
        with hall.listening(ids[1], print):
            idle, watched = [weakref.ref(await hall.open(id)) for id in ids]
            await hall.play(ids[0], OWNER, "say good night")
            await until(lambda: idle() is None)
            assert watched() is await hall.open(ids[1])
        assert (await hall.open(ids[0])).position.snapshot() == Table(store, ids[0]).position.snapshot()


async def test_an_entry_that_does_not_fit_marks_its_table_as_damaged_and_no_other(hall, store, outside):
    sound = dare_table(store)
    await hall.open(outside.id)
    body = '{"seq": 3, "at": 0, "verb": "dare", "patch": [[["no", "such", "place"], 1]]}'
    tamper(store, "INSERT INTO entries (table_id, seq, body) VALUES (?, 3, ?)", outside.id, body)
    tamper(store, "UPDATE tables SET seq = 3 WHERE id = ?", outside.id)
    with pytest.raises(Damaged, match="entry 3 does not fit"):
        await hall.play(outside.id, OWNER, "say hello")
    async with Hall(store) as restarted:
        with pytest.raises(Damaged):
            await restarted.open(outside.id)
    assert await hall.play(sound.id, OWNER, "say hello") == 3


async def test_a_table_that_is_purged_and_restored_plays_on_from_the_backup(hall, store, outside, tmp_path):
    access, dismissals = Access(store), []
    token = access.issue_token(outside.id, OWNER)
    back_up(store, tmp_path / "backup")
    backed_up = outside.position.seq
    access.issue_token(outside.id, outside.join("Ann"), replace=True)
    async with hall.admit(outside.id, token, dismissals.append):
        store.delete(outside.id)
        await until(lambda: dismissals)
    store.purge(outside.id)
    assert [each.how for each in restore(store, tmp_path / "backup")] == ["restored"]
    async with hall.admit(outside.id, token, dismissals.append):
        assert await hall.play(outside.id, OWNER, "say again") == backed_up + 1
        assert list((await hall.open(outside.id)).position.room.seats) == [OWNER]
        access.issue_token(outside.id, OWNER, replace=True)
        await until(lambda: len(dismissals) == 2)


def roll_back(store, table, backup):
    """To a point from which it then plays on to the same entry number, so that the numbers give nothing away."""
    store.delete(table.id)
    store.purge(table.id)
    assert [each.how for each in restore(store, backup)] == ["restored"]
    Table(store, table.id).play(OWNER, "say we are back")


def test_a_process_that_slept_through_a_rollback_writes_nothing(store, outside, tmp_path):
    back_up(store, tmp_path / "backup")
    outside.play(OWNER, "secret Ghost")
    roll_back(store, outside, tmp_path / "backup")
    with pytest.raises(Refusal, match="restored from a backup"):
        outside.play(OWNER, "reveal Ghost")
    with pytest.raises(Refusal, match="restored from a backup"):
        store.append([outside.prepare(OWNER, "reveal Ghost")])
    assert texts(store, outside.id)[-1] == "GM: we are back"


async def test_a_server_that_missed_a_rollback_starts_again_from_the_backup(hall, store, outside, tmp_path):
    token, dismissals = Access(store).issue_token(outside.id, OWNER), []
    back_up(store, tmp_path / "backup")
    async with hall.admit(outside.id, token, dismissals.append):
        await hall.play(outside.id, OWNER, "secret Ghost")
        roll_back(store, outside, tmp_path / "backup")  # the loop is held, so the hall sees no gap
        with pytest.raises(Refusal):
            await hall.play(outside.id, OWNER, "reveal Ghost")
        await until(lambda: dismissals)
    assert (await hall.open(outside.id)).position.snapshot() == Table(store, outside.id).position.snapshot()
    await hall.play(outside.id, OWNER, "say on we go")


async def test_a_link_is_revoked_even_while_postgresql_cannot_be_listened_to(new_place, monkeypatch):
    def refuse(*_):
        raise psycopg.OperationalError("too many connections")

    place, dismissals = new_place("postgres"), []
    table = dare_table(place.open())
    token = Access(table.store).issue_token(table.id, OWNER)
    store = place.open()
    store.db._idle += [store.db._connect() for _ in range(5)]
    monkeypatch.setattr(store.db, "_connect", refuse)
    async with Hall(store, idle_seconds=3_600) as hall, hall.admit(table.id, token, dismissals.append):
        await asyncio.sleep(0.1)  # for the look that follows opening a table
        Access(table.store).issue_token(table.id, OWNER, replace=True)
        await until(lambda: dismissals)


async def test_bots_try_again_when_the_database_is_back(hall, store, monkeypatch):
    table = Table.create(store, load_game("riveted"), "Bots")
    table.play(OWNER, Command("load-adventure", {"adventure": example_adventure("riveted")}))
    table.join("Robot", "bot")
    table.play(OWNER, "claim Constance")
    append = hall.store.append

    def fail_once(*_, **__):
        monkeypatch.setattr(hall.store, "append", append)
        raise StorageError("PostgreSQL cannot be reached.")

    monkeypatch.setattr(hall.store, "append", fail_once)
    monkeypatch.setattr(bots, "SECONDS_A_MOVE", 0)
    monkeypatch.setattr(bots, "SECONDS_BETWEEN_TRIES", 0)
    await bots.play_on(hall, await hall.open(table.id), is_watched=lambda: True)
    assert table.catch_up()
