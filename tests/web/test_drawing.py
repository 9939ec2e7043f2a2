"""Whatever happens in a game, every panel and form can be drawn, and none is left stale."""

import re

import pytest

from hijinks.tables.catalogue import game_names
from hijinks.web.drawing.screen import PANELS, Easel, Screen
from hijinks.web.drawing.sources import Changes
from hijinks.web.drawing.templates import draw
from hijinks.web.drawing.viewpoint import viewpoints
from hijinks.web.drawing.watched_state import fields_of_things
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
    return viewpoints(position, [seat])[seat]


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
        touched = Changes.made_by(play.table.store.entries(play.table.id, seq), fields_of_things(position.game.state))
        for seat, viewpoint in viewpoints(position, seats).items():
            shown[seat] |= screens[seat].news(viewpoint, easel, touched)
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
