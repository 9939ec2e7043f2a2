"""What people do to a page in the middle of play."""

from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from hijinks.web.limits import MOST_SOCKETS_A_SEAT
from tests.support.browser import LAPTOP, PHONE
from tests.support.server import Server


def seated(people, server):
    gm = server.new_table()
    ann = gm.join("Ann")
    ann.do("claim Mara")
    return gm, people.on(PHONE, server).sit(ann)


def test_a_reload_and_a_restart_bring_back_the_seat_and_the_question(people, tmp_path):
    with Server("--data", tmp_path) as server:
        gm, phone = seated(people, server)
        gm.do("contest Mara Sterling")
        phone.page.reload()
        phone.sees("set the stakes", "#prompt")
        server.kill()
        phone.sees("Reconnecting")
        phone.tick("Thief", "Agility")
        phone.page.locator("#prompt .primary").click()
        server.start()
        phone.sees("Mara Quill sets the stakes", "#log")
        assert sum("sets the stakes" in entry["text"] for entry in gm.log()) == 1


def test_word_that_the_table_is_out_of_reach_goes_once_it_is_back(people, tmp_path):
    with Server("--data", tmp_path) as server:
        _, phone = seated(people, server)
        server.kill()
        phone.sees("Reconnecting")
        phone.page.get_by_role("button", name="Menu").click()
        phone.sees("cannot be reached")
        server.start()
        expect(phone.page.locator(".problem:not(:empty)")).to_have_count(0)


def test_the_odds_of_a_pool_go_with_its_ticks(people, server):
    gm, phone = seated(people, server)
    gm.do('set "Mara plot points" 0', "call Mara stakes=30")
    phone.sees("beat 30", "#prompt")
    phone.tick("Thief", "Agility")
    phone.sees("Success", "#prompt [data-odds]")
    phone.tap("Roll", "#prompt")
    phone.sees("Mara Quill fails", "#log")
    phone.sees("Ask to roll", "#prompt")
    phone.page.evaluate("import('/static/js/socket.js').then(({send}) => send({}))")
    expect(phone.page.locator("#prompt .chance")).to_have_count(0)


def test_half_typed_text_and_a_half_built_pool_survive_other_peoples_moves(people, server):
    gm, phone = seated(people, server)
    phone.tick("Thief")
    field = phone.page.get_by_label("What Mara Quill is trying")
    field.press_sequentially("Pick the lock")
    field.press("ArrowLeft")
    phone.catch_up(gm.do("award Mara", "call Bram", "roll d6"))
    expect(field).to_be_focused()
    assert (field.input_value(), field.evaluate("field => field.selectionStart")) == ("Pick the lock", 12)
    expect(phone.page.locator("#sheets [value=Thief]")).to_be_checked()


def test_a_double_tap_rolls_once(people, server):
    gm, phone = seated(people, server)
    gm.do("contest Mara Sterling")
    phone.sees("set the stakes", "#prompt")
    phone.tick("Thief", "Agility")
    phone.page.locator("#prompt .primary").dblclick()
    phone.sees("Waiting for Fixer")
    assert sum("Mara Quill sets" in entry["text"] for entry in gm.log()) == 1


@pytest.mark.parametrize("is_held", [False, True])
def test_a_second_enter_opens_no_second_scene(people, server, is_held):
    gm = server.new_table("riveted")
    laptop = people.on(LAPTOP, server).sit(gm)
    laptop.page.get_by_role("button", name="Open “The Mooring").focus()
    laptop.page.clock.set_fixed_time(0)
    keyboard = laptop.page.keyboard
    keyboard.down("Enter")
    laptop.sees("The Mooring", "#heading")
    if is_held:
        laptop.page.clock.set_fixed_time(60)
    else:
        keyboard.up("Enter")
    keyboard.down("Enter")
    laptop.page.locator("#chat input").evaluate("box => (box.value = 'Done', box.form.requestSubmit())")
    laptop.sees("GM: Done")
    assert "The Mooring" in laptop.page.locator("#heading").inner_text()


def test_the_planning_timer_is_right_however_slowly_the_page_loads(people, server):
    gm = server.new_table()
    gm.do("next")
    gm.do("next")
    phone = people.on(PHONE, server)
    phone.page.route("**/countdown.js", lambda route: (phone.page.wait_for_timeout(3000), route.continue_()))
    phone.sit(gm).sees("to plan")
    assert phone.page.locator("[data-until]").inner_text() < "19:59"


def test_a_renamed_talent_and_a_bought_advance_both_stand(people, server):
    gm, phone = seated(people, server)
    mara = gm.view()["characters"][0]["id"]
    phone.page.goto(f"{phone.seat.home}builder?character={mara}")
    phone.fill("Talent 1", "Sticky Fingers")
    gm.do("award Mara", 'set "Mara Hitter" d6')
    phone.tap("Save")
    phone.arrived()
    character = gm.view()["state"]["characters"][mara]
    assert (character["plot_points"], character["sheet"]["roles"]["Hitter"]) == (2, 6)
    assert character["sheet"]["talents"][0]["name"] == "Sticky Fingers"


def test_an_edit_left_unsaved_comes_back_with_a_notice_and_keeps_what_was_gained_since(people, server):
    gm = server.new_table("riveted")
    (ann := gm.join("Ann")).do("claim Nine")
    phone = people.on(PHONE, server).sit(ann)
    [nine] = [each["id"] for each in gm.view()["characters"] if "Nine" in each["name"]]
    editor = f"{ann.home}builder?character={nine}"
    phone.page.goto(editor)
    phone.fill("Style 1", "Brisk")
    phone.page.goto(ann.home)
    ann.do('change "New Style" Wry')
    phone.page.goto(editor)
    expect(phone.page.get_by_label("Style 1")).to_have_value("Brisk")
    expect(phone.page.get_by_role("button", name="Discard")).to_be_visible()
    phone.check("builder-resumed")
    phone.tap("Save")
    phone.arrived()
    styles = gm.view()["state"]["characters"][nine]["sheet"]["styles"]
    assert (styles[0], styles[-1]) == ("Brisk", "Wry")
    phone.page.goto(editor)
    phone.fill("Style 1", "Regretted")
    phone.page.reload()
    expect(phone.page.get_by_label("Style 1")).to_have_value("Regretted")
    phone.tap("Discard")
    expect(phone.page.get_by_label("Style 1")).to_have_value("Brisk")


def test_the_builder_keeps_what_is_typed_out_of_reach_and_says_why_it_cannot_save(people, server):
    _, phone = seated(people, server)
    phone.page.goto(f"{phone.seat.home}builder")
    phone.context.set_offline(True)
    phone.fill("Name", "Zoë")
    phone.page.get_by_role("button", name="Join the table").click()
    expect(phone.page.locator("[aria-busy]")).to_have_count(0)
    phone.sees("cannot be reached")
    phone.context.set_offline(False)
    expect(phone.page.locator(".problem:not(:empty)")).to_have_count(0)
    phone.page.reload()
    expect(phone.page.get_by_label("Name").first).to_have_value("Zoë")


def test_a_file_in_another_encoding_is_refused_and_not_garbled(people, server):
    _, phone = seated(people, server)
    phone.tap("Menu")
    phone.tap("Character from a file")
    file = {"name": "zoe.yaml", "mimeType": "text/plain", "buffer": "name: Zoë".encode("cp1252")}
    phone.page.locator("[type=file]").set_input_files(file)
    phone.sees("Save it again as UTF-8", "dialog")


def test_the_oldest_of_too_many_pages_says_why_it_has_stopped(people, server):
    _, phone = seated(people, server)
    with ExitStack() as sockets:
        for _ in range(MOST_SOCKETS_A_SEAT):
            sockets.enter_context(phone.seat.socket(max_queue=None))
        phone.sees("Too many tabs open")
        phone.check("crowded-out")


def test_a_roll_is_made_by_keyboard_and_announced(people, server):
    gm, phone = seated(people, server)
    gm.do("call Mara stakes=30")
    phone.sees("Your turn", "#announcer")
    for trait in ("Thief", "Agility"):
        phone.page.get_by_role("checkbox", name=trait).first.press("Space")
    phone.page.get_by_role("button", name="Roll", exact=True).press("Enter")
    phone.sees("d10 shows", "#announcer")
    phone.sees("Mara Quill fails", "#announcer")


def test_a_removed_player_is_told_so(people, server):
    gm, phone = seated(people, server)
    gm.do("remove-seat Ann")
    phone.sees("owner has removed this seat")


def test_a_new_phone_gets_the_seat_back_and_the_old_one_is_signed_out(people, server):
    gm, old = seated(people, server)
    laptop = people.laptop().sit(gm)
    laptop.page.on("dialog", lambda dialog: dialog.accept())
    laptop.tap("Menu")
    laptop.tap("Seats")
    laptop.check("seats")
    laptop.tap("Link for a new phone")
    new = people.phone()
    new.page.goto(laptop.page.locator("[data-link]").input_value())
    new.arrived().sees("Mara Quill", "#sheets")
    old.sees("does not open a seat")


def test_a_pause_keeps_a_half_filled_form_and_shows_over_a_dialog(people, server):
    gm, phone = seated(people, server)
    phone.fill("What Mara Quill is trying", "Pick the lock")
    phone.tap("Menu")
    gm.do("pause")
    expect(phone.page.locator("dialog").get_by_text("The table is paused")).to_be_visible()
    phone.check("paused-over-a-dialog")
    gm.do("resume")
    expect(phone.page.locator("dialog").get_by_text("The table is paused")).to_be_hidden()
    expect(phone.page.get_by_label("What Mara Quill is trying")).to_have_value("Pick the lock")


def test_a_dialog_of_secrets_closes_when_the_role_passes_on(people, server):
    gm = server.new_table()
    gm.join("Ann")
    laptop = people.laptop().sit(gm)
    laptop.tap("Menu")
    laptop.tap("Every move")
    laptop.press(laptop.page.locator("dialog [data-open='moves/reveal']"))
    laptop.sees("Vera Holt", "dialog")
    gm.do("hand-gm Ann")
    expect(laptop.page.locator("body")).not_to_contain_text("Vera Holt")
    assert laptop.page.evaluate("document.activeElement !== document.body")


def test_a_house_rules_switch_follows_an_undo(people, server):
    laptop = people.laptop().sit(gm := server.new_table())
    laptop.tap("Menu")
    laptop.tap("House rules")
    laptop.tick("Odds for players")
    laptop.sees("is now off", "#log")
    expect(laptop.page.locator("dialog [data-args*=show_odds] [checked]")).to_have_count(0)
    gm.do("undo")
    expect(laptop.page.get_by_label("Odds for players")).to_be_checked()


def test_changing_fatigue_leaves_wounds_as_they_have_become(people, server):
    gm = server.new_table("savage")
    (ann := gm.join("Ann")).do("claim Wren")
    phone = people.phone().sit(ann)
    phone.tap("Wounds and Fatigue")
    phone.page.wait_for_selector("dialog[open] footer")
    phone.catch_up(gm.do('set "Wren wounds" 2'))
    phone.page.locator("dialog [name=fatigue]").fill("1")
    phone.check("savage-condition")
    phone.press(phone.front.locator("footer .primary"))
    phone.sees("2 Wounds and 1 Fatigue", "#log")


def test_odds_are_not_shown_while_they_cannot_be_kept_true(people, tmp_path):
    with Server("--data", tmp_path) as server:
        _, phone = seated(people, server)
        phone.tick("Thief", "Agility")
        expect(chance := phone.page.locator("#prompt .chance").first).to_be_visible()
        server.kill()
        expect(chance).to_be_hidden()
        server.start()
        expect(chance).to_be_visible()


def test_a_goal_is_not_offered_again_once_it_has_been_tried(people, server):
    gm, phone = seated(people, server)
    phone.fill("What Mara Quill is trying", "Pick the lock")
    phone.tap("Ask to roll")
    phone.catch_up(gm.do("cancel"))
    expect(phone.page.get_by_label("What Mara Quill is trying")).to_have_value("")


def test_enter_in_a_house_rule_changes_it_once(people, server):
    laptop = people.laptop().sit(gm := server.new_table())
    laptop.tap("Menu")
    laptop.tap("House rules")
    laptop.fill("Price of a Talent", "9")
    laptop.page.keyboard.press("Enter")
    laptop.sees("is now 9", "#log")
    laptop.page.evaluate("import('/static/js/socket.js').then(({send}) => send({}))")
    assert sum("is now 9" in entry["text"] for entry in gm.log()) == 1
