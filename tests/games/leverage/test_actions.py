from random import Random

import pytest

from hijinks.dice import RandomDice
from hijinks.engine import Command, Roll
from hijinks.games.leverage import bot

OPENED = "Mara: contest against=Crane\nMara: try Thief Agility [4 4]\n"
RACE = 'gm: timed Mara "Panel; Wires (2d8)" time=3 [3 3 4 4]\n'


@pytest.mark.rule("LEV-25")
@pytest.mark.parametrize(("faces", "down"), [("4 4", "Crane"), ("7 6", "Mara")])
def test_a_tie_loses_a_contest_and_five_over_wins_it(job, faces, down):
    assert f"{down} is taken down" in job(f"{OPENED}gm: try [{faces}]")


@pytest.mark.rule("LEV-25")
def test_any_other_roll_becomes_the_stakes(play):
    play(f"{OPENED}gm: try [6 6]")
    assert "beat 12" in play.state.questions[0].text
    assert "Mara wins" in play("Mara: try [7 6]\ngm: try [7 6]")


@pytest.mark.rule("LEV-25")
def test_taken_down_lasts_until_freed_or_the_scene_ends(job):
    lose = "Mara: contest against=Bram\nMara: try Thief Agility [4 4]\nBram: try Hitter Strength [2 2]"
    job(lose)
    job.refuses("gm: call Bram", "taken down")
    job(f"gm: free Bram\n{lose}")
    assert job["Bram"].down
    job("gm: scene Next")
    assert not job["Bram"].down


@pytest.mark.rule("LEV-26")
def test_giving_in_escapes_for_a_d6(job):
    job("Mara: contest against=Crane")
    job.refuses("Mara: give-in", "nothing to give in to")
    assert "d6 Complication" in job("Mara: try Thief Agility [4 4]\ngm: try [5 5]\nMara: give-in")
    assert "d6 Opportunity" in job(f"{OPENED}gm: give-in")
    assert not any(figure.down for figure in job.state.figures())
    assert job["Mara"].plot_points == 1


@pytest.mark.rule("LEV-27")
def test_each_raise_costs_the_other_side_its_smallest_assisting_die(job):
    job('gm: set "Mara plot points" 0\nMara: contest against=Crane\nOdile: assist Hacker\nBram: assist Hitter')
    job.refuses("Bram: assist Thief", "helping already")
    assert "Odile d6: 2, Bram d10: 2" in job("Mara: try Thief Agility [4 4 2 2]")
    assert "loses the help of Odile d6" in job("gm: try [5 5]")
    assert "Bram d10: 9*]" in job("Mara: try [2 3 9]")


def test_help_that_comes_while_a_roll_is_being_settled_is_told_to_wait(job):
    job("Mara: contest against=Crane\nMara: try Thief Agility Magpie [4 4 2]")
    job.refuses("Odile: assist Hacker", "being settled")
    job("Mara: keep\nOdile: assist Hacker")


def test_overruling_a_finished_contest_takes_back_what_followed(job):
    job(f"{OPENED}gm: try [7 6]\ngm: overrule success")
    assert [figure.name for figure in job.state.figures() if figure.down] == ["Crane"]


@pytest.mark.rule("LEV-28")
@pytest.mark.parametrize(("faces", "time", "stakes"), [("6 5", 3, 8), ("5 5", 2, 8), ("3 3", 2, 6)])
def test_a_step_takes_no_time_one_action_or_another_try(play, faces, time, stakes):
    play(f"{RACE}Mara: try Thief Agility [{faces}]")
    [race] = play.state.actions.values()
    assert (race.time, race.stakes) == (time, stakes)
    assert [shown for _, shown in race.card().facts].count("done") == (stakes == 8)


@pytest.mark.rule("LEV-29")
@pytest.mark.parametrize(("faces", "time"), [("4 4", 3), ("6 5", 4), ("3 3", 2)])
def test_one_other_character_buys_time_between_two_attempts(play, faces, time):
    play(RACE)
    play.refuses("Bram: buy-time", "between two attempts")
    play(f"Mara: try Thief Agility [2 2]\nBram: buy-time\ngm: try [3 3]\nBram: try Hitter Strength [{faces}]")
    [race] = play.state.actions.values()
    assert (race.time, play.asked) == (time, ["turn"])
    play.refuses("Odile: buy-time", "between two attempts")
    play("Mara: try [2 2]")
    assert ("buy-time" in play.chair("Bram").moves) == (time > 2)


@pytest.mark.rule("LEV-30", "LEV-29")
def test_a_sequence_ends_clean_with_a_choice_or_caught(play):
    assert "succeeds, and gets away clean" in play(f"{RACE}Mara: try Thief Agility [4 4]\nMara: try [5 5]")
    close = f"{RACE}Mara: try Thief Agility [2 2]\nMara: try [4 4]\n"
    assert "does not get away" in play(f"{close}Mara: try [5 5]\nMara: choose success")
    assert "empty-handed" in play(f"{close}Mara: try [5 5]\nMara: choose escape")
    told = play(f"{close}Mara: try [1 5]")
    assert "is caught" in told
    assert "d6 Complication" in told
    play.refuses("Bram: buy-time")


@pytest.mark.rule("LEV-21")
def test_talents_add_include_and_stand_in_on_their_own_terms(play):
    play("gm: call Mara stakes=40")
    play.refuses("Mara: try Grifter Agility Deft", "only with the Thief Role")
    assert "rolls 12" in play("Mara: try Thief Agility Deft Push [3 4 5]")
    play("gm: call Mara stakes=40")
    play.refuses("Mara: try Thief Agility Push", "costs 1 Plot Point")
    assert "d10: 10" in play("Mara: try Hitter Agility Studied [10 2]")
    play("Mara: contest against=Crane")
    play.refuses("Mara: try Hitter Agility Studied", "once a Scene")
    play.refuses("Mara: try Thief Agility Deft", "only in a basic Action")
    assert "d10: 9" in play(
        "gm: cancel\ngm: scene Next\ngm: call Mara stakes=40\nMara: try Hitter Agility Studied [9 2]"
    )


@pytest.mark.rule("LEV-21", "LEV-19")
def test_an_opportunity_sets_off_a_talent_that_rolls_again(play):
    fail = "Mara: try Thief Agility [1 2]\n"
    assert "fails" in play(f"gm: call Mara [3 3]\n{fail}")
    told = play(f"gm: call Mara [1 6]\n{fail}Mara: roll-again Encore [6 6]")
    assert "succeeds" in told
    assert "Complication" not in told
    assert "fails" in play(f"gm: scene Next\ngm: call Mara [1 6]\n{fail}")


@pytest.mark.rule("LEV-21")
def test_talents_that_are_used_by_themselves(play):
    play("Odile: use Rage")
    assert (play["Odile"].die("Strength"), play["Odile"].die("Intelligence")) == (12, 4)
    play("Odile: dismiss Rage\nOdile: use Fund Bram\ngm: reveal Police\nOdile: use Smooth")
    assert (play["Odile"].die("Strength"), play["Bram"].plot_points) == (8, 3)
    assert [each.die for each in play.state.of_kind("complication")] == [6]
    assert "Drone d10" in play("Odile: use Gadget name=Drone")
    assert "She speaks it" in play("Odile: use Polyglot")
    assert "[d8: 5*, d6: 5*]" in play('Odile: use Rattle\ngm: call Odile dice="d10 d6" [5 5]')
    assert "Coach d8" in play("Odile: use Coach Mara\ngm: call Mara stakes=40\nMara: try Thief Agility Coach [2 2 2]")
    play.refuses("Odile: use Stall", "Timed Sequence")
    assert "now has 5" in play(f"{RACE}Odile: use Stall")
    play.refuses("Mara: try Thief Agility Coach", "not a choice")


@pytest.mark.rule("LEV-31", "LEV-32")
def test_a_cue_buys_a_scene_asset_with_no_roll(play):
    play("gm: taunt Mara\nMara: remember Spare key\nOdile: lead-in Bram\nBram: remember Crowbar")
    assert [play[name].plot_points for name in ("Mara", "Odile", "Bram")] == [0, 2, 0]
    assert [(each.die, each.lasts) for each in play.state.of_kind("asset")] == [(6, "scene")] * 2
    play("gm: taunt Mara")
    play.refuses("Mara: remember Rope", "costs 1 Plot Point")


@pytest.mark.rule("LEV-33")
@pytest.mark.parametrize(("faces", "assets"), [("2 2", ["Key"]), ("6 6", [])])
def test_a_flashback_interrupts_an_action_and_takes_nobody_down(play, faces, assets):
    play(f"gm: call Mara stakes=11\nMara: flashback Key\nMara: try Thief Agility [3 3]\ngm: try [{faces}]")
    assert [each.name for each in play.state.of_kind("asset")] == assets
    assert (play["Mara"].plot_points, play["Mara"].down) == (0, False)
    assert [question.text for question in play.state.questions] == ["Mara, beat 11: Pull it off."]


@pytest.mark.rule("LEV-34", "LEV-35", "LEV-36")
def test_the_wrap_up_builds_assets_for_the_contest_with_the_mark(play):
    play.refuses("Odile: wrap-up", "Resolution")
    play("gm: scene One\ngm: next\ngm: next")
    play.refuses("Mara: wrap-up", "Mastermind calls")
    play(
        "Odile: wrap-up\nOdile: pay-for Mara\nOdile: sit-out\nMara: join-in Bug to=Bram [3 3]\nBram: join-in Van [6 6]"
    )
    assert "Odile's" in play("Mara: try Thief Agility [2 2 9]")
    assert "comes to nothing" in play("Bram: try Hitter Strength [1 2]")
    assert [play[name].plot_points for name in ("Mara", "Odile", "Bram")] == [1, 0, 0]
    assert [each.name for each in play.state.elements.values() if not each.hidden] == ["Bug"]
    told = play("Odile: showdown Odile\nOdile: try Grifter Agility [2 2 6]")
    assert "takes on Crane" in told
    assert "Bug d6: 6*" in told


@pytest.mark.rule("LEV-34")
def test_a_crew_with_no_mastermind_picks_its_caller_and_an_absent_player_is_skipped(play):
    play("gm: remove-character Odile\ngm: scene One\ngm: next\ngm: next\nMara: wrap-up\nMara: sit-out\ngm: away Bram")
    assert play.asked == ["showdown-due"]


TO_THE_WRAP_UP = "gm: scene One\ngm: next\ngm: next\n"
ALL_SIT_OUT = "Odile: wrap-up\nOdile: sit-out\nMara: sit-out\nBram: sit-out\n"


@pytest.mark.rule("LEV-36")
def test_a_mark_who_was_never_met_stays_out_of_the_next_showdown(play):
    play('gm: finish\ngm: begin Two\ngm: npc Unmet "Sly d10" --mark\ngm: finish lost\ngm: begin Three')
    told = play(f'gm: npc Latest "Rich d8" --mark\n{TO_THE_WRAP_UP}{ALL_SIT_OUT}Odile: showdown Odile')
    assert "takes on Latest" in told
    assert "Unmet" not in told


@pytest.mark.rule("LEV-35")
def test_a_wrap_up_flashback_shows_no_chance_of_a_complication(play):
    play(f"{TO_THE_WRAP_UP}Odile: wrap-up\nMara: join-in Key [2 2]")
    assert list(play.odds("Mara: try Thief Agility")) == ["Success"]


def test_a_flashback_under_way_comes_before_the_invitations_still_open(play):
    play(f"{TO_THE_WRAP_UP}gm: dice real\nBram: release\nOdile: wrap-up\nMara: join-in Key")
    view = play.table.position.view(play.state.gm)
    assert len(view.own_questions()) == 2
    assert isinstance(view.pressing_question(), Roll)


@pytest.mark.rule("LEV-25", "LEV-34")
def test_whoever_is_taken_down_has_no_part_in_the_wrap_up(play):
    play(f'{TO_THE_WRAP_UP}gm: set "Odile taken down" yes\nMara: wrap-up\nMara: sit-out\nBram: sit-out')
    play.refuses("Mara: showdown Odile", "taken down")


@pytest.mark.rule("LEV-35")
def test_a_wrap_up_outlasts_a_cancelled_flashback_and_a_departure(play):
    play(f"{TO_THE_WRAP_UP}Odile: wrap-up\nMara: join-in Key [2 2]\ngm: cancel")
    assert play.asked == ["invited", "invited"]
    play("Odile: sit-out\nBram: join-in Van [2 2]\ngm: cancel\nOdile: showdown Odile\ngm: overrule success")
    play("Odile: impose Afraid [2 2]\n" * ("impose" in play.asked) + "gm: remove-character Bram")
    play.refuses("Odile: wrap-up", "already")


@pytest.mark.rule("LEV-06")
def test_an_advance_out_of_reach_is_refused_with_its_own_price(play):
    play.refuses("Mara: buy step Thief", "takes 4 finished")


@pytest.mark.rule("LEV-08")
def test_what_is_prepared_between_jobs_comes_before_what_is_left_over(play):
    play("gm: npc Old --shown\ngm: finish\ngm: npc Baron --mark\ngm: reveal Baron\ngm: begin Two")
    assert [npc.name for npc in play.state.npcs.values() if not npc.hidden] == ["Baron"]


def test_hidden_stakes_stay_hidden_until_the_whole_call_has_rolled(play):
    told = play("gm: call Mara Bram stakes=17 --secret\nMara: try Thief Agility [2 2]")
    assert "17" not in told
    assert play.chair("Bram").state.last.stakes is None
    assert "The stakes were 17" in play("Bram: try Thief Agility [2 2]")


def test_a_scene_reveals_its_own_npc_and_not_a_namesake_from_another_file(play):
    for text in ("npcs: [{name: Voss}]\nscenes: [{name: Lobby, reveals: [Voss]}]", "npcs: [{name: Voss, mark: true}]"):
        play.local.gm.do(Command("load-adventure", {"adventure": f"title: More\n{text}"}))
    play("gm: scene Lobby")
    assert [npc.mark for npc in play.chair("Mara").state.npcs.values() if npc.name == "Voss"] == [False]


def test_a_drafts_title_does_not_name_its_hidden_mark(play):
    play("gm: finish")
    play.table.dice = RandomDice(1)
    play.local.gm.do("draft")
    play.local.gm.do("begin-draft")
    assert play.state.title.split()[1] not in play.state.mark.name


def test_a_bot_that_is_taken_down_sits_the_wrap_up_out(play):
    play(f'{TO_THE_WRAP_UP}Odile: wrap-up\ngm: set "Mara taken down" yes')
    assert bot.choose(play.table.position.view(play.chair("Mara").id), Random(1)).verb == "sit-out"


def test_an_asset_is_lent_at_its_rating_and_keeps_its_step_up_for_one_roll(job):
    assert "with a d8" in job("gm: boost Rig\nBram: contest against=Crane\nMara: assist Rig")
    assert job.state.boosted


def test_the_mark_faces_no_showdown_while_busy_or_taken_down(job):
    job(f"{TO_THE_WRAP_UP}{ALL_SIT_OUT}Mara: contest against=Crane")
    job.refuses("Odile: showdown Odile", "Crane is already in an Action")
    assert "takes on Crane" not in job("gm: overrule success\nOdile: showdown Odile")


def test_time_is_bought_for_the_sequence_that_is_named(job):
    job('gm: timed Mara "a;b" [3 3 3 3]\ngm: timed Odile "c;d" [3 3 3 3]\ngm: set "Odile plot points" 0')
    job("Mara: try Thief Agility [2 2]\nOdile: try Grifter Agility [2 2]")
    job.refuses("Bram: buy-time", "Mara or Odile")
    assert "Odile gains" in job("Bram: buy-time helping=Odile\ngm: try [3 3]\nBram: try Hitter Strength [4 4]")


def test_giving_in_to_a_flashback_shows_no_price(play):
    play("gm: scene One\nMara: flashback Rope\nMara: try Thief Agility [2 2]\ngm: try [3 3]")
    assert "d6" not in str(play.chair("Mara").odds("give-in" + " Injured" * (play.table.game.name == "fantasy")))


def test_a_step_may_end_in_a_bracket_that_is_not_dice(job):
    job('gm: timed Mara "Reach the vault (deck 3)" [2 2]')
    assert [step.name for action in job.state.actions.values() for step in action.steps] == ["Reach the vault (deck 3)"]
