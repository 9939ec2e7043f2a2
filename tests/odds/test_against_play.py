"""The odds against many seeded runs of the real moves."""

from math import sqrt

import pytest

from hijinks.dice import RandomDice
from hijinks.games.fantasy import odds as fantasy
from hijinks.games.faux_leon import odds as faux_leon
from hijinks.games.leverage import odds as leverage
from hijinks.games.riveted import odds as riveted
from hijinks.games.savage import odds as savage
from tests.support.playing import Playing

RUNS = 500
SAVAGE = "{title: T, characters: [{name: Ann, skills: {Stealth: d8}, starting_bennies: 0}, {name: Bo, skills: {Thievery: d10}, starting_bennies: 0}]}"  # noqa: E501


def assert_agrees(play, chance, once):
    """Within four standard errors. Each run is undone before the next."""
    start, wins = play.table.position.seq, 0
    play.table.dice = RandomDice(1)
    for _ in range(RUNS):
        wins += once(lambda who, command: play.chair(who).do(command))
        while play.table.position.undoable.entry > start:
            play.local.owner.do("undo")
    assert wins / RUNS == pytest.approx(float(chance), abs=4 * sqrt(chance * (1 - chance) / RUNS))


def test_a_contest():
    play = Playing("leverage")
    play("gm: scene Gala\nMara: contest against=Bram")
    mine, theirs = play["Mara"].sheet, play["Bram"].sheet
    pools = [f"d{sheet.roles['Thief']} d{sheet.attributes['Agility']}" for sheet in (mine, theirs)]

    def once(do):
        while play.asked:
            do("gm", "keep" if play.asked == ["adjust"] else "try Thief Agility")
        return not play["Mara"].down

    assert_agrees(play, leverage.contest(pools[0], vs=pools[1]).outcomes["win"], once)


def test_bolstering():
    play = Playing("fantasy")
    play('gm: scene Fen\ngm: set "Karg Afraid" d8')
    sheet = play["Dunna"].sheet
    pool = f"d{sheet.roles['Leader']} d{sheet.attributes['Willpower']}"

    def once(do):
        do("Dunna", 'bolster "Karg Afraid"')
        while play.asked:
            do("gm", "keep" if play.asked == ["adjust"] else "try Leader Willpower")
        return play["Karg"].stress["Afraid"] < 8

    assert_agrees(play, fantasy.bolster(pool, stress="d8").outcomes["success"], once)


def test_a_heist():
    play = Playing("savage", SAVAGE)
    play('gm: plan-heist "Stealth, Thievery" security=1\ngm: heist\nAnn: lead 1 Ann\nAnn: go-in')

    def once(do):
        do("Ann", "try")
        return "pulls it off" in do("Bo", "try")

    assert_agrees(play, savage.heist("d8 d10", modifier=-1).outcomes["success"], once)


def test_a_tough_check():
    play = Playing("riveted")
    play("gm: ask Constance trait=Poise difficulty=tough")
    chance = riveted.check(15, difficulty="tough").outcomes["success"]
    assert_agrees(play, chance, lambda do: "succeeds" in do("Constance", "try"))


def test_a_risk():
    play = Playing("faux-leon")
    play("gm: launch --stay [1 1]\ngm: scene One\ngm: deal door")
    chance = faux_leon.check(2, rating=2, risk=True).outcomes["death"]
    assert_agrees(play, chance, lambda do: "dies" in do("Ines", "act Devices --risk"))


@pytest.mark.parametrize("outcome", ["Success", "Death"])
def test_an_ambush_in_which_the_dead_do_not_answer(outcome):
    play = Playing("faux-leon")
    play('gm: launch --stay [1 1]\ngm: scene One\ngm: deal soldiers [2 2]\ngm: set "Ines Varga Melee" 2')
    play('gm: set "Ines Varga Acrobatics" 4\ngm: set "Ines Varga borrowed" 9')
    chance = play.odds("Ines: act Melee --ambush")[outcome]
    assert abs(chance - play.odds("Ines: act Melee")[outcome]) > 0.1
    told = {"Success": "Ines Varga drops", "Death": "Ines Varga is killed"}[outcome]
    assert_agrees(play, chance, lambda do: told in do("Ines", "act Melee --ambush"))


def in_the_field(script):
    play = Playing("faux-leon")
    play(f"gm: launch --stay [1 1]\ngm: scene One\n{script}")
    return play


@pytest.mark.parametrize(
    ("obstacles", "act"),
    [
        ("deal advanced-trap", "act Devices"),
        ("deal officer name=Ay\ngm: deal officer name=Bee", "act Melee Ay Bee"),
    ],
)
def test_an_agent_who_found_no_holdout_is_wide_open_to_one_attacker(obstacles, act):
    play = in_the_field(f'gm: {obstacles}\ngm: set "Ines Varga exposed" on\ngm: set "Ines Varga Devices" 3')
    chance = play.odds(f"Ines: {act}")["Death"]
    assert_agrees(play, chance, lambda do: "Ines Varga is killed" in do("Ines", act))


def test_an_agent_who_is_the_second_target_of_another():
    play = in_the_field('gm: deal door\ngm: set "Ines Varga borrowed" 12')
    first, second = [agent for agent in play.state.in_field() if "Ines" not in agent.name][:2]
    play(f'gm: set "{first.name} Melee" 1\ngm: set "Ines Varga Melee" 5\nInes: act Melee {first.id} {second.id}')
    play("gm: defend")

    def once(do):
        return f"{second.name} is killed" in do("gm", "defend")

    chance = play.odds("gm: defend")["Death"]
    assert chance > 0.3
    assert_agrees(play, chance, once)


def test_only_an_enemy_can_turn_an_agent():
    play = in_the_field("gm: deal door")
    comrade = next(agent for agent in play.state.in_field() if "Ines" not in agent.name)
    assert play.odds(f"Ines: act Relations {comrade.id}")["Turned"] == 0
    play(f'gm: set "{comrade.name} turned" on')
    assert play.odds(f"Ines: act Relations {comrade.id}")["Turned"] > 0


def test_an_agent_who_is_won_back_first_turns_nobody():
    play = in_the_field("gm: deal door")
    foe = next(agent for agent in play.state.in_field() if "Ines" not in agent.name)
    for what in ("Ines Varga Relations", f"{foe.name} Relations", f"{foe.name} Acrobatics"):
        play(f'gm: set "{what}" 1')
    play(f'gm: set "{foe.name} turned" on\ngm: set "Ines Varga Acrobatics" 5\ngm: set "Ines Varga borrowed" 9')

    def once(do):
        return "Ines Varga changes sides" in do("Ines", f"act Relations {foe.id}") + do("gm", "defend")

    assert_agrees(play, play.odds(f"Ines: act Relations {foe.id}")["Turned"], once)
