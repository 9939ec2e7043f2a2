import pytest

from hijinks.engine import documents
from hijinks.tables.catalogue import load_game
from tests.support.playing import Playing

THREES = "abilities: {Acrobatics: 3, Devices: 3, Fire Combat: 3, Melee Combat: 3, Relations: 3}"
GEAR = "gear: [{name: Hook, ability: Acrobatics, grade: Advanced}, {name: Zap, ability: Fire Combat, grade: Improved, keyed: yes}]"
MISSION = f"""
title: Test
secrets: [Plot]
characters:
  - {{name: Ann, cell: A, {THREES}, {GEAR}}}
  - {{name: Ann2, cell: A, {THREES}}}
  - {{name: Bo, cell: B, {THREES}}}
  - {{name: Bo2, cell: B, {THREES}}}
  - {{name: Cy, {THREES}}}
"""
KILL_BO = "gm: deal door\nBo: act Devices --risk [1 1 1 1 1 1]\n"


def mission(scene=True, **rules):
    play = Playing("faux-leon", MISSION, **{"scene_dice": 0} | rules)
    play("gm: launch --stay" + "\ngm: scene" * scene)
    return play


@pytest.fixture
def play():
    return mission()


def field(play):
    return [agent.name for agent in play.state.in_field()]


def standing(play):
    return [each.left for each in play.state.obstacles.values()]


@pytest.mark.rule("FLN-01")
def test_an_agent_has_fifteen_dice_and_a_player_runs_one_at_a_time(play):
    def faults(old, new):
        return len(
            documents.check_sheet(load_game("faux-leon"), f"name: X\n{THREES}".replace(old, new), new=True).faults
        )

    assert [faults("", ""), faults("Devices: 3", "Devices: 4"), faults("3, Devices: 3", "6, Devices: 0")] == [0, 1, 1]
    assert field(play) == ["Ann", "Bo", "Cy"]
    play.refuses("Ann: act Devices character=Ann2", "not in the field")


@pytest.mark.rule("FLN-02", "FLN-20")
@pytest.mark.parametrize(
    ("ties", "faces", "left"), [(True, "5 6 4", 0), (True, "5 4 4", 1), (False, "5 6 4", 1), (False, "5 6 5", 0)]
)
def test_fives_and_sixes_open_a_door_at_its_rating(ties, faces, left):
    play = mission(ties_succeed=ties)
    play(f"gm: deal door\nBo: act Devices [{faces}]")
    assert standing(play) == [left]


@pytest.mark.rule("FLN-03")
def test_spare_successes_carry_over_at_full_rating(play):
    play(
        "gm: deal door Red\ngm: deal door Blue\ngm: deal door Green\nBo: act Devices Red Blue Green --risk [5 5 5 5 5 1]"
    )
    assert (standing(play), play["Bo"].sheet.style) == ([0, 0, 1], 0)


@pytest.mark.rule("FLN-04", "FLN-05", "FLN-20")
def test_both_roll_at_once_and_gear_is_no_defence(play):
    play("gm: deal officer\nBo: act Melee [1 1 1 6 6]")
    assert (standing(play), play["Bo"].status) == ([1], "active")
    play('gm: set "Ann Fire Combat" 2\nAnn: act Fire device=Zap [5 5 1 1 6 6]')
    assert (standing(play), play["Ann"].status) == ([0], "dead")


@pytest.mark.rule("FLN-06")
def test_between_agents_the_quicker_acts_first_and_the_dead_do_not_answer(play):
    play("Bo: act Melee Cy\nCy: defend [5 1 1 5 5 1 6 6 6]")
    assert field(play) == ["Ann", "Cy"]
    play("gm: overrule Bo stands\nBo: act Melee Cy\nCy: defend [5 1 1 5 1 1 6 6 6 6 6 6]")
    assert field(play) == ["Ann"]


@pytest.mark.rule("FLN-07", "FLN-08")
def test_a_risk_doubles_everything_and_brings_style_or_death(play):
    play(f"Bo: lend Ann Devices\ngm: deal trap\nAnn: act Acrobatics device=Hook --risk [{'6 ' * 12}]")
    assert (play["Ann"].sheet.xp, play["Ann"].sheet.style) == (1, 1)
    assert "stupid accident" in play("Cy: act Acrobatics --risk [1 1 1 1 1 1]")


@pytest.mark.rule("FLN-09")
def test_lent_dice_come_off_the_lenders_next_roll_once(play):
    play.refuses("Bo: lend Cy Devices 4", "only 3")
    play("gm: deal door\nBo: lend Cy Devices 2\nBo: act Devices [6]\ngm: retry\nBo: act Devices [1 1 1]\ngm: retry")
    assert "no dice" in play("Ann: lend Bo Devices 3\nAnn: act Devices")
    assert "overcomes" in play("gm: retry\nCy: act Devices [1 1 1 5 5]")


@pytest.mark.rule("FLN-10", "FLN-11")
def test_a_failed_roll_ruins_its_device_and_shooting_needs_a_gun(play):
    play("gm: deal alarm\ngm: deal officer")
    play.refuses("Ann: act Devices device=Hook", "does not help")
    play("Bo: act Fire [1 1 1 1 1]\nAnn: act Acrobatics Officer device=Hook [1 1 1 1 5 1 1]")
    play.refuses("Bo: act Fire", "no working gun")
    assert play["Ann"].useless == {"Hook": "broken"}


@pytest.mark.rule("FLN-12")
def test_one_devices_roll_sets_the_gear_budget(play):
    play("Cy: kit-up [5 6 6]\nCy: buy Advanced Melee Whip")
    play.refuses("Cy: buy Advanced Melee Sword", "takes 2 dice of gear")
    play.refuses("Cy: kit-up", "has their gear")
    assert (play["Cy"].budget, play["Cy"].sheet.gear[0].dice) == (1, 2)


@pytest.mark.rule("FLN-13")
def test_a_key_is_lost_with_no_success_until_goodchild_finds_it(play):
    shoot = "gm: deal officer\nAnn: act Fire device=Zap [5 5 1 1 1 1 1 "
    assert "still has the key" in play(f"{shoot}5 1 1]")
    assert "lost the key" in play(f"{shoot}1 1 1]")
    assert "still has the key" in play(f"gm: restore\n{shoot}5 1 1]")


@pytest.mark.rule("FLN-13", "FLN-18")
def test_the_key_is_rolled_for_even_when_the_shot_ends_the_scene(play):
    play("gm: deal relations\nAnn: act Relations [5 5 5 5 5 5]\ngm: end-scene\ngm: scene")
    play("gm: overrule Cy falls\nAnn: stalk Bo\nAnn: act Fire device=Zap")
    told = play("Bo: defend [5 5 1 1 1 1 5 5 5 5 5 1 1 1]")
    assert told.index("lost the key") < told.index("The scene ends")


@pytest.mark.rule("FLN-14")
def test_a_holdout_is_found_or_leaves_the_agent_open_once(play):
    play.refuses("Bo: holdout", "still armed")
    play("gm: deal officer\nBo: act Fire [1 1 1 1 1]\nBo: holdout [1 1 1]")
    play.refuses("Bo: holdout", "once before each")
    play("Bo: act Melee [1 1 1 1 1 1 1 1]\nBo: act Melee [1 1 1 1 1]")
    assert "Holdout (Fire Combat +2)" in play("gm: deal door\nBo: holdout [5 5 5]")


@pytest.mark.rule("FLN-15", "FLN-29")
def test_those_who_finish_the_last_scene_win_and_keep_their_xp(play):
    assert "accomplished" in play("gm: end-scene\ngm: scene\n" * 2 + "gm: end-scene")
    assert [agent.sheet.xp for agent in play.state.characters.values()] == [1, 0, 1, 0, 1]
    play.refuses("Cy: improve Devices", "costs 4 XP")
    play('gm: set "Cy XP" 5\nCy: improve Devices\ngm: launch --stay')
    assert (play["Cy"].rating("Devices"), play["Cy"].sheet.xp) == (4, 1)


@pytest.mark.rule("FLN-16", "FLN-17")
def test_goodchild_is_drawn_and_the_secrets_follow_the_seat():
    play = Playing("faux-leon", MISSION)
    assert "It has 7 scenes" in play("owner: launch [3 3 4]")
    assert (play.local.gm, field(play)) == (play.chair("Bo"), ["Ann", "Cy"])
    assert (len(play.chair("Bo").state.handouts), play.local.owner.state.handouts) == (1, {})
    assert "The goal: Escape. The place: Moon." in play("Bo: brief Escape place=Moon")
    play("Bo: scene\nBo: end-scene\n" * 6)
    assert "Operation" in play("Bo: scene\nBo: end-scene [1 1]")
    assert "takes back" in play("owner: undo")


@pytest.mark.rule("FLN-18")
def test_ratings_rise_each_act_and_a_plain_failure_waits_for_goodchild(play):
    play(
        'gm: end-scene\ngm: scene\ngm: obstacle barrier Moat ratings="Acrobatics 2"\ngm: deal Moat\nBo: act Acrobatics [5 5 1]'
    )
    play.refuses("Cy: act Acrobatics Moat", "another try")
    assert "overcomes Moat" in play("gm: deal door\nCy: act Acrobatics [5 5 5]")


@pytest.mark.rule("FLN-19")
def test_troopers_dwindle_and_shoot_at_goodchilds_pick(play):
    play("gm: deal soldiers aim=Cy [2 3]\nBo: act Fire [5 5 1 5 5 5 1 1]")
    assert (standing(play), field(play)) == ([3], ["Ann", "Bo"])


@pytest.mark.rule("FLN-21")
def test_each_agent_passes_a_trap_or_rolls_two_or_dies(play):
    play("gm: deal trap\nAnn: act Acrobatics [5 1 1]\nBo: act Acrobatics [1 1 1]\nBo: defend [5 5 1]")
    assert standing(play) == [1]
    assert "Cy does not get clear" in play("Cy: act Acrobatics [1 1 1]\nCy: defend [5 1 1]")


@pytest.mark.rule("FLN-22")
def test_an_advanced_trap_attacks_once_with_four_dice(play):
    assert "Bo is unhurt" in play("gm: deal advanced-trap\nBo: act Devices [5 1 1 5 5 1 1]")
    assert "Cy is killed" in play("Cy: act Acrobatics [5 1 1 5 5 5 1]")


@pytest.mark.rule("FLN-23")
def test_a_failed_alarm_brings_masses_one_after_another(play):
    assert "2 masses" in play("gm: deal alarm\nBo: act Devices [5 5 1 2 1 1]")
    assert "There are 3 troopers" in play("Bo: act Fire [5 5 1 1 1 1 2]")
    play("Bo: act Fire [5 5 5 1 1 1]")
    assert standing(play) == [0, 0]


@pytest.mark.rule("FLN-24")
def test_an_agent_who_loses_in_relations_turns_even_if_they_also_win(play):
    play("gm: deal relations\nBo: act Relations [5 5 5 5 5 5]")
    assert (play["Bo"].turned, play["Bo"].admirers) == (True, 0)
    play("gm: end-scene\ngm: scene\ngm: deal door\nBo: stalk Cy")
    play.refuses("Bo: act Devices Locked", "not a choice")
    play.refuses("Bo: act Melee Ann", "not a choice")
    assert "takes on Cy" in play("Bo: act Melee")


@pytest.mark.rule("FLN-25", "FLN-26")
def test_an_admirer_or_a_pass_avoids_one_obstacle(play):
    play("gm: deal relations\nBo: act Relations [5 5 5 1 1 1]\ngm: reward Cy\ngm: reward Ann Wings ability=Acrobatics")
    play("gm: deal trap\nBo: send-admirer Trap\nAnn: act Acrobatics device=Wings [1 1 1 5]\ngm: deal trap Pit")
    assert (standing(play), list(play.state.obstacles.values())[-1].passed) == ([0, 0, 1], [])
    play.refuses("Bo: send-admirer Pit", "no conflict")


@pytest.mark.rule("FLN-27", "FLN-28")
def test_the_last_to_die_becomes_goodchild_as_the_scene_ends(play):
    play(f"{KILL_BO}Ann: act Devices --risk [1 1 1 1 1 1]")
    assert play.local.gm == play.local.owner
    play("gm: end-scene\nAnn: brief Find the cure place=Zeppelin")
    assert (play.local.gm, field(play)) == (play.chair("Ann"), ["Bo2", "Cy"])
    assert (play.state.secondary_goals, play.state.place) == (["Find the cure"], "Zeppelin")


@pytest.mark.rule("FLN-18", "FLN-27")
def test_a_death_that_ends_the_scene_is_undone_in_one_step(play):
    play(f"gm: overrule Ann falls\ngm: overrule Cy falls\n{KILL_BO}")
    assert (play.state.scene, play.local.gm) == (None, play.chair("Bo"))
    play("owner: undo")
    assert (field(play), play.local.gm, standing(play)) == (["Bo"], play.local.owner, [1])


@pytest.mark.rule("FLN-29")
def test_the_last_agents_are_found_wherever_they_are_and_then_the_mission_is_lost(play):
    play('gm: set "Ann turned" yes\ngm: overrule Cy falls\ngm: overrule Bo falls')
    assert (play["Ann"].forfeited, field(play), play.local.gm) == (True, ["Ann", "Ann2"], play.chair("Bo"))
    play("gm: scene\ngm: overrule Ann2 falls\ngm: scene")
    assert (field(play), play.local.gm) == (["Ann", "Bo2"], play.chair("Ann"))
    assert "mission is lost" in play("gm: overrule Bo2 falls")


@pytest.mark.rule("FLN-29")
def test_if_only_goodchild_has_an_agent_another_player_takes_the_seat(play):
    play('gm: set "Ann2 status" dead\ngm: overrule Ann falls\ngm: overrule Cy falls\ngm: overrule Bo falls [3]')
    assert (field(play), play.local.gm) == (["Bo2"], play.chair("Cy"))


def test_a_door_that_holds_says_so_even_if_it_is_not_named(play):
    play("gm: deal door\nBo: act Devices [1 1 1]")
    play.refuses("Cy: act Devices", "yet to allow another try")


def test_an_obstacle_that_is_ruled_to_fall_no_longer_holds(play):
    play("gm: deal door\nBo: act Devices [1 1 1]\ngm: overrule door falls")
    assert "retry" not in play.local.gm.moves


def test_a_death_closes_only_that_agents_questions(play):
    play("gm: deal door\nBo: act Devices [1 1 1]\ngm: overrule Cy falls")
    assert "retry" in play.local.gm.moves


@pytest.mark.rule("FLN-11")
def test_firing_with_no_device_does_not_pick_up_the_best_gun(play):
    play("gm: deal officer")
    play.refuses("Ann: act Fire device=none", "needs a gun")


@pytest.mark.rule("FLN-27")
def test_an_agent_brought_back_to_life_does_not_become_goodchild(play):
    goodchild = play.state.gm
    play(f'{KILL_BO}gm: set "Bo status" active\ngm: end-scene')
    assert (play.state.gm, field(play)) == (goodchild, ["Ann", "Bo", "Cy"])


@pytest.mark.rule("FLN-29")
def test_a_mission_is_not_lost_because_the_players_have_left(play):
    play("gm: deal door\nCy: dice real\nCy: act Devices")
    play("gm: remove-seat Ann\ngm: remove-seat Bo\ngm: remove-seat Cy\ngm: cancel")
    play.refuses("gm: end-scene", "No agent is in the field")
    play("Newcomer: claim Cy\ngm: end-scene")
    assert (play.state.result, field(play)) == (None, ["Cy"])


@pytest.mark.rule("FLN-12")
def test_a_cancelled_roll_for_gear_can_be_made_again_and_an_open_one_cannot(play):
    play("Cy: dice real\nCy: kit-up")
    play.refuses("Cy: kit-up", "question to answer")
    play("gm: cancel\nCy: dice table\nCy: kit-up [5 1 1]")
    play.refuses("Cy: buy Advanced Devices Pick", "Advanced takes 2 dice of gear, and Cy has 1")


def test_an_agent_who_is_won_back_has_no_quarry_to_name():
    (play := mission(scene=False))('gm: set "Bo turned" on\ngm: scene')
    assert "stalk" in play.chair("Bo").moves
    play("Cy: act Relations Bo\nBo: defend [6 6 6 1 1 1 6 6 6 1 1 1]")
    assert (play["Bo"].turned, "stalk" in play.chair("Bo").moves) == (False, False)


def test_a_new_goodchilds_agent_leaves_the_field_once_the_clash_is_over(play):
    bot = play.table.join("Cog", "bot")
    play(f"owner: hand-gm {bot}\nCy: act Acrobatics Bo\nowner: hand-gm Cy")
    play("Bo: defend [1 1 1 1 1 1 1 1 1 1 1 1]")
    assert field(play) == ["Ann", "Bo"]
