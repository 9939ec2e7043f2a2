from fractions import Fraction

import pytest

from hijinks.engine import Command, documents, house_rules
from hijinks.games.riveted import scoring
from hijinks.tables import recap
from hijinks.tables.catalogue import example_adventure, load_game
from tests.support.playing import Playing

GAME = load_game("riveted")
PERIL = "gm: ask Constance --peril\n"  # her Resilience is 12


@pytest.fixture
def play():
    return Playing("riveted")


def doomed(**rules):
    play = Playing("riveted", **rules)
    play('gm: set "Constance Chance" 0\n' + f"{PERIL}Constance: try [13]\n" * 3)
    return play


def checked(play, rules=None, **changes):
    text = documents.to_json(play["Constance"].sheet.model_copy(update=changes))
    return documents.check_sheet(GAME, text, GAME.house_rules(**rules or {}), new=True)


def places(play, rules=None, **changes):
    return [fault.place for fault in checked(play, rules, **changes).faults]


def level_up(play, to):
    extras = {
        3: "fortune=A",
        5: "style=B",
        7: "lower=Deference lower=Tradition",
        10: "fortune=C",
        13: "fortune=D",
        15: "specialty=Chess",
        20: "fortune=E second=Deception",
    }
    for level in range(play["Constance"].sheet.level + 1, to + 1):
        play(
            f"gm: grant-level Constance\nConstance: level-up {('Generalist', 'Street Smarts', 'Deception')[level % 3]} {extras.get(level, '')}"
        )


@pytest.mark.rule("RIV-01")
def test_at_or_under_succeeds_and_a_twenty_always_fails(play):
    assert "succeeds" in play("Constance: check Resilience [12]")
    assert "fails" in play("Constance: check Resilience [13]")
    assert "fails" in play('gm: set "Constance Specialty" 9\nConstance: check Aeronaut [20]')


@pytest.mark.rule("RIV-02", "RIV-03")
@pytest.mark.parametrize(
    ("difficulty", "faces", "outcome"),
    [
        ("trivial", "19 18 2", "succeeds"),
        ("easy", "19 2", "succeeds"),
        ("tricky", "2 19", "fails"),
        ("tough", "2 3 19", "fails"),
    ],
)
def test_the_gm_asks_and_each_player_rolls_by_the_difficulty(play, difficulty, faces, outcome):
    play(f"gm: ask Constance Nine difficulty={difficulty}")
    assert f"Vane {outcome}" in play(f"Constance: try [{faces}]")
    assert [question.character for question in play.state.questions] == [play["Nine"].id]


@pytest.mark.rule("RIV-04")
def test_only_peril_checks_move_the_count_and_three_failures_bring_a_death_check(play):
    fail = f"{PERIL}Constance: try [13]\nConstance: keep\n"
    play(f"{fail}{PERIL}Constance: try [2]\n{fail}Constance: check Poise [2]\n{fail}")
    assert (play["Constance"].peril, play.asked) == (2, [])
    play(fail)
    assert (play["Constance"].peril, play.asked) == (0, ["death-check"])
    play(f"Constance: face-death [2 2]\n{fail}gm: begin Two")
    assert play["Constance"].peril == 0


@pytest.mark.rule("RIV-05")
def test_each_mode_shows_its_chance_of_death(play):
    shown = [option.detail for option in house_rules.options(house_rules.settings(GAME.house_rules)["mode"])]
    assert shown[:7] == [f"{percent}% fatal" for percent in (19, 5, 100, 19, 1, 0.1, 0)]
    assert doomed().odds("Constance: face-death") == {"Fatal": Fraction(19, 100)}


@pytest.mark.rule("RIV-06", "RIV-07")
@pytest.mark.parametrize(
    ("rules", "lives", "dies"),
    [
        ({"mode": "adventure", "threshold": 2}, "18 18", "2 19"),
        ({"mode": "gritty"}, "19", "20"),
        ({"mode": "ripper"}, "18 2", "2 19"),
        ({"mode": "pulp"}, "20 18", "19 19"),
        ({"mode": "swashbuckling", "threshold": 10}, "20 20 9", "10 11 12"),
    ],
)
def test_each_modes_death_check(rules, lives, dies):
    assert "comes through" in doomed(**rules)(f"Constance: face-death [{lives}]")
    assert "retires" in doomed(**rules)(f"Constance: face-death [{dies}]\nConstance: succumb retirement")


@pytest.mark.rule("RIV-08")
def test_the_modes_that_people_decide():
    assert "live with this: A limp" in doomed(mode="safe")("gm: consequence A limp")
    assert "dies" in doomed(mode="storyteller")("Constance: decide death")
    doomed(mode="old-school").refuses("Constance: decide survival", "for GM to answer")
    play = doomed(mode="freeform")
    play("Constance: decide survival\ngm: decide retirement")
    assert play["Constance"].fate == "living"
    assert "retires" in play("Constance: decide retirement")


@pytest.mark.rule("RIV-09")
def test_style_starts_each_session_at_two_and_stops_at_ten(play):
    play("gm: award Nine style\n" * 8 + "gm: award Nine karma")
    play.refuses("gm: award Nine style", "over 10")
    play("gm: new-session")
    assert (play["Nine"].style, play["Nine"].karma) == (2, 1)
    play("Nine: invoke literally")
    play.refuses("gm: new-session", "what comes of")


@pytest.mark.rule("RIV-10")
def test_style_makes_a_hard_roll_normal_for_its_new_rolls_too(play):
    assert "succeeds" in play(
        "gm: ask Constance difficulty=tough --peril\nConstance: style [15]\nConstance: chance [2]"
    )
    play("gm: ask Constance")
    play.refuses("Constance: style", "Tricky or Tough")
    assert play["Constance"].style == 1


@pytest.mark.rule("RIV-11")
def test_invoking_grants_a_fact_or_a_step(play):
    assert "So it is: He is in" in play("Constance: invoke cousin\ngm: grant He is in")
    assert "succeeds" in play("gm: ask Constance\nConstance: invoke balloon\ngm: shift\nConstance: try [19 2]")
    play.refuses("Constance: invoke balloon", "Style Point")


@pytest.mark.rule("RIV-12")
def test_karma_buys_one_new_trait_roll_which_stands(play):
    play("gm: award Constance karma\n" * 5)
    play.refuses("gm: award Constance karma", "over 5")
    assert "succeeds" in play("Constance: check Resilience [15]\nConstance: karma [4]")
    assert "fails" not in "".join(recap.markdown(play.table, recap.reader(play.table, "s1", gm=False)))
    play(f"Constance: check Resilience [15]\nConstance: karma [16]\n{PERIL}Constance: try [15]")
    play.refuses("Constance: karma", "takes Chance")
    assert play["Constance"].karma == 3


@pytest.mark.rule("RIV-13", "RIV-06")
def test_all_karma_passes_a_death_check_but_not_the_grim_reaper():
    play = doomed()
    play("Constance: face-death [20 2]")
    play.refuses("Constance: cheat-death", "Karma")
    play('gm: set "Constance Karma" 3\nConstance: cheat-death')
    assert (play["Constance"].karma, play["Constance"].fate) == (0, "living")
    (play := doomed(mode="grim-reaper"))("gm: award Constance karma")
    play.refuses("Constance: cheat-death", "no check")


@pytest.mark.rule("RIV-14")
@pytest.mark.parametrize(("face", "left"), [(7, 3), (8, 2)])
def test_an_odd_success_keeps_the_chance_point(play, face, left):
    play(f"{PERIL}Constance: try [13]\nConstance: chance [{face}]\ngm: new-session")
    assert (play["Constance"].chance, play["Constance"].peril) == (left, 0)
    play("gm: begin Two")
    assert play["Constance"].chance == 3


@pytest.mark.rule("RIV-15", "RIV-16")
def test_a_character_has_a_class_a_specialty_and_one_favoured_trait_of_each_pair(play):
    sheet = play["Constance"].sheet
    assert (places(play), places(play, specialty=""), places(play, social_class="Royalty")) == (
        [],
        ["specialty"],
        ["social_class"],
    )
    assert places(play, favoured=[*sheet.favoured, "Deference"]) == ["favoured"]
    assert [sheet.value(trait) for trait in ("Etiquette", "Street Smarts", "Poise")] == [12, 7, 15]


@pytest.mark.rule("RIV-17", "RIV-18")
def test_points_are_spread_within_the_limits(play):
    rest = {"Urbanite": 6, "Deference": 6, "Deception": 5}
    assert places(play, {"campaign": True}) == ["points"]
    assert places(play, points=rest | {"Fitness": 8}) == ["points.Fitness"]
    assert places(play, {"most_on_a_trait": 8}, points=rest | {"Fitness": 8}) == []
    assert places(play, points=rest | {"Poise": 6, "Fitness": 2}) == ["points.Poise"]


@pytest.mark.rule("RIV-19")
def test_an_alliance_adds_a_fortune_and_a_flaw_and_one_style_gets_advice(play):
    assert places(play, alliance="The Club") == ["fortunes", "flaws"]
    one = checked(play, styles=["Calm"])
    assert (one.faults, [advice.place for advice in one.advice]) == ([], ["styles"])


@pytest.mark.rule("RIV-20")
def test_styles_and_flaws_change_unless_the_gm_refuses(play):
    play("Nine: change Ponderous Brisk\ngm: approve\nNine: change literally\ngm: veto")
    assert (play["Nine"].sheet.styles[0], play["Nine"].sheet.flaws) == ("Brisk", ["Takes everything literally"])


@pytest.mark.rule("RIV-20")
def test_a_veto_of_a_word_changed_twice_goes_back_to_the_first(play):
    before = list(play["Nine"].sheet.styles)
    play("Nine: change Ponderous Brisk\nNine: change Brisk Brisker\ngm: veto")
    assert (play["Nine"].sheet.styles, play.state.questions) == (before, [])


@pytest.mark.rule("RIV-21", "RIV-23", "RIV-25")
def test_twenty_levels_leave_a_character_who_could_have_started_there(play):
    level_up(play, 2)
    play("gm: grant-level Constance")
    play.refuses("Constance: level-up Poise", "gives a Fortune")
    play("owner: undo")
    level_up(play, 20)
    sheet = play["Constance"].sheet
    assert (sum(sheet.points.values()), len(sheet.fortunes), len(sheet.styles), sheet.value("Second Specialty")) == (
        45,
        6,
        3,
        10,
    )
    assert places(play) == []
    play.refuses("gm: grant-level Constance", "the last")


@pytest.mark.rule("RIV-22")
def test_points_move_only_at_levels_two_and_three(play):
    play.refuses("Constance: respread Poise Deference", "levels 2 and 3")
    level_up(play, 3)
    play.refuses("Constance: respread Poise Deference 4", "Only 3")
    play("Constance: respread Poise Deference 3")
    assert play["Constance"].sheet.value("Poise") == 12
    level_up(play, 4)
    play.refuses("Constance: respread Deference Poise", "levels 2 and 3")


@pytest.mark.rule("RIV-24")
def test_level_seven_raises_the_lower_trait_of_two_pairs(play):
    level_up(play, 6)
    play("gm: grant-level Constance")
    play.refuses("Constance: level-up Poise lower=Poise lower=Tradition", "not a choice")
    play("Constance: level-up Poise lower=Deference lower=Tradition")
    assert play["Constance"].sheet.value("Tradition") == 8


@pytest.mark.rule("RIV-26")
def test_the_highest_trait_rises_at_levels_eighteen_and_nineteen(play):
    level_up(play, 16)
    play("gm: grant-level Constance\n" * 4)
    play.refuses("Constance: level-up Aeronaut", "pass 17")
    play("Constance: level-up Poise\nConstance: level-up Aeronaut\nConstance: level-up Aeronaut")
    play.refuses("Constance: level-up Aeronaut second=Poise fortune=F", "pass 19")


def test_the_gm_grants_a_new_roll_to_a_player_with_no_karma(play):
    play("Constance: check Resilience [15]\ngm: overrule Constance new-roll")
    assert play.table.recent("s1")[-1].lines[0].kind == "ruling"
    assert "succeeds" in play("Constance: try [3]")


@pytest.mark.rule("RIV-02", "RIV-11")
def test_difficulty_is_named_and_stops_at_tough(play):
    assert "Tough Poise" in play("gm: ask Constance trait=Poise difficulty=tough\nConstance: try [1 1 1]")
    assert scoring.shifted("tough", 1) == "tough"


@pytest.mark.rule("RIV-19")
def test_an_alliance_needs_a_second_flaw(play):
    allied = play["Constance"].sheet.model_copy(update={"alliance": "The Guild", "fortunes": ["A", "B", "C"]})
    for flaws, is_legal in ((["X"], False), (["X", "Y"], True), ([], False)):
        text = documents.to_yaml(allied.model_copy(update={"flaws": flaws}), play.table.game)
        assert (documents.check_sheet(play.table.game, text, new=True).faults == []) == is_legal


@pytest.mark.rule("RIV-11")
def test_an_invocation_that_is_declined_costs_nothing(play):
    play("Constance: invoke cousin\ngm: decline")
    assert play["Constance"].style == 2


@pytest.mark.rule("RIV-22")
def test_points_stay_put_in_the_middle_of_a_check(play):
    play(f"gm: grant-level Constance\nConstance: level-up Poise\n{PERIL}")
    play.refuses("Constance: respread Poise Resilience", "middle of a check")


@pytest.mark.rule("RIV-25")
def test_the_gm_can_ask_for_a_second_specialty_of_those_who_have_one(play):
    level_up(play, 15)
    other = next(each for each in play.state.characters.values() if each.sheet.level == 1)
    play.refuses(f'gm: ask {other.id} trait="Second Specialty"', "has no Second Specialty")
    assert f"{play['Constance'].sheet.second_specialty} 10, a Peril" in play("gm: ask Constance trait=Second --peril")


@pytest.mark.rule("RIV-18", "RIV-26")
def test_a_trait_past_the_limit_rises_no_further_and_holds_up_no_other(play):
    play("gm: house-rule highest_trait 15\ngm: grant-level Constance")
    play.refuses("Constance: level-up Aeronaut", "would pass 15")
    assert "moves 1" in play("Constance: level-up Deference\nConstance: respread Deference Tradition")


@pytest.mark.rule("RIV-20")
def test_a_veto_passes_to_the_new_gm(play):
    play('Constance: change "New Style" Wry')
    play.chair("Heir")
    play("gm: hand-gm Heir")
    play.refuses("owner: veto")
    assert "refuses the change" in play("Heir: veto")


def test_overruling_a_peril_check_returns_the_karma_that_cheated_its_death():
    play = doomed()
    play('Constance: face-death [20 2]\ngm: set "Constance Karma" 3\nConstance: cheat-death')
    play("gm: overrule Constance success\ngm: overrule Constance success")
    assert play["Constance"].karma == 3


def test_the_modes_show_their_odds_at_the_tables_own_threshold():
    [offer] = [offer for offer in Playing("riveted", threshold=11).local.gm.offers if offer.verb == "house-rule"]
    assert {choice.value: choice.detail for choice in offer.choices("to", {"rule": "mode"})}["pulp"] == "25% fatal"


def test_loading_the_chapter_again_does_not_begin_it_again(play):
    play('gm: set "Constance Chance" 1')
    play.local.gm.do(Command("load-adventure", {"adventure": example_adventure("riveted")}))
    assert play["Constance"].chance == 1
