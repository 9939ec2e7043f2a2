"""A GM on a laptop starts a table from the front page, and players join from phones."""

from time import monotonic

from playwright.sync_api import expect

from hijinks.tables.catalogue import load_game
from tests.support.browser import LAPTOP, PHONE
from tests.support.server import Seat


def _first_asked(view):
    """Pages show the oldest question, but those put to a whole group come last."""
    questions = load_game(view["game"]).state.model_validate(view["state"]).questions
    of_a_group = {question.id for question in questions if question.skippable}
    waiting = [question for question in view["waiting"] if question["urgent"]]
    return min(waiting, key=lambda question: question["id"] in of_a_group, default=None)


class Evening:
    def __init__(self, people, server, title, *claims):
        """With characters to claim it is the game's example, and otherwise an empty table."""
        self._people, self._server = people, server
        self.gm = gm = people.on(LAPTOP, server)
        gm.page.goto("/")
        if claims:
            gm.tap(f"Play the example of {title}")
        else:
            gm.tap(f"New table of {title}")
            gm.fill("The table’s name", "Thursdays")
            gm.tap("Open the table")
        self._invite = gm.page.locator("[data-link]").input_value()
        gm.tap("Done")
        token = next(cookie["value"] for cookie in gm.context.cookies() if cookie["name"] == "hijinks-seat")
        self.seat = Seat(server, gm.page.url.split("/")[-3], token, "")
        self.everyone = [gm]
        for name, scheme, claim in zip(("Ann", "Bo"), ("light", "dark"), claims, strict=False):
            self.arrive(name, color_scheme=scheme).tap(f"Play {claim}")

    def arrive(self, name, **options):
        self.everyone.append(phone := self._people.on(PHONE, self._server, **options))
        phone.page.goto(self._invite)
        phone.fill("Your name", name)
        phone.tap("Take a seat")
        return phone.arrived()

    def change_phone(self, old):
        old.tap("Menu")
        old.tap("Use another device")
        new = self.everyone[self.everyone.index(old)] = self._people.on(PHONE, self._server)
        new.page.goto(old.page.locator("[data-link]").input_value())
        old.page.goto("about:blank")
        return new.arrived()

    def stop_and_come_back(self):
        """The GM's computer is switched off, and everyone opens the table again from their list of seats."""
        self._server.kill()
        self.gm.sees("Reconnecting")
        self._server.start()
        for person in self.everyone:
            person.page.goto("/")
            person.tap("Thursdays")
            person.arrived()

    def at(self, seat):
        return next(person for person in self.everyone if person.page.url.endswith(f"/{seat}/"))

    @property
    def state(self):
        return self.seat.view()["state"]

    def play_out(self, until=None):
        """Whoever is asked gives the first answer, until nothing is waiting or a question's text holds `until`."""
        deadline = monotonic() + 120
        while question := _first_asked(self.seat.view()):
            if until and until in question["text"]:
                return
            person = next((each for each in self.everyone if question["id"] in each.asked_now()), None)
            if person:
                self._answer(person, question)
            assert monotonic() < deadline, f"Nobody's page asks: {question}"

    def _answer(self, person, question):
        asked = person.page.locator(f"#prompt .mine[data-key={question['id']}]")
        expect(asked).to_be_visible()
        if asked.locator("form[data-verb=try]").count() and question["character"]:
            person.tick("Thief", "Agility", within="#prompt" if person is self.gm else "#sheets")
        if asked.locator("form[data-verb=dig]").count():
            person.tick("Notice" if "Tank" not in question["text"] else "Driving", within="#prompt")
        if (asset := asked.locator("[name=asset]")).count():
            asset.fill("A copied key")
        primary = asked.locator(".primary")
        person.press((primary if primary.count() else asked.locator("button[data-verb]")).first)
        if person.page.locator("dialog[open]").count():
            for blank in person.front.locator("input[required]:invalid").all():
                blank.fill("So be it")
            person.press(person.front.locator("footer .primary"))
