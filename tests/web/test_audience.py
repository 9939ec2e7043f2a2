"""What each open page is sent when a table changes."""

import asyncio
from unittest.mock import Mock

import pytest

from hijinks import new_table
from hijinks.tables.table import OWNER
from hijinks.web.drawing.screen import PANELS, Screen
from hijinks.web.live.audience import SECONDS_BETWEEN_ROLL_CALLS, Audience
from hijinks.web.live.messages import Watcher


def parts_sent(watcher):
    return watcher.wire.send.call_args.args[0]["parts"].keys()


def test_a_page_that_cannot_be_drawn_holds_up_no_other_and_is_sent_whole_next_time():
    table = new_table("leverage").table
    faulty = Watcher(OWNER, Mock(), Mock(**{"news.side_effect": ZeroDivisionError}))
    sound = Watcher(table.join("Ann"), Mock(), Screen())
    audience, panels = Audience(Mock(), table, [faulty, sound]), {panel.key for panel in PANELS}

    audience.update([])
    faulty.wire.send.assert_not_called()
    assert parts_sent(sound) >= panels

    audience.update([])
    assert parts_sent(faulty) >= panels
    sound.wire.send.assert_called_once()


@pytest.mark.anyio
async def test_a_crowds_arrival_redraws_those_who_were_there_once():
    table = new_table("leverage").table
    audience = Audience(Mock(), table)
    watchers = [Watcher(seat, Mock(), Screen()) for seat in (OWNER, *map(table.join, "ABCDE"))]
    for watcher in watchers:
        audience.add(watcher)
        audience.call_the_roll_soon()
    assert [watcher.wire.send.call_count for watcher in watchers] == [1] * 6
    await asyncio.sleep(SECONDS_BETWEEN_ROLL_CALLS * 2)
    assert watchers[0].wire.send.call_count == 2
    assert "seats" in parts_sent(watchers[0])


@pytest.fixture
def foreseen():
    """A GM's open page, and a move that has been drawn but not yet saved."""
    table = new_table("leverage", example=True).table
    audience = Audience(Mock(), table, [gm := Watcher(OWNER, Mock(), Screen())])
    audience.update([])
    gm.wire.reset_mock()
    audience.foresee(change := table.prepare(OWNER, "secret xyzzy"))
    return audience, gm.wire.send, change


def save(audience, change):
    audience.table.store.append([change])
    audience.table.accept(change)
    audience.hear([change.entry])


def test_a_move_that_is_drawn_ahead_is_sent_only_once_it_is_saved(foreseen):
    audience, send, change = foreseen
    send.assert_not_called()
    save(audience, change)
    [message] = send.call_args.args
    assert "xyzzy" in str(message["parts"])
    assert "heading" not in message["parts"]


def test_a_move_that_the_disk_refused_is_never_shown_and_can_be_made_again(foreseen):
    audience, send, _ = foreseen
    save(audience, audience.table.prepare(OWNER, "say the disk was full"))
    assert "xyzzy" not in str(send.call_args_list)
    save(audience, audience.table.prepare(OWNER, "secret xyzzy"))
    assert "xyzzy" in str(send.call_args.args[0]["parts"])


def test_someone_who_arrives_while_a_move_is_being_saved_sees_it_only_afterwards(foreseen):
    audience, send, change = foreseen
    audience.add(newcomer := Watcher(OWNER, Mock(), Screen()))
    assert "xyzzy" not in str(send.call_args_list + newcomer.wire.send.call_args_list)
    save(audience, change)
    assert all("xyzzy" in str(each.call_args.args[0]["parts"]) for each in (send, newcomer.wire.send))
