"""An evening from an empty table, as real groups play: one is late, one has real dice, and the GM overrules."""

import re

import pytest

from tests.browser.builders import BUILDERS, GAMES

ZOE_FACES = re.compile("Zoë.*faces")


def submit(person, button, *ticks, **fields):
    """Open a move's form, fill it in and play it."""
    person.tap(button)
    person.page.wait_for_selector("dialog[open] footer")
    for label, text in fields.items():
        person.fill(label, text)
    person.tick(*ticks)
    person.press(person.front.locator("footer .primary"))


def build(phone, game, name):
    phone.tap("Make a")
    phone.fill("Name", name)
    BUILDERS[game](phone)
    phone.sees("Ready to play")
    phone.tap("Join the table")
    phone.arrived().sees(name, "#sheets")


class Leverage:
    adventure, pool, end = "Job", ("Thief", "Agility"), "is over"

    def prepare(self, gm):
        submit(gm, f"Begin a {self.adventure}", Title="The Owl")
        submit(gm, "Add an NPC", Name="Baron Voss", Traits="Greedy d8")
        submit(gm, "Plan a Scene", Name="The Aviary")
        submit(gm, "Add an obstacle", Name="Pick the cage")
        gm.tap("Open “The Aviary”")

    def call(self, gm):
        gm.tap(ZOE_FACES)

    def finish(self, gm):
        submit(gm, f"End the {self.adventure}")


class Fantasy(Leverage):
    adventure = "Chapter"


class FauxLeon:
    pool, end = ("Devices",), "is accomplished"

    def prepare(self, gm):
        gm.seat.do("house-rule scene_dice 0")
        submit(gm, "Plan a scene", Name="The Aviary")
        submit(gm, "Plan an obstacle", "Door", Name="The cage")
        gm.tap("Start, with me")
        gm.tap("Open “The Aviary”")

    def call(self, gm):
        gm.tap("The cage")

    def finish(self, gm):
        for _ in range(2):
            gm.tap("End the scene")
            gm.tap("Open the next scene")
        gm.tap("End the scene")


class Savage:
    pool, end = (), "is over"

    def prepare(self, gm):
        submit(gm, "Begin a mission", Title="The Owl")
        submit(gm, "Plan a heist", Steps="Stealth, Hacking", Name="The Aviary")
        submit(gm, "Plan an obstacle", Trait="Thievery", Name="Pick the cage")

    def call(self, gm):
        gm.tap(ZOE_FACES)

    def finish(self, gm):
        submit(gm, "End the mission")


class Riveted:
    pool, end = (), "ends in"

    def prepare(self, gm):
        submit(gm, "Begin a chapter", Title="The Owl")
        submit(gm, "Plan a scene", Name="The Aviary")
        submit(gm, "Add an obstacle", Name="Pick the cage")
        gm.tap("Open “The Aviary”")

    def call(self, gm):
        gm.tap(ZOE_FACES)

    def finish(self, gm):
        submit(gm, "End the chapter")


WAYS = dict(zip(GAMES, (Leverage(), Fantasy(), FauxLeon(), Savage(), Riveted()), strict=True))


@pytest.mark.parametrize("game", GAMES)
def test_an_evening_of_our_own(people, server, game):
    way, gm = WAYS[game], people.laptop().sit(server.new_table(game, example=False))

    def arrive(player, character):
        phone = people.phone().sit(gm.seat.join(player))
        build(phone, game, character)
        return phone

    ann, bo = arrive("Ann", "Zoë"), arrive("Bo", "Kit")
    way.prepare(gm)
    late = arrive("Cy", "Lux")
    ann.tap("Menu")
    ann.tap("Roll real dice")
    way.call(gm)
    ann.tick(*way.pool)
    ann.tap("Roll", "#prompt")

    ann.page.reload()
    ann.arrived().sees("Enter the faces", "#prompt")
    late.sees("Waiting for Ann")
    for face in ann.page.locator("#prompt [name=faces]").all():
        face.fill("2")
    ann.check(f"{game}-real-dice")
    ann.tap("Enter the faces")
    if any(question["urgent"] for question in gm.seat.view()["waiting"]):
        ann.tap("Keep", "#prompt")
    bo.sees("real dice", "#log")

    gm.tap("Overrule")
    gm.front.locator("fieldset").evaluate_all("sets => sets.forEach(set => set.querySelector('input').click())")
    gm.check(f"{game}-overrule")
    gm.press(gm.front.locator("footer .primary"))
    late.sees("Ruling", "#log > :last-child")
    gm.tap("Undo")
    late.sees("Undone", "#log")
    way.finish(gm)
    late.sees(way.end, "#log")
