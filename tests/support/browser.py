"""People at a table, each in a browser of their own, over a host name that is not localhost."""

import os
import shutil
from contextlib import contextmanager
from pathlib import Path

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect, sync_playwright

PHONE, LAPTOP = {"width": 360, "height": 640}, {"width": 1366, "height": 800}
_QUIET = ["--disable-background-networking", "--disable-component-update", "--no-proxy-server"]
_ONLY_THE_TABLE = "--host-resolver-rules=MAP table.test 127.0.0.1, MAP * ~NOTFOUND"

expect.set_options(timeout=15_000)


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=[*_QUIET, _ONLY_THE_TABLE])
        yield browser
        browser.close()


class Person:
    def __init__(self, browser, server, size, **options):
        self.server, self.taps, self.errors = server, 0, []
        options |= {"viewport": size, "has_touch": size is PHONE, "reduced_motion": "reduce"}
        self.context = browser.new_context(base_url=f"http://table.test:{server.port}", **options)
        self.context.set_default_timeout(15_000)
        self.page = self.context.new_page()
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", lambda said: "Content Security" in said.text and self.errors.append(said.text))

    def sit(self, seat):
        self.seat = seat
        self.page.goto(f"/t/{seat.table}#token={seat.token}")
        return self.arrived()

    def arrived(self):
        self.page.wait_for_selector("#heading h1")
        return self

    @property
    def front(self):
        """The dialog if one is open, and otherwise the page."""
        dialog = self.page.locator("dialog[open]")
        return dialog if dialog.count() else self.page

    def tap(self, name, within=None):
        """Press a button, by how its name begins, and wait until the table has answered."""
        place = self.page.locator(within) if within else self.front
        self.press(place.get_by_role("button", name=name).or_(place.get_by_role("link", name=name)).first)

    def press(self, control):
        self.taps += 1
        control.click()
        expect(self.page.locator("[aria-busy]")).to_have_count(0)
        expect(self.page.locator(".problem:not(:empty)")).to_have_text([], timeout=500)

    def tick(self, *labels, within=None):
        place = self.page.locator(within) if within else self.front
        for label in labels:
            self.taps += 1
            place.locator("label.chip, label.switch", has_text=label).locator("visible=true").first.locator(
                "input"
            ).click()

    def fill(self, label, text):
        self.front.get_by_label(label).first.fill(text)

    def submit(self, button, *ticks, **fields):
        """Open a move's form, fill it in and play it."""
        self.tap(button)
        self.page.wait_for_selector("dialog[open] footer")
        for label, text in fields.items():
            self.fill(label.replace("_", " "), text)
        self.tick(*ticks)
        self.press(self.front.locator("footer .primary"))

    def take_up_real_dice(self):
        self.tap("Menu")
        self.tap("Roll real dice")

    def throws(self, *faces):
        """Type what real dice show. The last face stands for all the rest."""
        self.sees("Enter the faces", "#prompt")
        for place, field in enumerate(self.page.locator("#prompt [name=faces]").all()):
            field.fill(str(faces[min(place, len(faces) - 1)]))
        self.tap("Enter the faces")

    def sees(self, text, within="body"):
        expect(self.page.locator(within)).to_contain_text(text)

    def asked_now(self):
        return self.page.evaluate("[...document.querySelectorAll('#prompt .mine')].map(each => each.dataset.key)")

    def catch_up(self, seq):
        expect(self.page.locator("body")).to_have_attribute("data-seq", str(seq))

    def check(self, name):
        """The page fits its screen, and axe finds nothing. Set HIJINKS_SCREENSHOTS to a folder to look at it too."""
        if folder := os.environ.get("HIJINKS_SCREENSHOTS"):
            self.page.wait_for_timeout(200)
            self.page.screenshot(path=Path(folder, f"{name}.png"))
        scrolls = "[document.documentElement, ...document.querySelectorAll('main, .column, #prompt, #dialog-body')]"
        assert not self.page.evaluate(f"{scrolls}.some(box => box.scrollWidth > box.clientWidth + 1)"), name
        results = Axe().run(self.page)
        assert not results.violations_count, f"{name}: {results.generate_report()}"
        assert not self.errors
