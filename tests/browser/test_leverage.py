"""A whole Job in Chromium, with nothing but taps."""

from tests.browser.evening import Evening


def test_a_fixer_and_two_phones_play_a_job_from_the_briefing_to_the_wrap_up(people, server):
    evening = Evening(people, server, "Leverage", "Mara", "Odile")
    fixer, ann, bo = evening.everyone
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
    evening.play_out()
    assert fixer.taps <= 3
    assert ann.taps <= 5
    ann.check("leverage-rolled")

    fixer.tap("Open “The Study”")
    fixer.press(fixer.page.get_by_role("button", name="faces: Crack the safe").first)
    ann.sees("Actions left", "#stage")
    ann.check("leverage-timed")
    evening.play_out()
    fixer.press(fixer.page.get_by_role("button", name="faces: Keep Holt").last)
    bo.tick("Mastermind", "Willpower", "Control Freak")
    bo.check("leverage-contest")
    bo.tap("Roll", "#prompt")
    fixer.check("leverage-fixer-contest")
    evening.play_out()

    fixer.tap("Open “The Toast”")
    bo.tap("Call the Wrap-Up")
    bo.check("leverage-wrap-up")
    evening.play_out()
    fixer.tap("End the Job")
    fixer.tap("End the Job")
    ann.sees("“The Marigold Job” is over")
    ann.tap("Table", "nav")
    ann.check("leverage-table")
    assert "second ledger" not in ann.page.content()


def test_a_player_with_no_plot_points_is_told_why_they_cannot_join_the_wrap_up(people, server):
    gm = server.new_table()
    (ann := gm.join("Ann")).do("claim Mara")
    gm.do("scene One", "next", "next", 'set "Mara plot points" 0', "wrap-up Odile")
    phone = people.phone().sit(ann)
    phone.sees("you have none. The caller may pay for you", "#prompt")
    phone.check("leverage-no-points")
    (bo := gm.join("Bo")).do("claim Odile")
    caller = people.phone().sit(bo)
    caller.check("leverage-caller")
    caller.page.get_by_text("Pay for another").click()
    caller.tap("Pay for Mara", "#prompt")
    phone.sees("Flash back, paid for", "#prompt")
    assert "you have none" not in phone.page.content()
