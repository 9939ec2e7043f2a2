"""A whole Job in Chromium, with nothing but taps."""

from playwright.sync_api import expect

from tests.support.server import Seat


def join(people, link, name, character):
    phone = people.phone(color_scheme="dark" if name == "Bo" else "light")
    phone.page.goto(link)
    phone.fill("Your name", name)
    phone.tap("Take a seat")
    phone.arrived().check(f"leverage-choose-{name}")
    phone.tap(f"Play {character}")
    return phone


def play_out(fixer, *players, pool=("Thief", "Agility")):
    """Whoever is asked gives the first answer, until no Action is under way."""
    everyone = [fixer, *players]
    while True:
        view = fixer.seat.view()
        waiting = [question for question in view["waiting"] if question["urgent"]]
        if not waiting:
            return
        name = view["seats"][waiting[0]["seat"]]["name"]
        person = next(each for each in everyone if each.page.locator(f"[data-seat-name='{name}']").count())
        asked = person.page.locator(f"#prompt .mine[data-key={waiting[0]['id']}]")
        expect(asked).to_be_visible()
        if asked.locator("[data-verb=try]").count() and "Fixer" not in waiting[0]["text"] and waiting[0]["character"]:
            person.tick(*pool, within="#sheets" if person is not fixer else "#prompt")
        if (asset := asked.locator("[name=asset]")).count():
            asset.fill("A copied key")
        person.press(asked.locator(".primary, [data-verb=showdown], [data-verb=sit-out]").first)


def test_a_fixer_and_two_phones_play_a_job_from_the_briefing_to_the_wrap_up(people, server):
    fixer = people.laptop()
    fixer.page.goto("/")
    fixer.check("front")
    fixer.tap("Play the example of Leverage")
    link = fixer.page.locator("[data-link]").input_value()
    fixer.check("invite")
    fixer.tap("Done")
    token = next(cookie["value"] for cookie in fixer.context.cookies() if cookie["name"] == "hijinks-seat")
    fixer.seat = Seat(server, fixer.page.url.split("/")[-3], token, "")
    ann, bo = join(people, link, "Ann", "Mara"), join(people, link, "Bo", "Odile")
    ann.check("leverage-briefing")
    fixer.tap("On to Presentation")
    fixer.tap("On to Planning")
    ann.sees("to plan")
    fixer.tap("Open “The Gala”")

    fixer.taps = ann.taps = 0
    fixer.tick("Mara")
    fixer.tap("Call for a roll")
    ann.sees("Mara Quill, beat", "#prompt")
    assert "Your turn" in ann.page.title()
    ann.tick("Thief", "Agility", "Magpie")
    ann.sees("Complication", "#prompt .odds")
    ann.check("leverage-pool")
    bo.sees("Waiting for Ann")
    fixer.check("leverage-fixer")
    ann.tap("Roll", "#prompt")
    play_out(fixer, ann, bo)
    assert fixer.taps <= 3
    assert ann.taps <= 5
    ann.check("leverage-rolled")

    fixer.tap("Open “The Study”")
    fixer.press(fixer.page.get_by_role("button", name="faces: Crack the safe").first)
    ann.sees("Actions left", "#stage")
    ann.check("leverage-timed")
    play_out(fixer, ann, bo)
    fixer.press(fixer.page.get_by_role("button", name="faces: Keep Holt").last)
    bo.tick("Mastermind", "Willpower", "Control Freak")
    bo.check("leverage-contest")
    bo.tap("Roll", "#prompt")
    fixer.check("leverage-fixer-contest")
    play_out(fixer, ann, bo)

    fixer.tap("Open “The Toast”")
    bo.tap("Call the Wrap-Up")
    bo.check("leverage-wrap-up")
    play_out(fixer, ann, bo)
    fixer.tap("End the Job")
    fixer.tap("End the Job")
    ann.sees("“The Marigold Job” is over")
    ann.tap("Table", "nav")
    ann.check("leverage-table")
    assert "second ledger" not in ann.page.content()
