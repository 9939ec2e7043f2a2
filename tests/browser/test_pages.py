"""Every other page of every game: it works, it fits a phone, and axe finds nothing."""

import json
import os
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.builders import BUILDERS, GAMES
from tests.support.browser import LAPTOP


@pytest.mark.parametrize("game", GAMES)
def test_the_builder_makes_a_legal_character_and_edits_it(people, server, game):
    gm = server.new_table(game)
    phone = people.phone().sit(gm.join("Ann"))
    phone.check(f"{game}-choose")
    phone.page.goto(f"{phone.seat.home}builder")
    phone.sees("still to settle")
    phone.fill("Name", "Zoë <b>")
    BUILDERS[game](phone)
    phone.sees("Ready to play")
    phone.check(f"{game}-builder")
    phone.tap("Join the table")
    phone.arrived().sees("Zoë <b>", "#sheets")
    made = gm.view()["characters"][-1]
    phone.page.goto(f"{phone.seat.home}builder?character={made['id']}")
    phone.fill("Name", "Zed")
    phone.tap("Save")
    phone.arrived().sees("Zed", "#sheets")
    assert gm.view()["characters"][-1]["sheet"] == made["sheet"] | {"title": "Zed"}


def test_the_builder_keeps_and_adds_skills_of_any_name(people, server):
    ann = server.new_table("savage").join("Ann")
    skills = {"Language: French": "d8", "St. Louis 100%": "d6"}
    edges = [{"name": "Local", "bonuses": {"St. Louis 100%": 2}}]
    sheet = json.dumps({"name": "Zoe", "skills": skills, "edges": edges})
    ann.do(f"add-character {sheet}")
    zoe = ann.view()["characters"][-1]["id"]
    phone = people.phone().sit(ann)
    phone.page.goto(f"{ann.home}builder?character={zoe}")
    phone.page.get_by_text("Add a skill").click()
    phone.fill("Another skill", "Dr. Who: lore")
    phone.page.get_by_label("Another skill").press("Enter")
    phone.sees("Dr. Who: lore", "fieldset:has([name*=lore])")
    phone.check("savage-own-skill")
    phone.page.set_viewport_size(LAPTOP)
    phone.check("savage-own-skill-laptop")
    phone.tap("Save")
    phone.arrived()
    sheet = ann.view()["state"]["characters"][zoe]["sheet"]
    assert (sheet["skills"], sheet["edges"][0]["bonuses"]) == (skills | {"Dr. Who: lore": "d4"}, edges[0]["bonuses"])


@pytest.mark.parametrize("game", GAMES)
def test_the_pages_round_a_table(people, server, game):
    gm = server.new_table(game)
    gm.do("roll 3d6", "note Remember the owl", "narrate It begins.")
    phone = people.phone().sit(gm)
    phone.tap("Menu")
    phone.check(f"{game}-menu")
    phone.tap("House rules")
    phone.check(f"{game}-house-rules")
    for page in ("recap?gm=1", "log?words=owl", "tally", "files", "rehearsal"):
        phone.page.goto(gm.home + page)
        phone.check(f"{game}-{page.partition('?')[0]}")
    phone.fill("Runs", "10")
    phone.tap("Rehearse")
    phone.sees("The party wins", "#report")
    phone.check(f"{game}-report")
    for page in (f"/new/{game}", f"/odds?game={game}", f"/join/{gm.invite}"):
        phone.page.goto(page)
        phone.check(f"{game}-{re.split('[/?]', page)[1]}")
    screen = people.laptop()
    screen.page.goto(re.search(r'href="http://[^/]+(/t/[^"]+)', gm.page("screen", "POST").text)[1])
    screen.arrived().check(f"{game}-screen")
    assert screen.page.locator("[data-verb]").count() == 0


def test_a_rehearsal_compares_house_rules(people, server):
    phone = people.phone().sit(gm := server.new_table("leverage"))
    phone.page.goto(gm.home + "rehearsal")
    phone.fill("Runs", "10")
    phone.page.get_by_text("Compare with other house rules").click()
    phone.page.get_by_label("A d4 Distinction pays").uncheck()
    phone.tap("Rehearse")
    phone.sees("Other rules", "#report")
    phone.check("leverage-comparison")
    assert phone.page.get_by_role("group", name="Figures").evaluate("box => box.scrollWidth <= box.clientWidth")


@pytest.mark.parametrize("game", GAMES)
def test_sheets_and_rules_print_on_one_page(people, server, game):
    gm = server.new_table(game)
    laptop, character = people.laptop().sit(gm), gm.view()["characters"][0]["id"]
    pages = {
        "blank": f"/games/{game}/sheet",
        "rules": f"/games/{game}/rules",
        "filled": f"{gm.home}characters/{character}/sheet",
    }
    for name, address in pages.items():
        laptop.page.goto(address)
        laptop.check(f"{game}-{name}")
        for paper in ("A4", "Letter"):
            folder = os.environ.get("HIJINKS_SCREENSHOTS")
            pdf = laptop.page.pdf(format=paper, path=folder and Path(folder, f"{game}-{name}.pdf"))
            assert len(re.findall(rb"/Type /Page\b", pdf)) == 1, f"{name} on {paper}"


def test_the_odds_page_compares_and_sweeps(people, server):
    laptop = people.laptop()
    laptop.page.goto("/")
    laptop.check("front")
    laptop.tap("Odds")
    laptop.page.locator("textarea").fill("2d8\nd10 d8 d6")
    laptop.page.get_by_label("Sweep").select_option("beat")
    laptop.tap("Work it out")
    laptop.sees("Success, by beat")
    laptop.check("odds-sweep")
    (phone := people.phone()).page.goto(laptop.page.url)
    phone.check("odds-sweep-phone")
    assert phone.page.locator(".chart text").first.bounding_box()["height"] >= 12
    assert "2d8,8,success,0.53125" in server.http.get("/odds.csv?" + laptop.page.url.partition("?")[2]).text


def test_a_table_is_exported_deleted_brought_back_and_imported(people, server):
    gm = server.new_table()
    laptop = people.laptop().sit(gm)
    laptop.page.goto(gm.home + "files")
    with laptop.page.expect_download() as download:
        laptop.tap("Export")
    laptop.tap("Delete")
    assert gm.api("GET").status_code == 404
    laptop.tap("Bring it back")
    laptop.arrived().page.goto("/import")
    laptop.page.locator("[type=file]").set_input_files(download.value.path())
    laptop.tap("Import")
    laptop.check("import")
    laptop.tap("Open the table")
    laptop.arrived().sees("The second ledger")
    assert gm.table not in laptop.page.url


def test_a_bot_runs_the_game_for_one_person(people, server):
    phone = people.phone().sit(server.new_table("riveted"))
    phone.tap("Menu")
    phone.tap("Bots")
    phone.check("bots")
    phone.tap("Have a bot run the game")
    expect(phone.page.locator("dialog")).to_be_hidden()
    phone.tap("Play Constance")
    phone.sees("Talk past the cordon", "#prompt")
