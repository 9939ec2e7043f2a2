"""An evening of each game from an empty table, with nothing but taps, and with all that real groups do to one."""

import re

import pytest

from tests.browser.builders import BUILDERS
from tests.browser.evening import Evening
from tests.support.server import Server


@pytest.fixture
def server(tmp_path):
    """One of its own, since each evening stops it."""
    with Server("--data", tmp_path) as server:
        yield server
        assert "Traceback" not in server.log, server.log


def build(phone, game, name):
    phone.tap("Make a")
    phone.fill("Name", name)
    BUILDERS[game](phone)
    phone.sees("Ready to play")
    phone.tap("Join the table")
    phone.arrived().sees(name, "#sheets")
    return phone


def gathered(people, server, game, title):
    evening = Evening(people, server, title)
    evening.gm.check(f"{game}-empty")
    return evening, evening.gm, build(evening.arrive("Ann"), game, "Zoë"), build(evening.arrive("Bo"), game, "Kit")


def faces(name, obstacle):
    return re.compile(f"{name}.*faces: {obstacle}")


def read_the_recap(phone, game, *passages):
    phone.tap("Menu")
    phone.tap("The story so far")
    for passage in passages:
        phone.sees(passage, ".story")
    phone.check(f"{game}-recap")


def test_leverage(people, server):
    evening, gm, ann, bo = gathered(people, server, "leverage", "Leverage")
    gm.submit("Begin a Job", Title="The Owl", Pitch="A baron has stolen a child's owl.")
    gm.submit("Add an NPC", "The Mark", Name="Baron Voss", Traits="Greedy d8, Vain d4")
    gm.submit("Plan a Scene", Name="The Aviary")
    gm.submit("Add an obstacle", Name="Pick the cage")
    gm.submit("Add an obstacle", "Contest", "Baron Voss", Name="Keep him talking")
    gm.check("leverage-prepared")
    gm.tap("Open “The Aviary”")
    cy = build(evening.arrive("Cy"), "leverage", "Lux")
    ann.take_up_real_dice()

    gm.tap(faces("Lux", "Pick the cage"))
    evening.play_out(until="Lux, beat")
    gm.tap("Undo")
    cy.sees("Undone", "#log")
    while "Lux" in gm.page.locator("#stage").inner_text():  # the Fixer may have had a die to include
        gm.tap("Undo")

    gm.tap(faces("Kit", "Keep him talking"))
    gm.submit("Notice", "Zoë", Stakes="9")
    gm.check("leverage-split")
    ann.tick("Thief", "Agility")
    ann.tap("Roll", "#prompt")
    ann.check("leverage-real-dice")
    evening.stop_and_come_back()
    ann.throws(2)
    cy.sees("gets only part of the story", "#log")
    bo = evening.change_phone(bo)
    bo.sees("set the stakes", "#prompt")
    cy.submit("Assist", "Hitter")
    bo.sees("Lux", "#stage")
    gm.submit("Overrule", "Success", Reason="A fine speech")
    cy.sees("Baron Voss is taken down", "#log")

    cy.submit("Create an Asset", Name="A falconer's glove")
    cy.sees("A falconer's glove", "#sheets")
    cy.check("leverage-asset")
    gm.tap("Next act")
    gm.tap("Next act")
    bo.tap("Call the Wrap-Up")
    ann.tap("Sit out")
    ann.tap("Menu")
    ann.tap("Let the table roll")
    evening.play_out()
    gm.check("leverage-ending")
    gm.submit("End the Job")
    read_the_recap(cy, "leverage", "The Aviary", "Kit takes on Baron Voss", "“The Owl” is over")


def test_fantasy(people, server):
    evening, gm, ann, bo = gathered(people, server, "fantasy", "Fantasy Leverage")
    gm.submit("Begin a Chapter", Title="The Owl")
    gm.submit("Add an NPC", Name="Ogre", Traits="Huge d10, Slow d4")
    gm.submit("Plan a Scene", Name="The Aviary")
    gm.submit("Add an obstacle", Name="Climb the wall")
    gm.tap("Open “The Aviary”")
    gm.tap("Reveal Ogre")
    cy = build(evening.arrive("Cy"), "fantasy", "Lux")
    for person in (gm, ann):
        person.take_up_real_dice()

    ann.submit("Fight", "Ogre")
    ann.tick("Warrior", "Strength")
    ann.tap("Roll", "#prompt")
    ann.throws(2)
    gm.submit("Notice", "Kit", Stakes="30")
    gm.check("fantasy-split")
    evening.stop_and_come_back()
    bo = evening.change_phone(bo)
    bo.tick("Thief", "Alertness")
    bo.tap("Roll", "#prompt")
    gm.tap("Raise")
    gm.throws(10, 4)
    gm.tap("Injured")
    gm.tap("Undo")
    gm.check("fantasy-impose")
    gm.tap("Afraid")
    gm.throws(9, 2)
    cy.sees("Zoë is Afraid d10", "#log")
    ann.check("fantasy-stressed")

    cy.submit("Bolster")  # its only choice is ticked already
    gm.throws(2)
    gm.submit("Overrule", "Success")
    ann.sees("Zoë is only Afraid d6", "#log")
    gm.submit("End the Chapter")
    read_the_recap(bo, "fantasy", "Zoë takes on Ogre", "“The Owl” is over")


def test_faux_leon(people, server):
    evening, gm, ann, bo = gathered(people, server, "faux-leon", "Faux Leon")
    build(gm, "faux-leon", "Moth")
    gm.submit("Plan a scene", Name="The Aviary")
    gm.submit("Plan an obstacle", "Door", Name="The cage")
    for person in evening.everyone:
        person.take_up_real_dice()
    gm.tap("Start, with me")
    gm.throws(1)
    gm.tap("Open “The Aviary”")
    cy = build(evening.arrive("Cy"), "faux-leon", "Lux")

    gm.tap("The cage")
    gm.tap("Officer")
    gm.check("faux-leon-two-obstacles")
    cy.submit("Lend dice", "Zoë", "Devices")
    ann.tick("Devices")
    ann.tap("Roll", "#prompt")
    ann.throws(6)
    bo.tick("Melee", "Risk")
    bo.tap("Roll", "#prompt")
    evening.stop_and_come_back()
    bo = evening.change_phone(bo)
    gm.submit("Overrule", "Officer", "Falls")
    bo.sees("Overcome", "#stage")
    gm.tap("Undo")
    bo.throws(1)
    gm.throws(1)
    cy.sees("Kit dies", "#log")
    gm.tap("End the scene")
    cy.sees("Moth enters the field", "#log")
    bo.check("faux-leon-takes-over")

    for act_opens in (True, False, True, False, False):
        bo.tap("Open the next scene")
        bo.tap("End the scene")
        if act_opens:
            bo.throws(1)
    read_the_recap(cy, "faux-leon", "Zoë overcomes The cage", "The mission is accomplished")


def test_savage(people, server):
    evening, gm, ann, bo = gathered(people, server, "savage", "Savage heists")
    gm.submit("Begin a mission", Title="The Owl")
    gm.submit("Plan a heist", Steps="Stealth: cross the lawn; Hacking: open the cage; Athletics", Name="The Aviary")
    gm.submit("Plan an obstacle", Trait="Persuasion", Name="Charm the porter")
    gm.check("savage-prepared")
    gm.tap("Start the legwork")
    cy = build(evening.arrive("Cy"), "savage", "Lux")
    evening.play_out()

    ann.take_up_real_dice()
    gm.tap(faces("Zoë", "Charm the porter"))
    gm.tick("Kit")
    gm.tap("Call for a roll")
    ann.tap("Roll", "#prompt")
    ann.throws("4,4,2", 3)
    evening.stop_and_come_back()
    ann.sees("keep 10", "#prompt")
    ann.tap("Keep it")
    ann.tap("Menu")
    ann.tap("Let the table roll")
    bo = evening.change_phone(bo)
    evening.play_out()
    gm.submit("Overrule", "Kit", "Raise")
    cy.sees("by the GM's ruling", "#log")

    gm.tap("Declare “The Aviary”")
    cy.tap("Kit leads Stealth")
    cy.tap("Undo")
    cy.tap("Zoë leads Stealth")
    bo.tap("Support a step")
    bo.front.get_by_label("Step 1, Kit").check()
    bo.front.get_by_label("Skill").select_option("Notice")
    bo.check("savage-support")
    bo.press(bo.front.locator("footer .primary"))
    cy.sees("Notice", "#stage")
    cy.check("savage-plan")
    gm.check("savage-plan-gm")
    cy.tap("Go in")
    evening.play_out()
    gm.tap("End the mission")
    read_the_recap(ann, "savage", "The crew goes in", "The mission is over")


def test_riveted(people, server):
    evening, gm, ann, bo = gathered(people, server, "riveted", "Riveted")
    gm.submit("Begin a chapter", Title="The Owl")
    gm.submit("Plan a scene", Name="The Aviary")
    gm.submit("Add an obstacle", "Tricky", "A Peril Check", Name="Cross the glass roof")
    gm.submit("Add an obstacle", Name="Charm the porter")
    gm.tap("Open “The Aviary”")
    cy = build(evening.arrive("Cy"), "riveted", "Lux")
    gm.check("riveted-prepared")
    ann.take_up_real_dice()

    gm.tap(faces("Lux", "Charm the porter"))
    gm.tap("Undo")
    gm.tap(faces("Zoë", "Cross the glass roof"))
    gm.tap(faces("Kit", "Charm the porter"))
    ann.submit("Invoke", "My Fortune 1")
    gm.check("riveted-invoked")
    gm.tap("Easier")
    ann.tap("Roll", "#prompt")
    ann.throws(20)
    evening.stop_and_come_back()
    ann.check("riveted-failed")
    ann.tap("Spend Chance")
    ann.throws(1)
    cy.sees("Zoë keeps the Chance Point", "#log")
    bo = evening.change_phone(bo)
    evening.play_out()
    gm.submit("Overrule", "Kit", "Failure")
    cy.sees("Ruling", "#log")
    gm.submit("Award", "Zoë", "Karma")
    ann.sees("1 Karma", "#sheets")
    gm.submit("End the chapter")
    read_the_recap(cy, "riveted", "Zoë succeeds at “Cross the glass roof”", "ends in triumph")
