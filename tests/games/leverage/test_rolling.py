from fractions import Fraction

import pytest


def dice_on_table(play):
    return [(each.kind, each.die) for each in play.state.elements.values() if not each.hidden]


@pytest.mark.rule("LEV-14")
def test_a_pool_is_one_role_one_attribute_and_whatever_else_applies_once(play):
    play("gm: call Mara stakes=30")
    play.refuses("Mara: try Thief", "Pick a Role and an Attribute")
    play.refuses("Mara: try Thief Grifter Agility", "one Role")
    play.refuses("Mara: try Thief Agility Locks Locks", "counts once")
    play.refuses("Mara: try Thief Agility Magpie Magpie d4", "counts once")
    play.refuses("Mara: try Thief Agility Bossy", "not a choice")
    play.refuses("Mara: try Thief Agility dice=d12", "adds dice")
    told = play("Mara: try Thief Agility Magpie Locks Rig [2 3 4 5 6]")
    assert "Thief d10: 2, Agility d8: 3, Magpie d8: 4, Locks d6: 5*, Rig d8: 6*" in told


@pytest.mark.rule("LEV-14")
def test_a_pool_of_one_die_is_padded_with_a_d6(play):
    assert "[d10: 9*, d6: 6*]" in play("gm: call Mara dice=d10 [9 6]")


@pytest.mark.rule("LEV-15")
@pytest.mark.parametrize(("pays", "points"), [(True, 2), (False, 1)])
def test_a_distinction_as_a_d4_earns_one_point(new_job, game, pays, points):
    play = new_job(game, hindrance_pays=pays)
    play("gm: call Mara stakes=2\nMara: try Thief Agility Magpie d4 Quiet d4 [5 5 2 2]")
    assert play["Mara"].plot_points == points


@pytest.mark.rule("LEV-16")
@pytest.mark.parametrize(("faces", "total"), [("7 3 5", 12), ("1 6 1", 6), ("1 1 1", 0)])
def test_ones_are_set_aside_and_the_best_two_count(play, faces, total):
    assert f"rolls {total} against" in play(f"gm: call Mara stakes=30\nMara: try Thief Agility Locks [{faces}]")


@pytest.mark.rule("LEV-17")
def test_a_point_includes_a_further_die_but_never_a_one(play):
    play("gm: call Mara stakes=10\nMara: try Thief Agility Locks Rig [5 4 1 3]")
    assert play.asked == ["adjust"]
    assert (play.odds("Mara: keep"), play.odds("Mara: include")) == ({"Success": 0}, {"Success": 1})
    play.refuses("Mara: include die3", "not a choice")
    assert "rolls 12 against 10" in play("Mara: include")
    assert play["Mara"].plot_points == 1  # one spent, and one earned by the 1


@pytest.mark.rule("LEV-17", "LEV-18")
def test_the_point_that_a_one_earns_cannot_be_spent_on_the_same_roll(play):
    told = play('gm: set "Mara plot points" 0\ngm: call Mara stakes=10\nMara: try Thief Agility Locks Rig [5 4 1 3]')
    assert "Mara fails" in told
    assert "The 1 makes" in told
    assert (play.asked, play["Mara"].plot_points) == ([], 1)


@pytest.mark.rule("LEV-17", "LEV-11")
def test_the_fixers_point_goes_to_the_player_being_rolled_against(play):
    assert "stakes at 15" in play("gm: call Mara dice=3d6 [4 5 6]\ngm: include")
    assert (play["Mara"].plot_points, play["Odile"].plot_points) == (2, 1)


@pytest.mark.rule("LEV-18")
@pytest.mark.parametrize(("ones", "die"), [(1, 6), (2, 8), (3, 10), (4, 12), (5, 12)])
def test_a_players_ones_make_one_complication_and_earn_one_point(play, ones, die):
    faces = "1 " * ones + "5 " * (5 - ones)
    play(f"gm: call Mara stakes=30\nMara: try Thief Agility Magpie Locks Rig [{faces}]")
    assert (dice_on_table(play), play["Mara"].plot_points, play.asked) == ([("complication", die)], 2, [])


@pytest.mark.rule("LEV-18")
def test_the_fixer_names_a_complication_later_or_steps_up_another(play):
    slip = "gm: call Mara stakes=30\nMara: try Thief Agility [1 5]\n"
    assert "Complication is Alarm d6" in play(f"{slip}gm: name Alarm")
    assert "Alarm grows to d8" in play(f"{slip}gm: step-up Alarm")
    assert dice_on_table(play) == [("complication", 8)]


@pytest.mark.rule("LEV-19", "LEV-20")
def test_the_fixers_ones_make_an_opportunity_that_the_crew_uses_for_free(play):
    play("gm: call Mara [1 1]\ngm: name Open Door")
    assert "Open Door d8: 7*" in play("Mara: try Thief Agility Open Door [2 3 7]")
    play("gm: scene Later")
    assert (dice_on_table(play), play["Mara"].plot_points) == ([("opportunity", 8)], 1)
    play.refuses("gm: call Mara traits=Open", "not a choice")


@pytest.mark.rule("LEV-09", "LEV-20")
def test_a_major_complication_is_secret_until_it_is_brought_in_against_the_crew(play):
    assert "Police" not in str(play.chair("Mara").state)
    assert "Police d8: 8*" in play("gm: reveal Police\ngm: call Mara traits=Police [8 2]")
    play.refuses("Mara: try Thief Agility Police", "not a choice")
    play("gm: discard Police\ngm: create opportunity Fog die=d12 --shown")
    assert dice_on_table(play) == [("opportunity", 12)]


@pytest.mark.rule("LEV-07")
def test_an_npcs_known_trait_can_be_turned_against_it(play):
    play('gm: npc Vault "Thick d12, Old" kind=object --shown\ngm: contest Mara Crane')
    play.refuses("Mara: try Thief Agility Guilty", "not a choice")
    assert "Vain d8: 8*, Old d6: 1" in play("Mara: try Thief Agility Vain Old [1 2 8 1]")
    assert "Guilty" not in play("gm: try Guilty Rich [10 2]")


@pytest.mark.rule("LEV-13")
def test_the_fixer_steps_up_an_asset_or_adds_a_die_for_one_roll(play):
    play("gm: boost Rig\ngm: call Mara stakes=40\ngm: situational Mara d4 Rain")
    assert "Rig d10: 10*, Rain d4: 2" in play("Mara: try Thief Agility Rig [2 3 10 2]")
    assert "Rig d8: 8*]" in play("gm: call Mara stakes=40\nMara: try Thief Agility Rig [2 3 8]")


@pytest.mark.rule("LEV-22")
def test_a_trivial_action_is_logged_with_no_dice(play):
    assert "Open the door" in play("Mara: trivial Open the door")
    assert "Mara succeeds" in play("Mara: attempt Climb\ngm: wave-through")


@pytest.mark.rule("LEV-23")
@pytest.mark.parametrize(("faces", "outcome"), [("5 4", "fails"), ("5 5", "succeeds")])
def test_a_basic_action_must_beat_the_stakes_and_failure_brings_nothing(play, faces, outcome):
    assert f"Mara {outcome}" in play(f"gm: call Mara [4 5]\nMara: try Thief Agility [{faces}]")
    assert (dice_on_table(play), play["Mara"].plot_points) == ([], 1)


@pytest.mark.rule("LEV-24")
def test_a_failed_notice_makes_no_complication(play):
    assert "part of the story" in play("gm: call Mara --notice [4 5]\nMara: try Thief Alertness [1 5]")
    assert "notices nothing" in play("Mara: attempt --notice\ngm: try [4 5]\nMara: try Thief Alertness [1 5]")
    assert (dice_on_table(play), play["Mara"].plot_points) == ([], 1)
    assert "notices it" in play("gm: call Mara --notice [2 2]\nMara: try Thief Alertness [1 5]")
    assert (dice_on_table(play), play["Mara"].plot_points) == ([("complication", 6)], 2)


def test_corrected_stakes_judge_the_same_faces_again(play):
    assert "fails" in play("gm: call Mara [5 6]\nMara: try Thief Agility Locks [1 5 6]")
    assert "Mara succeeds" in play("gm: stakes 10")
    assert (dice_on_table(play), play["Mara"].plot_points) == ([("complication", 6)], 2)


def test_hidden_stakes_look_the_same_whatever_they_are(new_job, game):
    low, high = new_job(game), new_job(game)
    low("gm: call Mara --secret [1 6]")
    high("gm: call Mara --secret [6 6]")
    assert low.chair("Mara").state == high.chair("Mara").state
    assert low.chair("Mara").log == high.chair("Mara").log
    assert low.odds("Mara: try Thief Agility") == high.odds("Mara: try Thief Agility")
    assert "The stakes were 6" in low("Mara: try Thief Agility [4 4]")
    assert dice_on_table(low) == [("opportunity", 6)]


def test_the_odds_of_a_pool_are_shown_unless_the_table_turns_them_off(play):
    play("gm: call Mara stakes=8")
    assert play.odds("Mara: try Grifter Agility") == {"Success": Fraction(17, 32), "Complication": Fraction(15, 64)}
    play("gm: house-rule show_odds off")
    assert play.chair("Mara").odds("try Thief Agility") is None


def test_real_dice_are_checked_and_marked(play):
    play("Mara: dice real\ngm: call Mara stakes=8\nMara: try Grifter Agility Locks")
    play.refuses("Mara: faces 7 8 9", "d6 cannot show")
    assert "(real dice)" in play("Mara: faces 7 8 2")


def test_a_pool_with_a_d7_is_refused_and_nothing_is_rolled(play):
    play.refuses('gm: call Mara dice="d8 d7"', "d7")
