"""The builder draws back whatever a page sends it."""

import json

import pytest

from tests.browser.builders import GAMES
from tests.support.server import bearer

ODD_VALUES = [5, True, "half an emoji \ud83d", [1, None], {"\ud83d": [], "a.b": 1}, [{"name": "x", "bonuses": 1}]]


@pytest.mark.parametrize("game", GAMES)
def test_a_draft_of_any_shape_is_drawn(server, game):
    gm = server.new_table(game)
    sheet = next(iter(gm.view()["state"]["characters"].values()))["sheet"]
    url, headers = f"{gm.home}builder/check", bearer(gm.token) | {"content-type": "application/json"}
    for value in ODD_VALUES:
        draft = dict.fromkeys(sheet, value)
        reply = server.http.post(url, content=json.dumps({"draft": draft}), headers=headers)
        assert "still to settle" in reply.text, value
