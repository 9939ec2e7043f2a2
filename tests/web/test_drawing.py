"""Whatever happens in a game, every panel and form can be drawn, and none is left stale."""

import pytest

from hijinks.tables.catalogue import game_names
from hijinks.web.drawing.panels import PANELS, Easel, Screen, draw
from hijinks.web.drawing.viewpoint import Viewpoint
from tests.support.random_play import RandomTable, changed_rules


@pytest.mark.parametrize("changed", [False, True])
@pytest.mark.parametrize("game", game_names())
def test_panels_follow_the_game(game, changed):
    play = RandomTable(game, changed, changed_rules(game) if changed else None)
    seats = [*(chair.id for chair in play.chairs[:3]), play.table.join("TV", "screen")]
    screens, shown, forms = {seat: Screen() for seat in seats}, {seat: {} for seat in seats}, set()
    for step in range(240):
        chair, *_ = play.step()
        position, easel = play.table.position, Easel()
        for seat in seats:
            shown[seat] |= screens[seat].changes(Viewpoint(position, seat), easel)
        seat = seats[step % len(seats)]
        fresh = {panel: draw(f"panels/{panel}.html", Viewpoint(position, seat)).html for panel in PANELS}
        assert shown[seat] == fresh
        assert "<b>vault" not in "".join(fresh.values())
        for offer in chair.offers:
            if (kind := (offer.verb, offer.question and offer.question.tag, chair.view.is_gm)) not in forms:
                forms.add(kind)
                viewpoint, asked = Viewpoint(position, chair.id), {"question": offer.question}
                assert (
                    "<form" in draw("dialogs/move.html", viewpoint, move=offer.move, given={}, leading=[], **asked).html
                )
                assert not offer.question or "<button" in draw("dialogs/question.html", viewpoint, **asked).html
    for character in play.local.gm.state.characters.values():
        assert "sheet" in draw("dialogs/character.html", Viewpoint(position, seats[1]), character=character).html
