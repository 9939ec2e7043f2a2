"""What each open page is sent when a table changes."""

from unittest.mock import Mock

from hijinks import new_table
from hijinks.tables.table import OWNER
from hijinks.web.drawing.screen import PANELS, Screen
from hijinks.web.live.audience import Audience, Watcher


def parts_sent(watcher):
    return watcher.wire.send.call_args.args[0]["parts"].keys()


def test_a_page_that_cannot_be_drawn_holds_up_no_other_and_is_sent_whole_next_time():
    table = new_table("leverage").table
    faulty = Watcher(OWNER, Mock(), Mock(**{"news.side_effect": ZeroDivisionError}))
    sound = Watcher(table.join("Ann"), Mock(), Screen())
    audience, panels = Audience(Mock(), table, [faulty, sound]), {panel.key for panel in PANELS}

    audience.update([], redraw=True)
    faulty.wire.send.assert_not_called()
    assert parts_sent(sound) >= panels

    audience.update([], redraw=True)
    assert parts_sent(faulty) >= panels
    sound.wire.send.assert_called_once()
