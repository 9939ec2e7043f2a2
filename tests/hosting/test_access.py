"""Tokens, invites, the host's key, and a chat service's bindings."""

import pytest

from hijinks.errors import Refusal
from hijinks.tables.access import Access
from hijinks.tables.bindings import Bindings
from hijinks.tables.store import NoSuchTable
from hijinks.tables.table import OWNER
from tests.hosting.tables import dare_table


def test_a_token_opens_one_seat_at_one_table_and_only_its_hash_is_kept(store):
    access, table, other = Access(store), dare_table(store), dare_table(store)
    token = access.issue_token(table.id, OWNER)
    assert access.seat_of(table.id, token) == OWNER
    assert access.seat_of(other.id, token) is None
    assert [access.seat_of(table.id, wrong) for wrong in ["", token[:-1], "\0\ud800"]] == [None] * 3
    assert token not in str(store.db.rows("SELECT * FROM tokens"))


def test_replacing_stops_all_of_that_seats_tokens_and_no_others(store):
    access, table = Access(store), dare_table(store)
    ann = table.join("Ann")
    tokens = [access.issue_token(table.id, seat) for seat in (ann, ann, OWNER)]
    tokens.append(access.issue_token(table.id, ann, replace=True))
    assert [access.seat_of(table.id, token) for token in tokens] == [None, None, OWNER, ann]


def test_an_invite_lasts_until_it_is_replaced_however_it_is_typed(store):
    access, table = Access(store), dare_table(store)
    invite = access.invite(table.id)
    assert access.invite(table.id) == invite
    assert access.table_of(f" {invite[:5].lower()}-{invite[5:]}\n") == table.id
    fresh = access.replace_invite(table.id)
    assert [access.table_of(code) for code in (invite, fresh, "")] == [None, table.id, None]


def test_a_deleted_table_has_no_invite(store):
    access, table = Access(store), dare_table(store)
    invite = access.invite(table.id)
    store.delete(table.id)
    assert access.table_of(invite) is None
    with pytest.raises(NoSuchTable):
        access.invite(table.id)


def test_servers_on_one_database_share_a_host_key(place):
    key = Access(place.open()).host_key()
    other = Access(place.open())
    assert [other.is_host_key(text) for text in (key, key[:-1], "")] == [True, False, False]


def test_a_chosen_host_key_replaces_the_stored_one_if_it_is_long_enough(store, monkeypatch):
    access = Access(store)
    stored = access.host_key()
    monkeypatch.setenv("HIJINKS_HOST_KEY", "correct-horse-battery")
    assert access.is_host_key("correct-horse-battery") and not access.is_host_key(stored)
    assert access.host_key() == "correct-horse-battery"
    monkeypatch.delenv("HIJINKS_HOST_KEY")
    assert not access.is_host_key(stored)
    monkeypatch.setenv("HIJINKS_HOST_KEY", "hunter2")
    with pytest.raises(Refusal, match="too easy to guess"):
        access.host_key()


def test_a_channel_is_one_table_at_a_time(store):
    bindings, first, second = Bindings(store), dare_table(store), dare_table(store)
    bindings.bind("general", first.id)
    bindings.bind("thread", first.id)
    bindings.bind("general", second.id)
    assert bindings.channels() == {("general", second.id, second.life), ("thread", first.id, first.life)}
    store.delete(first.id)
    assert (bindings.table_of("general"), bindings.table_of("thread")) == (second.id, None)


def test_a_user_has_one_seat_at_each_table(store):
    bindings, first, second = Bindings(store), dare_table(store), dare_table(store)
    bindings.seat(first.id, "ann", "s2")
    bindings.seat(first.id, "ann", "s3")
    assert [bindings.seat_of(table.id, "ann") for table in (first, second)] == ["s3", None]
