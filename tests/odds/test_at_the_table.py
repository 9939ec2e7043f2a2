"""The odds at a table, where dice and effects may last for one roll. Each is checked against what play then shows."""

from fractions import Fraction
from itertools import product

import pytest

from hijinks.dice import LoadedDice
from hijinks.games.savage.forecasts import lineup_of
from hijinks.games.savage.screens import heist_chance
from tests.support.playing import Playing


def averaged(play, who, command, sizes, then):
    """The mean of what `then` finds after each way that the dice can fall."""
    start, found = play.table.position.seq, []
    for faces in product(*(range(1, sides + 1) for sides in sizes)):
        play.table.dice = LoadedDice(faces)
        play.chair(who).do(command)
        if play.asked == ["adjust"]:
            play("gm: keep")
        found.append(then())
        while play.table.position.undoable.entry > start:
            play.local.owner.do("undo")
    return Fraction(sum(found), len(found))


@pytest.fixture
def job():
    play = Playing("leverage")
    play('gm: set "Mara Hitter" 4\ngm: set "Mara Strength" 4\ngm: set "Bram Hacker" 4\ngm: set "Bram Willpower" 4')
    return play


def test_a_situational_die_helps_one_attempt_of_a_timed_sequence(job):
    roll = "try Hitter Strength"
    job('gm: timed Mara "a;b" time=3 dice=2d8 [3 2 2 4]\ngm: situational Mara d6')

    def from_there():
        return job.odds(f"Mara: {roll}")["Clean finish"]

    assert job.odds(f"Mara: {roll}")["Clean finish"] == averaged(job, "Mara", roll, (4, 4, 6), from_there)


@pytest.mark.parametrize("helped", ["Mara", "Bram"])
def test_a_situational_die_on_either_side_counts_once_in_a_contest(job, helped):
    hers, his = "try Hitter Strength", "try Hacker Willpower"
    job(f"Mara: contest against=Bram\nMara: {hers} [2 1]\nBram: {his} [3 1]\ngm: situational {helped} d6")

    def from_there():
        return 1 - job.odds(f"Bram: {his}")["Win"] if "turn" in job.asked else not job["Mara"].down

    sizes = (4, 4, 6) if helped == "Mara" else (4, 4)
    assert job.odds(f"Mara: {hers}")["Win"] == averaged(job, "Mara", hers, sizes, from_there)


def test_a_die_that_an_ally_gives_is_not_expected_back(job):
    job("Juno: use Voice Bram")
    roll = "try Hacker Willpower Voice"
    job("Bram: contest against=Mara")

    def from_there():
        return 1 - job.odds("Mara: try Thief Agility")["Win"]

    assert job.odds(f"Bram: {roll}")["Win"] == averaged(job, "Bram", roll, (4, 4, 8), from_there)


def test_asking_to_roll_counts_a_talent_that_includes_a_die(job):
    asking = "Juno: attempt traits=Hacker traits=Intelligence traits=Drones"
    assert job.odds(f'{asking} traits="Back Door"')["Success"] > job.odds(asking)["Success"]


def test_including_says_what_further_points_would_reach(job):
    job('gm: award Bram\ngm: call Bram stakes=13\nBram: try Hitter Strength Boxing "Gentle Giant d8" [4 4 3 3]')
    assert "2 Plot Points would make 14" in job.chair("Bram").odds("include").note


def test_bolstering_gives_a_chance_for_each_stress():
    play = Playing("fantasy")
    play('gm: scene Fen\ngm: set "Karg Injured" 12\ngm: set "Karg Afraid" 4')
    play('Dunna: bolster "Karg Injured" "Karg Afraid" [12 11 2 2]')
    chances, dunna = play.odds("Dunna: try Leader Willpower"), play["Dunna"]
    sizes = dunna.die("Leader"), dunna.die("Willpower")
    eased = averaged(play, "Dunna", "try Leader Willpower", sizes, lambda: not play["Karg"].stress["Afraid"])
    assert list(chances.values())[:2] == [0, eased]


def test_a_call_counts_the_support_that_is_waiting():
    play = Playing("savage")
    play("gm: support character=Cipher Wren Hacking [9 2]")
    [foreseen] = play.odds("gm: call Stealth Wren modifier=-2").values()
    play("gm: call Stealth Wren modifier=-2")
    assert foreseen == play.odds("Wren: try")["Success"]


def test_a_heist_with_leads_still_to_choose_assumes_a_legal_plan():
    play = Playing("savage")
    play("gm: heist Cleaning\ngm: lead 1 Cipher")
    leads = [lead for lead, _, _ in lineup_of(play.state, play.state.heist)]
    assert (leads[0], len(set(leads))) == (play["Cipher"].id, len(leads))


@pytest.mark.parametrize(("step", "who", "skill"), [(1, "Cipher", "Hacking"), (3, "Wren", "Stealth")])
def test_support_offered_before_the_leads_are_chosen_counts_only_if_the_plan_allows_it(step, who, skill):
    play = Playing("savage")
    play("gm: heist Cleaning")
    offer = f"gm: back-up {step}:{play[who].id} {skill}"
    foreseen = play.odds(offer)["for the heist"]
    play(offer)
    for number, (lead, _, _) in enumerate(lineup_of(play.state, play.state.heist), 1):
        play(f"gm: lead {number} {lead}")
    assert heist_chance(play.state).value == foreseen


def test_taking_the_lead_of_a_step_that_one_was_to_support_frees_no_skill_for_an_earlier_one():
    play = Playing("savage")
    cipher = play["Cipher"].id
    play(f"gm: heist Cleaning\ngm: back-up 2:{cipher} Science\ngm: back-up 1:{cipher} Hacking\ngm: lead 2 Cipher")
    assert not any(step.supporter for step in play.state.heist.steps)


@pytest.mark.parametrize("stakes", [0, 3, 6])
def test_a_notice_complicates_only_when_it_succeeds(job, stakes):
    roll = "try Hitter Strength"
    job(f"gm: call Mara stakes={stakes} --notice\ngm: situational Mara d6")
    before = len(job.state.complications)
    complicated = averaged(job, "Mara", roll, (4, 4, 6), lambda: len(job.state.complications) - before)
    assert job.odds(f"Mara: {roll}")["Complication"] == complicated


def test_a_call_gives_each_hero_the_odds_of_their_own_stress():
    play = Playing("fantasy")
    play('gm: set "Karg Afraid" 12')
    alone = play.odds("gm: call Dunna stress=yes") | play.odds("gm: call Karg stress=yes")
    assert play.odds("gm: call Dunna Karg stress=yes") == alone


@pytest.mark.parametrize("start", ["contest against=Troll", "fight Troll", "shoot Karg"])
def test_a_fight_has_its_odds_before_it_is_begun(start):
    play = Playing("fantasy")
    play("gm: scene Fen\ngm: reveal Troll")
    archer = next(hero for hero in play.state.characters.values() if hero.ranged)
    [foreseen] = play.odds(f"{archer.name.split()[0]}: {start}").values()
    play(f"{archer.name.split()[0]}: {start}")
    [action] = play.state.actions.values()
    first_roll = play.odds(f"gm: try {' '.join(play.state.characters[action.roller.who].best_pair())}")
    assert foreseen == next(iter(first_roll.values()))


def test_a_prepared_sequence_counts_the_dice_of_each_step(job):
    steps = "x (2d12); y"
    job(f'gm: scene "The Study"\ngm: obstacle "The Study" Vault kind=timed steps="{steps}" time=3')
    [prepared] = job.odds("gm: face Vault Mara").values()
    assert prepared == job.odds(f'gm: timed Mara "{steps}" time=3')["Clean finish"]
