"""Whatever happens in a game, every panel and form can be drawn, and none is left stale."""

import re

import pytest

from hijinks import new_table
from hijinks.tables.catalogue import game_names
from hijinks.web.drawing.screen import PANELS, Easel, Screen
from hijinks.web.drawing.sources import Changes
from hijinks.web.drawing.templates import draw
from hijinks.web.drawing.viewpoint import Viewpoints
from tests.support.random_play import RandomTable, changed_rules


def assembled(parts):
    """The panels, as the page puts them together. Like the page, it forgets the parts that none of them holds."""
    sent = parts.copy()
    parts.clear()

    def assemble(key):
        parts[key] = sent[key]
        return re.sub(r"<!--(\w{16})-->", lambda found: assemble(found[1]), sent[key])

    return {panel.key: assemble(panel.key) for panel in PANELS}


def alone(position, seat):
    return Viewpoints(position).of(seat)


@pytest.mark.parametrize("changed", [False, True])
@pytest.mark.parametrize("game", game_names())
def test_panels_follow_the_game(game, changed):
    play = RandomTable(game, changed, changed_rules(game) if changed else None)
    seats = [*(chair.id for chair in play.chairs[:3]), play.table.join("TV", "screen")]
    screens, shown, forms = {seat: Screen() for seat in seats}, {seat: {} for seat in seats}, set()
    for step in range(240):
        seq = play.table.position.seq
        chair, *_ = play.step()
        position, easel = play.table.position, Easel()
        touched = Changes.made_by(play.table.store.entries(play.table.id, seq), position.game)
        viewpoints = Viewpoints(position)
        for seat in seats:
            shown[seat] |= screens[seat].news(viewpoints.of(seat), easel, touched)
        pages = {seat: assembled(shown[seat]) for seat in seats}
        seat = seats[step % len(seats)]
        fresh = {panel.key: draw(panel.template, alone(position, seat)) for panel in PANELS}
        assert pages[seat] == fresh
        assert "<b>vault" not in "".join(fresh.values())
        for offer in chair.offers:
            if (kind := (offer.verb, offer.question and offer.question.tag, chair.view.is_gm)) not in forms:
                forms.add(kind)
                viewpoint, asked = alone(position, chair.id), {"question": offer.question}
                assert "<form" in draw("dialogs/move.html", viewpoint, move=offer.move, given={}, leading=[], **asked)
                assert not offer.question or "<button" in draw("dialogs/question.html", viewpoint, **asked)
    for character in play.local.gm.state.characters.values():
        assert "sheet" in draw("dialogs/character.html", alone(position, seats[1]), character=character)


def test_a_plot_point_sends_only_the_parts_that_show_it():
    table = new_table("leverage", example=True)
    (ann := table.join("Ann")).do("claim Mara")
    table.gm.do("award Mara")
    screen = Screen()
    everything = screen.news(alone(table.table.position, ann.id), Easel(), Changes(set(), []))
    table.gm.do("award Bram")
    changes = Changes.made_by([table.table.store.entry(table.table.id, table.table.position.seq)], table.table.game)
    [card] = screen.news(alone(table.table.position, ann.id), Easel(), changes).values()
    assert "Bram" in card
    assert len(card) * 20 < sum(map(len, everything.values()))
