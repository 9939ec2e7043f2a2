import pytest

from hijinks import new_table
from hijinks.engine import Command, documents
from hijinks.tables.catalogue import load_game
from tests.support.playing import Playing

NEW = """
name: Nim
roles: {Thief: d10, Grifter: d8, Hacker: d6, Hitter: d4, Mastermind: d4}
attributes: {Agility: d8, Alertness: d8, Intelligence: d8, Strength: d8, Vitality: d8, Willpower: d8}
distinctions: [One, Two, Three]
specialties: [Locks, Cars]
talents: [Cold Read, Back Door]
"""


def checked(*changes):
    text = NEW
    for old, new in zip(changes[::2], changes[1::2], strict=True):
        text = text.replace(old, new)
    return documents.check_sheet(load_game("leverage"), text, new=True)


def places(*changes):
    return [fault.place for fault in checked(*changes).faults]


@pytest.mark.rule("LEV-01")
def test_the_roles_take_one_set_of_dice():
    assert places() == []
    assert places("Hitter: d4", "Hitter: d6") == places(", Hitter: d4", "") == ["roles"]


@pytest.mark.rule("LEV-02")
def test_attributes_average_d8_and_extremes_get_advice():
    assert places("Agility: d8", "Agility: d10") == places("Agility: d8", "Agility: d6") == ["attributes"]
    extreme = checked("Agility: d8", "Agility: d12", "Strength: d8", "Strength: d4")
    assert (extreme.faults, [advice.place for advice in extreme.advice]) == ([], ["attributes"])


@pytest.mark.rule("LEV-03")
def test_a_new_character_gets_every_fault_at_once():
    changes = ("One, ", "", "Cars", "Cars, Boats", ", Back Door]", "]\nsignature_assets: [{name: Yacht, die: d10}]")
    assert places(*changes) == ["distinctions", "specialties", "talents", "signature_assets"]


@pytest.mark.rule("LEV-03")
def test_a_fourth_signature_asset_on_a_first_job_gets_advice(job):
    def bring(name):
        return job.chair(name).do(Command("add-character", {"sheet": f"{NEW}signature_assets: [{name} car]"}))

    assert "plenty" not in bring("Ann")
    assert "plenty" in bring("Bo")


@pytest.mark.rule("LEV-04")
def test_the_table_shows_missing_roles_and_anyone_can_run_several_characters(job):
    assert job.state.missing_roles() == ["Grifter", "Hacker"]
    job("Bram: release Bram\nOdile: release Odile\nMara: claim Bram\ngm: call Bram Odile stakes=3")
    assert "Bram succeeds" in job("Mara: try Hitter Strength [4 4]")
    assert "Odile succeeds" in job("gm: try Grifter Strength [4 4]")


@pytest.mark.rule("LEV-05")
def test_a_recruit_fills_in_the_blanks_from_what_is_left(job):
    sheet = NEW.replace(", Hacker: d6, Hitter: d4, Mastermind: d4", "").split("distinctions")[0]
    job.chair("Nim").do(Command("add-character", {"new": True, "sheet": f"{sheet}distinctions: One\nrecruit: yes"}))
    job(
        'Nim: fill-in "Hitter d6"\nNim: fill-in specialty Cars\nNim: fill-in specialty Boats\nNim: fill-in talent Back Door'
    )
    job.refuses('Nim: fill-in "Hacker d6"', "not a choice")
    job.refuses("Nim: fill-in specialty Planes", "not a choice")
    sheet = job["Nim"].sheet
    assert (sheet.roles["Hitter"], sheet.role_dice_left(), sheet.talents[0].include) == (6, [4, 4], 1)


@pytest.mark.rule("LEV-06")
def test_finished_jobs_buy_advances(play):
    play.refuses("Bram: buy asset Truck", "has 0 to cross off")
    play.refuses("Mara: swap-assets Rig Van", "during a")
    play("gm: finish\n" + "gm: begin Another\ngm: finish\n" * 8 + "Mara: swap-assets Rig Van")
    play(
        "Bram: buy asset Truck\nBram: buy asset Shed\nBram: buy specialty Roses\nBram: buy talent Calm\nBram: buy step Agility"
    )
    sheet = play["Bram"].sheet
    assert [asset.die for asset in sheet.signature_assets] == [8, 6]
    assert [asset.die for asset in play["Mara"].sheet.signature_assets] == [6, 8]
    assert (sheet.attributes["Agility"], len(sheet.jobs), sheet.unspent_jobs) == (10, 9, [])


@pytest.mark.rule("LEV-08")
def test_a_job_runs_through_its_acts_and_planning_has_a_timer(play):
    seen = [play.state.whereabouts]
    for _ in range(5):
        play("gm: next")
        seen.append(play.state.whereabouts)
        if play.state.act == "planning":
            entry = play.table.store.entry(play.table.id, play.table.position.seq)
            assert play.state.planning_until == pytest.approx(entry.at + 20 * 60, abs=0.01)
    assert seen == [
        "Briefing: Pitch",
        "Briefing: Presentation",
        "Briefing: Planning",
        "Challenge",
        "Twist",
        "Resolution",
    ]
    play.refuses("gm: next", "last act")


@pytest.mark.rule("LEV-10")
def test_a_drafted_job_can_be_rolled_again_edited_and_begun(play):
    play("gm: finish\ngm: draft [1 1 1 1 1 1 1 1]")
    first = dict(play.state.draft.parts)
    play("gm: draft client [1]\ngm: draft place The moon")
    assert {part for part, text in play.state.draft.parts.items() if text != first[part]} == {"client", "place"}
    assert play.chair("Mara").state.draft is None
    play("gm: begin-draft")
    assert (play.state.act, len(play.state.mark.traits)) == ("pitch", 4)
    assert len({each.name for each in play.state.elements.values() if each.major} - {"Police"}) == 2


@pytest.mark.rule("LEV-12")
def test_a_scene_asset_ends_with_the_scene_and_a_job_asset_does_not(play):
    play.refuses("Mara: asset Rope --lasting", "costs 2")
    play(
        'gm: set "Mara plot points" 5\nMara: asset Rope --lasting\nMara: asset Dark on=Hall\nMara: asset Tray\nMara: prolong Tray'
    )
    assert "Dark (Hall) d6" in play("gm: call Bram stakes=40\nBram: try Hitter Strength Dark [2 2 2]")
    play("gm: scene Next\nMara: hand-over Rope Bram\nBram: lose Rope\ngm: call Bram stakes=40")
    assert ([each.name for each in play.state.of_kind("asset")], play["Mara"].plot_points) == (["Rope", "Tray"], 0)
    play.refuses("Bram: try Hitter Strength Rope", "not a choice")
    play.refuses("Bram: try Hitter Strength Tray", "not a choice")
    assert "Rope d6" in play("Bram: regain Rope\nBram: try Hitter Strength Rope [2 2 2]")


@pytest.mark.rule("LEV-11", "LEV-36")
def test_ending_a_job_records_it_and_carries_nothing_over(play):
    play("gm: award Mara\ngm: award Mara\nMara: asset Rope --lasting\ngm: reveal Police\ngm: finish")
    assert (play.state.elements, play["Mara"].plot_points, play.state.ending) == ({}, 0, "won")
    assert [job.title for job in play["Mara"].sheet.jobs] == ["The Test Job"]
    play("gm: begin Two")
    assert (play["Mara"].plot_points, [npc.name for npc in play.state.npcs.values()]) == (1, ["Holt"])


def test_a_waived_cost_is_free_and_logged_as_a_ruling(play):
    assert "cost was waived" in play("gm: waive Mara\nMara: asset Rope --lasting")
    assert play["Mara"].plot_points == 1


def test_of_two_prepared_npcs_players_find_only_the_one_revealed(play):
    play("gm: npc Zed\ngm: reveal Zed")
    play.refuses("Mara: contest against=Holt", "not a choice")
    assert [npc.name for npc in play.chair("Mara").state.npcs.values()] == ["Crane", "Zed"]


def test_a_job_saved_after_play_hides_again_what_the_group_uncovered():
    gm = new_table("leverage", example=True).gm
    before = documents.adventure_on(gm.state)
    for command in ("scene The Gala", "reveal Fear of Missing Out"):
        gm.do(command)
    assert documents.adventure_on(gm.state) == before


def test_renaming_the_open_scene_reaches_the_players():
    play = Playing("leverage")
    play('gm: scene "The Gala"\ngm: set "The Gala name" "The Ball"')
    assert play.state.without_secrets().whereabouts.endswith("The Ball")
