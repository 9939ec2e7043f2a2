"""Whatever happens in a game, every panel and form can be drawn, and none is left stale."""

import re

import pytest

from hijinks import new_table
from hijinks.engine import Who
from hijinks.tables.catalogue import game_names
from hijinks.web.drawing.screen import PANELS, Screen
from hijinks.web.drawing.sources import Changes, reading
from hijinks.web.drawing.templates import draw
from hijinks.web.drawing.viewpoint import viewpoints_on
from tests.support.random_play import RandomTable, changed_rules

PLACEHOLDER = re.compile(r"<!--(\w{16})-->")
SWITCH = re.compile(r"<!--\[(\d+)-->(.*?)<!--\1\]-->", re.DOTALL)


class Page:
    """Keeps and puts together what it is sent, as `parts.js` does."""

    def __init__(self):
        self.screen, self.parts, self.hidden = Screen(), {}, {}

    def hear(self, viewpoint, changes):
        news = self.screen.news(viewpoint, changes)
        sent = news.get("parts", {})
        parts, hidden = self.parts | sent, self.hidden | dict.fromkeys(sent, ()) | news.get("hidden", {})
        self.parts, self.hidden = {}, {}

        def assemble(path):
            self.parts[path], self.hidden[path] = parts[path], hidden[path]
            return switched(PLACEHOLDER.sub(lambda found: assemble(path + found[1]), parts[path]), hidden[path])

        self.panels = {panel.key: assemble(panel.key) for panel in PANELS}
        return news


def switched(html, hidden):
    return SWITCH.sub(lambda found: "" if int(found[1]) in hidden else switched(found[2], hidden), html)


def drawn(template, position, seat, **context):
    with viewpoints_on(position) as viewpoints:
        return draw(template, viewpoints.of(seat), **context)


def changes_from(local, command):
    seq = local.table.position.seq
    local.gm.do(command)
    return Changes.made_by(local.table.store.entries(local.table.id, seq), local.table.game)


def news_of(local, chair, page, command):
    changes = changes_from(local, command)
    with viewpoints_on(local.table.position) as viewpoints:
        return page.hear(viewpoints.of(chair.id), changes)


@pytest.mark.parametrize("changed", [False, True])
@pytest.mark.parametrize("game", game_names())
def test_panels_follow_the_game(game, changed):
    play = RandomTable(game, changed, changed_rules(game) if changed else None)
    seats = [*(chair.id for chair in play.chairs[:3]), play.table.join("TV", "screen")]
    pages, forms = {seat: Page() for seat in seats}, set()
    for step in range(240):
        seq = play.table.position.seq
        chair, *_ = play.step()
        position = play.table.position
        touched = Changes.made_by(play.table.store.entries(play.table.id, seq), position.game)
        with viewpoints_on(position) as viewpoints:
            for seat in sorted(seats, key=position.standing.gm.__eq__):
                pages[seat].hear(viewpoints.of(seat), touched)
        seat = seats[step % len(seats)]
        fresh = {panel.key: drawn(panel.template, position, seat) for panel in PANELS}
        assert pages[seat].panels == fresh
        assert "<b>vault" not in "".join(pages[seat].parts.values())
        for offer in chair.offers:
            if (kind := (offer.verb, offer.question and offer.question.tag, chair.view.is_gm)) not in forms:
                forms.add(kind)
                asked = {"position": position, "seat": chair.id, "question": offer.question}
                assert "<form" in drawn("dialogs/move.html", move=offer.move, given={}, leading=[], **asked)
                assert not offer.question or "<button" in drawn("dialogs/question.html", **asked)
    for character in play.local.gm.state.characters.values():
        assert "sheet" in drawn("dialogs/character.html", position, seats[1], character=character)


def test_a_plot_point_sends_only_the_parts_that_show_it():
    table, page = new_table("leverage", example=True), Page()
    (ann := table.join("Ann")).do("claim Mara")
    everything = news_of(table, ann, page, "award Mara")["parts"]
    [card] = news_of(table, ann, page, "award Bram")["parts"].values()
    assert "Bram" in card
    assert len(card) * 20 < sum(map(len, everything.values()))


@pytest.mark.parametrize(
    ("read", "is_stale"),
    [
        (lambda state, id: state.characters[id].sheet.roles, False),
        (lambda state, id: state.characters[id].sheet.jobs, True),
        (lambda state, id: dict(state.characters[id].sheet), True),
        (lambda state, id: state.characters[id].sheet.model_dump_json(), True),
        (lambda state, id: state.characters[id].model_dump(), True),
        (lambda state, id: state.characters[id].model_copy(), True),
        (lambda state, id: state.model_dump(), True),
    ],
)
def test_a_change_to_a_sheet_concerns_only_what_read_that_much_of_it(read, is_stale):
    table, sources = new_table("leverage", example=True), set()
    with viewpoints_on(table.table.position) as viewpoints, reading.set(sources):
        read(viewpoints.of(table.gm.id).view.state, next(iter(table.gm.state.characters)))
    assert changes_from(table, "finish").touch(frozenset(sources)) == is_stale


def test_a_button_that_leaves_the_offers_is_hidden_without_being_sent_again():
    table, page = new_table("leverage", example=True), Page()
    (ann := table.join("Ann")).do("claim Mara")
    news_of(table, ann, page, "award Mara")
    assert 'data-verb="contest"' in page.panels["sheets"]
    news = news_of(table, ann, page, "call Mara")
    assert 'data-verb="contest"' not in page.panels["sheets"]
    assert not any("Whole sheet" in html for html in news["parts"].values())
    news = news_of(table, ann, page, "undo")
    assert 'data-verb="contest"' in page.panels["sheets"]
    assert not any("Whole sheet" in html for html in news["parts"].values())


def test_a_button_for_several_characters_shows_only_while_all_are_free():
    table, page = new_table("riveted", example=True), Page()
    for name, character in zip(["Ann", "Bo"], table.gm.state.characters.values(), strict=False):
        table.join(name).do(f"claim {character.id}")
    scene = next(scene for scene in table.gm.state.scenes.values() if scene.obstacles)
    news_of(table, table.gm, page, f'scene "{scene.name}"')
    assert ">Everyone<" in page.panels["desk"]
    news_of(table, table.gm, page, "face #1 Constance")
    assert ">Everyone<" not in page.panels["desk"]
    assert ">Constance <" not in page.panels["desk"]
    assert ">Tuppence <" in page.panels["desk"]


def test_a_player_is_sent_none_of_the_gms_buttons_even_hidden():
    table, page = new_table("leverage", example=True), Page()
    sent = "".join(news_of(table, table.join("Ann"), page, "award Mara")["parts"].values())
    verbs = set(re.findall('data-verb="(.*?)"', sent))
    assert {table.table.gate.find(verb).who for verb in verbs} == {Who.ANYONE}


def test_the_gm_shares_the_players_drawings_of_what_holds_no_secret():
    table, changes = new_table("leverage", example=True), Changes(set(), {})
    ann = table.join("Ann")
    with viewpoints_on(table.table.position) as viewpoints:
        player, gm = (Screen().news(viewpoints.of(chair.id), changes)["parts"] for chair in (ann, table.gm))
    assert gm["party"] is player["party"]
    assert "Hidden" in "".join(gm.values())
    assert "Hidden" not in "".join(player.values())
