"""The other four games, each played to its end with nothing but taps, and the game that the docs build."""

from playwright.sync_api import expect

from tests.browser.evening import Evening


def test_a_fantasy_chapter(people, server):
    evening = Evening(people, server, "Fantasy Leverage", "Karg", "Dunna")
    gm, karg, dunna = evening.everyone
    gm.tap("Open “The Causeway”")
    gm.tap("Open “The Sluice Gate”")
    evening.seat.do('set "Karg Afraid" d8', "reveal Troll")
    karg.tap("Fight")
    karg.tick("Mire Troll")
    karg.tap("Fight")
    karg.sees("Engaged with Mire Troll")
    expect(karg.page.get_by_role("group", name="Role", exact=True)).to_be_in_viewport(ratio=0.9)
    dunna.tap("Team up")
    dunna.tick("Warrior", "Strength")
    dunna.sees("with help", "dialog .odds")
    dunna.check("fantasy-team-up")
    dunna.tap("Team up")
    karg.sees("to Karg's total", "#log")
    karg.check("fantasy-fight")
    evening.play_out(until="what Stress")
    evening.at(next(each["seat"] for each in evening.seat.view()["waiting"] if each["urgent"])).check("fantasy-stress")
    evening.play_out()
    gm.check("fantasy-gm")
    dunna.tap("Bolster")
    dunna.page.locator("dialog").get_by_label("Karg Afraid").check()
    dunna.tap("Bolster")
    dunna.tick("Leader", "Willpower")
    dunna.tap("Roll", "#prompt")
    evening.play_out()
    gm.tap("Open “The Belfry”")
    gm.tap("End the Chapter")
    gm.tap("End the Chapter")
    karg.sees("is over")


def test_a_faux_leon_mission_in_which_goodchild_changes(people, server):
    evening = Evening(people, server, "Faux Leon", "The Moth Cell", "The Salt Cell")
    owner, ann, bo = evening.everyone
    evening.seat.do("house-rule scene_dice 0")
    owner.tap("Play The Glass Cell")
    owner.tap("Start, with me as Goodchild")
    owner.tap("Open “The Umbrella Archive”")
    owner.tap("Soldiers")
    ann.tick("Melee")
    ann.tick("Risk")
    ann.sees("Death", "#prompt .odds")
    ann.check("faux-leon-soldiers")
    owner.check("faux-leon-goodchild")
    ann.tap("Roll", "#prompt")
    if evening.state["deaths"] == []:
        evening.seat.do('overrule "Ines Varga" falls')
    owner.sees("The old man")
    owner.tap("End the scene")
    ann.sees("The old man")
    owner.sees("Velour", "#sheets")
    assert "The old man" not in owner.page.content()
    ann.check("faux-leon-new-goodchild")
    for _ in range(2):
        ann.tap("Open the next scene")
        ann.tap("Locked door")
        bo.tick("Devices")
        bo.tap("Roll", "#prompt")
        ann.tap("End the scene")
    bo.sees("The mission is accomplished")


def test_a_savage_heist(people, server):
    evening = Evening(people, server, "Savage heists", "Wren", "Cipher")
    gm, wren, cipher = evening.everyone
    gm.tap("Start the legwork")
    cipher.sees("how do you do your legwork", "#prompt")
    expect(cipher.page.get_by_role("checkbox", name="Notice")).to_have_count(1)
    cipher.check("savage-legwork")
    evening.play_out()
    wren.tick("Stealth")
    wren.tap("Roll", "#prompt")
    wren.check("savage-roll")
    evening.play_out()
    gm.tap("Declare “The Cleaning Shift”")
    wren.tap("Propose a plan", "#prompt")
    wren.sees("for the heist", "dialog")
    wren.check("savage-proposal")
    wren.tap("Use this")
    cipher.sees("with no Bennies", "#stage")
    cipher.check("savage-board")
    gm.check("savage-gm")
    cipher.tap("Go in")
    evening.play_out()
    gm.tap("End the mission")
    wren.sees("The mission is over")


def test_a_riveted_chapter(people, server):
    evening = Evening(people, server, "Riveted", "Constance", "Nine")
    gm, constance, nine = evening.everyone
    for scene in ("The Mooring Mast", "The Sleeping Saloon", "Inside the Envelope"):
        gm.tap(f"Open “{scene}”")
        gm.press(gm.page.get_by_role("button", name="Everyone faces").last)
        if scene == "Inside the Envelope":
            constance.sees("Spend Style", "#prompt")
            constance.check("riveted-asked")
            gm.check("riveted-gm")
        evening.play_out()
    evening.seat.do('set "Nine fate" living', "grant-level Nine")
    nine.tap("Take level 2")
    nine.tick("Poise")
    nine.check("riveted-level")
    nine.tap("Take a level")
    gm.tap("End the chapter")
    gm.tap("End the chapter")
    constance.sees("reaches level 2", "#log")
    constance.sees("ends in triumph")


def test_a_game_from_another_package_gets_the_web_table(people, server):
    evening = Evening(people, server, "Dare", "", "")
    gm, ann, _ = evening.everyone
    gm.tap("Dare", "#desk")
    gm.front.locator(".chip input").first.click()
    gm.fill("Deed", "juggle")
    gm.tap("Dare")
    ann.sees("Success", "#prompt")
    ann.tap("Accept")
    gm.sees("Nerve", "#log")
