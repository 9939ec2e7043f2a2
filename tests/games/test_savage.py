from fractions import Fraction
from itertools import permutations

import pytest

from hijinks.engine import Command, documents
from hijinks.tables.catalogue import load_game
from tests.support.playing import Playing

CREW = """
title: Test
characters:
  - {name: Ann, skills: {Stealth: d8, Thievery: d8, Hacking: d12+1}, starting_bennies: 0, logistics: 2.5}
  - {name: Bo, skills: {Stealth: d8, Thievery: d8}, edges: [{name: Alert, bonuses: {Notice: 2}}], starting_bennies: 0}
  - {name: Cy, skills: {Stealth: d8, Driving: d8}}
  - {name: Di, starting_bennies: 0}
npcs: [{name: Guard, traits: {Notice: d8}}]
"""


@pytest.fixture
def play():
    return Playing("savage", CREW)


def heist(steps="Stealth, Thievery", crew="Ann Bo", **rules):
    play = Playing("savage", CREW, **rules)
    play(f'gm: plan-heist "{steps}" security=1\ngm: heist\ngm: crew {crew}\nAnn: lead 1 Ann')
    return play


@pytest.mark.rule("SAV-01")
def test_the_builder_counts_points_and_only_advises():
    game, text = load_game("savage"), "name: Al\nattributes: {agility: d6}\nskills: {Stealth: d8, Driving: d6}"
    checked = documents.check_sheet(game, text, new=True)
    assert (checked.faults, checked.sheet.attribute_steps, checked.sheet.skill_points) == ([], 1, 5)
    assert "10 skill points left" in checked.advice[1].problem
    assert (
        "7 skill points left" in documents.check_sheet(game, text, game.house_rules(skill_points=12)).advice[1].problem
    )


@pytest.mark.rule("SAV-01", "SAV-02")
def test_the_better_die_counts_and_aces_add(play):
    assert "14, a success and 2 raises" in play("Ann: check Stealth [3 6 6 2]")
    assert "4, a success." in play("Ann: check Hacking [3 2]")
    assert "4, a success." in play("Bo: check Notice [2 1]")
    assert "3, a failure" in play("gm: npc-roll Guard Notice [3]")


@pytest.mark.rule("SAV-03")
def test_unskilled_is_a_d4_with_two_off_either_die(play):
    assert "2, a failure" in play("Ann: check Driving modifier=-1 [3 5]")


@pytest.mark.rule("SAV-04")
def test_only_natural_double_ones_are_critical(play):
    assert "0, a failure" in play("Ann: check Stealth modifier=-2 [1 2]")
    assert "Critical Failure" in play("Ann: check Stealth modifier=5 [1 1]")
    assert "Critical Failure" in play("gm: npc-roll Guard Notice [1 1]")
    assert "1, a failure" in play("gm: npc-roll Guard Notice [1 6]")


@pytest.mark.rule("SAV-05")
def test_bennies_buy_new_rolls_and_the_best_stands(play):
    assert (
        "5, a success" in play("Cy: check Stealth [2 2]\nCy: bennie [5 1]\nCy: bennie [3 2]\nCy: keep").splitlines()[-1]
    )
    assert "Critical Failure" in play("Cy: check Stealth [7 2]\nCy: bennie [1 1]").splitlines()[-1]
    play("gm: award Cy\nCy: check Stealth [1 1]")
    assert (play.asked, play["Cy"].bennies) == ([], 1)
    play("gm: new-session")
    assert play["Cy"].bennies == 3


@pytest.mark.rule("SAV-06")
def test_support_adds_up_to_four_to_one_roll(play):
    play("Ann: support Di Stealth [8 1 2]\nBo: support Di Stealth [8 1 2]\nCy: support Di Stealth [4 2]\nCy: keep")
    assert "(Support +4): 6" in play("Di: check Stealth [2 2]")
    assert "(Support −1): 1" in play(
        "Ann: support Di Stealth [1 1]\nBo: support Di Stealth [4 1]\nDi: check Stealth [2 2]"
    )


@pytest.mark.rule("SAV-07")
def test_wounds_and_fatigue_have_their_limits(play):
    assert "(Wounds −3, Fatigue −2): 2" in play("Ann: condition wounds=4 fatigue=3\nAnn: check Stealth [7 2]")


@pytest.mark.rule("SAV-08")
def test_lp_come_in_quarters_and_are_renewed(play):
    play('Ann: pack "1 3/4" Rope')
    play.refuses("Ann: pack 1 Drill", "only ¾ LP")
    play.refuses("Ann: pack 0.3 Gum", "quarters")
    play("gm: finish")
    assert (play["Ann"].gear, play["Ann"].lp_left) == ([], "2½")


def with_legwork(play, faces="8 4 2"):
    play(f"gm: legwork\nBo: dig Stealth [5 2]\nAnn: dig Stealth [{faces}]\nCy: pass\ngm: away Di")


@pytest.mark.rule("SAV-09", "SAV-10")
def test_only_the_best_legwork_earns_shared_bennies(play):
    with_legwork(play)
    assert (play.state.legwork_bennies, play.asked) == (3, [])
    play.refuses("Bo: dig Notice", "Nothing is waiting")


@pytest.mark.rule("SAV-10")
def test_overruling_legwork_there_and_back_does_not_return_a_spent_bennie(play):
    play("gm: legwork\nAnn: dig Stealth [4 2]\nBo: pass\nCy: pass\nDi: pass\nAnn: gear 1 Drill\ngm: grant")
    play("gm: overrule Ann failure\ngm: overrule Ann success")
    assert play.state.legwork_bennies == 0


@pytest.mark.rule("SAV-12")
def test_gear_that_is_being_asked_for_holds_its_lp_and_its_bennie(play):
    play("Cy: gear 6 Rope")
    play.refuses("Cy: gear 6 Ladder", "only 4 LP left")
    play.refuses("gm: new-session", "grant or refuse")


@pytest.mark.rule("SAV-11")
def test_legwork_bennies_buy_no_new_roll_and_lapse(play):
    with_legwork(play)
    assert "a failure" in play("Ann: check Stealth [2 2]")
    play.refuses("Ann: bennie", "Nothing is waiting")
    play("gm: finish")
    assert play.state.legwork_bennies == 0


@pytest.mark.rule("SAV-12")
def test_gear_costs_a_bennie_unless_the_gm_refuses_it(play):
    with_legwork(play, "4 2")
    play("Ann: gear 1 Drill")
    play.refuses("Bo: gear 1 Saw", "no Legwork Bennie is left")
    play('gm: refuse\ngm: set "crew is inside" yes')
    assert (play.state.legwork_bennies, play["Ann"].gear) == (1, [])
    play.refuses("Bo: gear 1 Ladder", "concealable")
    play("Bo: gear 1 Pick --concealable\ngm: grant")
    assert (play.state.legwork_bennies, play["Bo"].lp_left) == (0, "9")


@pytest.mark.rule("SAV-13")
@pytest.mark.parametrize(("faces", "outcome"), [("5 1", "is bypassed"), ("4 1", "still stands")])
def test_a_flashback_substitutes_a_skill(play, faces, outcome):
    assert outcome in play(f"gm: call Hacking Cy modifier=-1\nCy: flashback Driving [{faces}]\nCy: keep")
    assert play["Cy"].bennies == 2


@pytest.mark.rule("SAV-14")
@pytest.mark.parametrize(
    ("steps", "tokens"), [("Stealth, Thievery, Driving", 5), ("Stealth, Thievery, Driving, Notice", 6)]
)
def test_each_step_has_its_own_skill_and_the_target_follows_their_number(steps, tokens):
    play = heist(steps)
    assert play.state.heist.target == tokens
    play.refuses('gm: plan-heist "Stealth, stealth"', "different skill")


@pytest.mark.rule("SAV-15", "SAV-17")
def test_security_applies_to_the_one_supporter_too():
    play = heist(crew="Ann Bo Di")
    assert "(security −1) to Support Ann: 4" in play('Bo: back-up "Step 1" Stealth\nAnn: go-in\nBo: try [5 2]')
    play.refuses('Di: back-up "Step 1" Stealth', "only one character")
    assert "(security −1, Support +1): 4" in play("Ann: try [4 2]")


@pytest.mark.rule("SAV-16", "SAV-17")
def test_whoever_loses_a_post_to_another_is_named():
    play = heist(crew="Ann Bo Di")
    assert "in place of" not in play('Bo: back-up "Step 1" Stealth')
    assert "in place of Bo" in play('Di: back-up "Step 1" Stealth')
    assert "in place of Ann" in play("Bo: lead 1 Bo")


@pytest.mark.rule("SAV-16")
def test_everyone_leads_once_before_anyone_leads_again():
    play = heist("Stealth, Thievery, Notice")
    play("Ann: go-in\nAnn: try [5 2]")
    play.refuses("Ann: lead 2 Ann", "led a step already")
    assert "Ann rolls Notice" in play("Bo: try [5 2]\nAnn: pick-lead Ann\nAnn: try [2 2]")


@pytest.mark.rule("SAV-18", "SAV-16")
def test_a_skill_is_rolled_once_and_a_step_that_nobody_can_roll_earns_nothing():
    play = heist()
    assert "has no lead yet" in play('Bo: back-up "Step 1" Thievery')
    assert "earns no Task Tokens" in play("Ann: go-in\nBo: try [2 2]\nAnn: try [5 2]")
    play = heist()
    play("Ann: lead 2 Bo")
    play.refuses('Bo: back-up "Step 1" Thievery', "down to roll Thievery in step 2")


@pytest.mark.rule("SAV-19", "SAV-13")
@pytest.mark.parametrize("spared", [True, False])
def test_a_flashbacks_skill_is_not_used_up(spared):
    play = heist(flashbacks_spare_skills=spared)
    assert "1 of 3" in play("gm: award Ann\nAnn: go-in\nAnn: flashback Hacking [4 2]")
    if spared:
        assert "will Support" in play('Ann: back-up "Step 2" Hacking')
    else:
        play.refuses('Ann: back-up "Step 2" Hacking', "already rolled Hacking")


@pytest.mark.rule("SAV-20")
@pytest.mark.parametrize(("first", "second", "tokens"), [("8 1 2", "1 1", 1), ("1 1", "5 2", 1), ("8 1 2", "8 5 2", 5)])
def test_successes_earn_tokens_and_a_leads_critical_failure_takes_one(first, second, tokens):
    play = heist()
    play(f"Ann: go-in\nAnn: try [{first}]\nBo: try [{second}]")
    assert play.state.heist.tokens == tokens


@pytest.mark.rule("SAV-21")
def test_all_steps_are_played_and_the_gm_says_what_follows():
    play = heist()
    assert "pulls it off" not in play("Ann: go-in\nAnn: try [8 5 2]")
    assert "falls short" in play("Bo: try [1 1]")
    assert "What follows: Sirens" in play("gm: consequence Sirens")
    assert "pulls it off" in play("gm: overrule Bo failure")


@pytest.mark.rule("SAV-22")
def test_a_club_is_two_off_and_fatal_and_a_joker_is_two_on():
    assert "fails the heist" in heist(action_cards=True)("Ann: go-in [1]\nAnn: try [6 2]").splitlines()[-1]
    assert "Red Joker +2): 4" in heist(action_cards=True)("Ann: go-in [54]\nAnn: try [3 2 20]")


def test_the_proposed_plan_is_legal_and_beats_every_unsupported_one():
    play = heist("Stealth, Thievery, Driving", "Ann Bo Cy")
    proposal = play.chair("Ann").odds("propose")
    assert "No plan is better" in proposal.note
    for leads in permutations(play.state.heist.crew):
        play(f"Ann: adopt {';'.join(leads)}")
        assert (
            Fraction(0)
            < play.odds('Bo: back-up "Step" Notice'.replace("Step", f"Step {1 + (leads[0] == play['Bo'].id)}"))[
                "as it is"
            ]
            < proposal.chances[0].value
        )
    assert "no longer possible" not in play.chair("Ann").do(proposal.suggestion)


def test_an_advance_buys_one_thing(play):
    play("gm: grant-advance Ann")
    play.refuses("Ann: advance Agility Notice", "one attribute")
    assert "Agility d6" in play("Ann: advance Agility")


@pytest.mark.rule("SAV-05", "SAV-06")
def test_a_supporter_with_a_raise_is_not_asked_about_a_bennie():
    play = heist(crew="Ann Cy")
    play('Cy: back-up "Step 1" Stealth\nAnn: go-in\nCy: try [8 1 2]')
    assert "keep" not in play.chair("Cy").moves


@pytest.mark.rule("SAV-20")
def test_the_log_says_when_a_step_costs_a_token():
    assert "costs 1 Task Token" in heist()("Ann: go-in\nAnn: try [5 2]\nBo: try [1 1]")


@pytest.mark.rule("SAV-08", "SAV-11")
def test_beginning_a_mission_clears_an_unfinished_one_and_loading_a_file_does_not(play):
    play('Ann: pack 2 Rope\ngm: set "Legwork Bennies" 2\ngm: set "The crew is inside" yes')
    play.local.gm.do(Command("load-adventure", {"adventure": CREW.replace("Test", "More guards")}))
    assert (len(play["Ann"].gear), play.state.legwork_bennies, play.state.inside) == (1, 2, True)
    play("gm: begin Second")
    assert (len(play["Ann"].gear), play.state.legwork_bennies, play.state.inside) == (0, 0, False)


def test_what_is_prepared_under_the_same_name_is_all_kept(play):
    play("gm: obstacle Stealth\ngm: obstacle Notice")
    assert [each.trait for each in play.state.obstacles.values()] == ["Stealth", "Notice"]


def test_the_character_of_a_removed_seat_is_left_out_like_any_unclaimed_one():
    play = Playing("savage")
    play("gm: remove-seat Wren\ngm: heist Cleaning")
    assert set(play.state.heist.crew) == play.state.characters.keys() - {play["Wren"].id}


def test_refused_gear_does_not_return_a_bennie_that_was_overruled_away(play):
    play("gm: legwork\nAnn: dig Stealth [4 2]\nBo: pass\nCy: pass\nDi: pass\nAnn: gear 1 Drill")
    play("gm: overrule Ann failure\ngm: refuse")
    assert play.state.legwork_bennies == 0
    play("gm: overrule Ann success")
    assert play.state.legwork_bennies == 1


@pytest.mark.rule("SAV-06")
def test_support_helps_a_legwork_roll_once(play):
    play("gm: legwork")
    alone = play.odds("Ann: dig Stealth")["Success"]
    play("Bo: pass\nBo: support Ann Stealth [5 2]")
    assert play.odds("Ann: dig Stealth")["Success"] > alone
    play("Ann: dig Stealth [3 2]")
    assert (play.state.legwork.worth, play["Ann"].support) == (1, {})


def test_a_thing_that_has_changed_in_the_file_is_laid_beside_its_namesakes():
    file = "{title: T, obstacles: [{name: Guard, trait: Stealth}, {name: Guard, trait: Notice}]}"
    play = Playing("savage", file)
    told = play.local.gm.do(Command("load-adventure", {"adventure": file.replace("Stealth", "Athletics")}))
    assert [each.trait for each in play.state.obstacles.values()] == ["Stealth", "Notice", "Athletics"]
    assert ("twice: Guard" in told, "Guard" in "".join(play.chair("Ann").log)) == (True, False)


def test_a_further_file_adds_its_things_once_and_twins_are_both_kept():
    play = Playing("savage", "{title: T, npcs: [Guard]}")
    for file in ("{title: More, npcs: [Boss]}", "{title: More, npcs: [Boss]}", "{title: T, npcs: [Guard, Guard]}"):
        assert "twice" not in play.local.gm.do(Command("load-adventure", {"adventure": file}))
    assert [npc.name for npc in play.state.npcs.values()] == ["Guard", "Boss", "Guard"]
