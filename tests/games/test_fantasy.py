import pytest

from hijinks.engine import documents
from hijinks.games.fantasy import scoring
from hijinks.games.fantasy.library import TALENTS
from hijinks.tables.catalogue import load_game
from tests.support.playing import Playing

KARG_WINS = "Karg: fight Troll\nKarg: try Warrior Agility [4 4]\ngm: try [2 2]\n"
KARG_IS_ASKED = "Karg: fight Troll\nKarg: try Warrior Agility [3 3]\ngm: try [4 4]\n"
KARG_LOSES = f"{KARG_IS_ASKED}Karg: try [2 2]\n"


def chapter(**rules):
    play = Playing("fantasy", **rules)
    play("gm: scene Fen\ngm: reveal Troll\ngm: reveal Walkers\ngm: reveal Corvin")
    return play


@pytest.fixture
def play():
    return chapter()


def npc(play, name):
    return next(each for each in play.state.npcs.values() if name in each.name)


def faults(sheet, old, new):
    text = documents.to_yaml(sheet).replace(old, new)
    return [fault.place for fault in documents.check_sheet(load_game("fantasy"), text, new=True).faults]


@pytest.mark.rule("FAN-01", "FAN-02")
def test_the_roles_are_renamed_and_race_is_a_free_fourth_distinction(play):
    sheet = play["Dunna"].sheet
    assert set(sheet.roles) == {"Bard", "Mage", "Warrior", "Leader", "Thief"}
    assert (faults(sheet, "", ""), faults(sheet, "race: Dwarf", "")) == ([], ["race"])
    assert faults(sheet, "Bard:", "Grifter:") == ["roles.Grifter"]
    assert "Dwarf d8: 8*" in play("gm: call Dunna stakes=2\nDunna: try Leader Agility Dwarf [2 2 8]")


@pytest.mark.rule("FAN-03")
def test_a_great_difference_in_size_is_two_dice_for_one_point_at_most(play):
    assert "Large d8: 7*, Large d8: 8*" in play("gm: call Karg stakes=2\nKarg: try Warrior Agility Large 2d8 [2 2 7 8]")
    play("gm: call Karg stakes=2")
    play.refuses("Karg: try Warrior Agility Large 2d8 Large d4", "counts once")
    play("Karg: try Warrior Agility Large 2d4 [5 5 2 2]")
    assert play["Karg"].plot_points == 2


@pytest.mark.rule("FAN-04")
def test_there_are_no_flashbacks_unless_a_house_rule_allows_them(play):
    play("gm: next\ngm: next")
    for move in ("Pip: flashback Key", "gm: taunt Pip", "Pip: lead-in Karg", "Dunna: wrap-up"):
        play.refuses(move, "no Flashbacks")
    assert "Wrap-Up" in play("gm: house-rule no_flashbacks off\nDunna: wrap-up")


@pytest.mark.rule("FAN-05", "FAN-06")
@pytest.mark.parametrize(("faces", "die"), [("3 7", 8), ("7 3", 10), ("5 5", 10), ("1 1", 10)])
def test_the_die_with_the_highest_face_is_the_stress(play, faces, die):
    play(f"{KARG_WINS}Karg: impose Afraid [{faces}]")
    troll = npc(play, "Troll")
    assert troll.stress == {"Injured": 0, "Exhausted": 0, "Angry": 0, "Afraid": die, "Insecure": 0}
    assert (troll.down, play["Karg"].plot_points, play.chair("Karg").state.elements) == (False, 1, {})


@pytest.mark.rule("FAN-07")
@pytest.mark.parametrize(("had", "has"), [(4, 8), (8, 10), (10, 12)])
def test_larger_stress_replaces_and_any_other_steps_up(play, had, has):
    play(f'gm: set "Troll Afraid" {had}\n{KARG_WINS}Karg: impose Afraid [3 7]')
    assert npc(play, "Troll").stress["Afraid"] == has


@pytest.mark.rule("FAN-08")
@pytest.mark.parametrize(("answer", "dead"), [("Pip: step-in", False), ("Pip: stand-by\ngm: decide --death", True)])
def test_past_d12_a_hero_is_down_and_allies_may_step_in(play, answer, dead):
    play(f'gm: set "Karg Injured" d12\n{KARG_LOSES}')
    assert play.odds("gm: impose Injured") == {"taken down": 1}
    play("gm: impose Injured [2 2]")
    assert (play["Karg"].down, play.asked) == (True, ["step-in"])
    play(f"{answer}\ngm: scene Later")
    assert (play["Karg"].dead, bool(play["Karg"].unable)) == (dead, dead)


@pytest.mark.rule("FAN-08")
def test_an_extra_falls_to_any_stress(play):
    assert "Walkers is taken down" in play(KARG_WINS.replace("Troll", "Walkers"))
    assert play.asked == []


@pytest.mark.rule("FAN-09")
def test_giving_in_costs_a_stress_of_the_losers_choice(play):
    play(f"{KARG_IS_ASKED}Karg: give-in Angry")
    assert (play["Karg"].stresses(), play.chair("Karg").state.elements) == ({"Angry": 6}, {})
    play(f'{KARG_IS_ASKED}Karg: give-in Angry\ngm: set "Karg Afraid" d12\n{KARG_IS_ASKED}')
    assert play["Karg"].stress["Angry"] == 8
    assert "takes you down" in play.chair("Karg").odds("give-in Afraid").note


@pytest.mark.rule("FAN-10")
def test_beaten_by_five_the_loser_takes_stress_at_once(play):
    play("Karg: fight Troll\nKarg: try Warrior Agility [3 3]\ngm: try [6 5]")
    assert play.asked == ["impose"]
    play.refuses("Karg: give-in Angry", "Nothing is waiting")


@pytest.mark.rule("FAN-11")
def test_the_opponents_largest_stress_can_join_a_pool(play):
    play('gm: set "Troll Afraid" d6\ngm: set "Troll Angry" d10\nKarg: fight Troll')
    assert "Angry d10: 10*" in play("Karg: try Warrior Agility stress [1 2 10]")
    play("gm: cancel\ngm: house-rule stress_dice off\nKarg: fight Troll")
    play.refuses("Karg: try Warrior Agility stress", "not a choice")


@pytest.mark.rule("FAN-12")
def test_each_helper_adds_their_highest_face_to_one_roll(play):
    play("Karg: fight Troll")
    odds = play.odds("Pip: assist Thief Agility")
    assert odds["Win, with help"] > odds["without"]
    play("Pip: assist Thief Agility [1 1]\nDunna: assist Warrior Strength [3 2]")
    play.refuses("Dunna: assist Warrior Strength", "already")
    assert "stakes at 7, with 3 from helpers" in play("Karg: try Warrior Agility [2 2]")
    assert "rolls 4 against 8." in play("gm: try [4 4]\nKarg: try [2 2]")
    play("gm: impose Injured [8 2]")
    assert ([each.name for each in play.state.characters.values() if each.stresses()], play["Pip"].plot_points) == (
        ["Karg"],
        2,
    )


@pytest.mark.rule("FAN-13")
def test_a_ranged_attack_hits_or_misses_with_no_raising(play):
    play.refuses("Karg: shoot Troll", "cannot fight at range")
    assert "misses" in play("Pip: shoot Troll [4 4]\nPip: try Thief Agility [4 4]")
    assert (play.asked, play["Pip"].stresses()) == ([], {})
    play("Pip: shoot Troll [4 4]\nPip: try Thief Agility [5 4]\nPip: impose Injured [2 3]")
    assert npc(play, "Troll").stresses() == {"Injured": 10}


@pytest.mark.rule("FAN-14")
def test_an_unengaged_archer_shoots_back(play):
    def kind_of_attack(faces=""):
        play(f"Pip: shoot Corvin [{faces}]")
        [action] = play.state.actions.values()
        play("gm: cancel")
        return action.title

    assert kind_of_attack() == "Contest"
    play("Karg: engage Corvin")
    assert kind_of_attack("4 4") == "Ranged attack"
    play("Karg: disengage")
    assert kind_of_attack() == "Contest"


@pytest.mark.rule("FAN-15")
def test_bolstering_steps_a_stress_down_twice(play):
    play('gm: set "Karg Injured" d10\ngm: set "Dunna Angry" d6')
    play.refuses("Dunna: bolster Dunna Angry", "themselves")
    assert "Stress d10: 10*" in play("Dunna: bolster Karg Injured [10 2]")
    play.refuses("Pip: bolster Karg Injured", "under way")
    play.refuses("Dunna: try Warrior Willpower", "Leader Role")
    play("Dunna: try Leader Willpower [7 6]")
    assert play["Karg"].stresses() == {"Injured": 6}
    play('gm: set "Pip Angry" d4')
    play.refuses("Dunna: bolster Karg Injured", "tried once")
    play("gm: house-rule bolster_once off\nDunna: bolster Karg Injured [2 2]\nDunna: try Leader Willpower [3 2]")
    play(
        "gm: house-rule bolster_others off\nDunna: bolster Dunna Angry [2 2]\nDunna: try Leader Willpower [2 2]\ngm: end-scene"
    )
    assert (play["Karg"].stresses(), play["Dunna"].stresses()) == ({}, {"Angry": 6})
    play.refuses("Pip: bolster Dunna Angry", "during a Scene")


@pytest.mark.rule("FAN-16")
def test_each_point_adds_a_stress_with_its_own_roll(play):
    play('gm: set "Karg Injured" d8\ngm: set "Pip Afraid" d8\ngm: set "Pip Angry" d8')
    play.refuses("Dunna: bolster Karg Injured, Pip Afraid, Pip Angry", "costs 2")
    play("Dunna: bolster Karg Injured, Pip Afraid [8 8 2 2]\nDunna: try Leader Willpower [5 5]")
    assert (play["Karg"].stress["Injured"], play["Pip"].stress["Afraid"], play["Dunna"].plot_points) == (8, 4, 0)


@pytest.mark.rule("FAN-17")
def test_stress_falls_through_talents_and_rest_and_outlasts_the_chapter(play):
    play('gm: set "Karg Afraid" d12\ngm: set "Pip Angry" d4\nDunna: use Rallying\ngm: rest\ngm: finish')
    assert (play["Karg"].stresses(), play["Pip"].stresses()) == ({"Afraid": 6}, {})


@pytest.mark.rule("FAN-18")
def test_wildshape_steps_roles_until_it_is_dismissed(play):
    def dice():
        return [play["Ysolde"].die(role) for role in ("Mage", "Warrior", "Thief")]

    play('gm: set "Ysolde Thief" d10\ngm: award Ysolde\nYsolde: use Wildshape Thief')
    assert (dice(), play["Ysolde"].plot_points) == ([6, 6, 12], 1)
    play.refuses("Ysolde: use Wildshape Warrior", "does not stack")
    play("Ysolde: dismiss Wildshape")
    assert dice() == [10, 6, 10]
    assert all(len(talents) >= 3 for talents in TALENTS.values())


@pytest.mark.rule("FAN-19")
def test_chapters_also_buy_distinctions_and_better_dice(play):
    play("gm: finish\n" + "gm: begin More\ngm: finish\n" * 2 + "Karg: buy distinction Seasick\nKarg: buy rating Axes")
    sheet = play["Karg"].sheet
    assert (sheet.distinctions[-1], sheet.specialties[0].die, sheet.unspent_jobs) == ("Seasick", 8, [])


@pytest.mark.rule("FAN-20")
@pytest.mark.parametrize(("die", "tiers"), [(4, 1), (6, 1), (8, 2), (10, 2), (12, 3)])
def test_a_talents_tiers_unlock_as_its_trait_grows(play, die, tiers):
    play(f'gm: set "Ysolde Mage" d{die}')
    assert [each.name for each in play["Ysolde"].sheet.usable_talents()][1:] == ["Spark", "Firebolt", "Inferno"][:tiers]


def test_overruling_a_contest_takes_back_its_stress(play):
    play(f"{KARG_LOSES}gm: impose Injured [8 2]\ngm: overrule success")
    assert (play["Karg"].stresses(), play.state.questions[0].loser) == ({}, npc(play, "Troll").id)


@pytest.mark.rule("FAN-08")
def test_stress_goes_no_further_than_taken_down():
    assert scoring.stepped(12, 2) == scoring.TAKEN_DOWN


@pytest.mark.rule("FAN-08")
def test_the_victor_cannot_say_that_nobody_steps_in(play):
    play('gm: set "Ysolde Injured" 12\nKarg: fight Ysolde\nKarg: try Warrior Strength [5 5]\nYsolde: give-in Injured')
    play.refuses("Karg: stand-by", "could step in")
    play.refuses("Onlooker: stand-by", "could step in")
    assert "Nobody steps in" in play("Dunna: stand-by")


@pytest.mark.rule("FAN-06")
def test_overruling_a_fight_takes_back_its_stress_though_an_earlier_one_was_settled_later(play):
    play("Dunna: fight Corvin\nDunna: try Leader Agility [4 4]\ngm: try [2 2]\n" + KARG_WINS)
    play("Karg: impose Injured [4 3]\nDunna: impose Afraid [4 3]\ngm: overrule failure")
    assert (npc(play, "Troll").stresses(), list(npc(play, "Corvin").stresses())) == ({}, ["Afraid"])


@pytest.mark.rule("FAN-12")
def test_the_lead_waits_for_a_helpers_real_dice(play):
    play("Pip: dice real\nKarg: fight Troll\nPip: assist Thief Agility")
    play.refuses("Karg: try Warrior Strength", "helper")
    assert "stakes at 15" in play("Pip: faces 9 2\nKarg: try Warrior Strength [3 3]")


@pytest.mark.rule("FAN-12")
def test_a_helper_cannot_waste_a_talent_that_includes_dice(play):
    play("Pip: fight Troll")
    play.refuses('Karg: assist Warrior Strength "Mighty Blow"', "highest face")


def test_undoing_an_attack_on_a_hidden_foe_leaves_players_only_the_faces(play):
    play('gm: npc Wraith "Undead d10, Cursed d8"\ngm: shoot Wraith character=Ysolde [5 4]\ngm: undo')
    told = "\n".join(map(str, play.chair("Pip").log))
    assert "d10: 5" in told
    assert "Wraith" not in told and "Undead" not in told


def test_the_dead_buy_nothing(play):
    play('gm: finish\ngm: set "Karg dead" on')
    play.refuses("Karg: buy specialty Haunting", "is dead")
