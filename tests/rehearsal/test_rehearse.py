"""`hijinks rehearse`."""

import json
from itertools import groupby
from random import Random

import pytest

from hijinks import new_table
from hijinks.rehearsal import seating
from hijinks.rehearsal.estimates import Estimate
from tests.support.command_line import hijinks
from tests.support.playing import Playing


def rehearse(*arguments):
    return json.loads(hijinks("rehearse", *arguments, "--json"))


@pytest.mark.parametrize("game", ["leverage", "fantasy", "faux-leon", "savage", "riveted"])
def test_every_run_finishes_and_a_seed_repeats(game):
    report = rehearse(game, "--runs", 8, "--seed", 5)
    assert report["runs"] == report["finished"] == 8
    assert report["wins"]["low"] <= report["wins"]["value"] <= report["wins"]["high"]
    assert rehearse(game, "--runs", 8, "--seed", 5) == report
    assert rehearse(game, "--runs", 8, "--seed", 6)["moves"] != report["moves"]


def test_a_harder_adventure_is_won_less_often(tmp_path):
    def wins(tokens):
        heist = f"{{name: Vault, steps: [Stealth, Thievery], security: 1, tokens: {tokens}}}"
        (file := tmp_path / "job.yaml").write_text(
            f"{{title: T, characters: [{{name: A}}, {{name: B}}], heists: [{heist}]}}"
        )
        return rehearse("savage", file, "--runs", 40)["wins"]

    assert wins(1)["low"] > wins(12)["high"]


def test_a_bound_that_rounds_to_zero_has_no_minus():
    assert Estimate(value=0.1, low=-0.001, high=0.2, unit="count").interval() == "0.00 to 0.20"
    assert Estimate(value=-0.1, low=-0.2, high=-0.001, unit="share").interval("+") == "−20% to +0%"


def test_a_lost_heist_is_blamed_on_its_own_steps():
    lost = {step["name"]: step["lost_here"]["value"] for step in rehearse("savage", "--runs", 40, "--seed", 1)["steps"]}
    assert {" · " in name for name, share in lost.items() if share} == {True}


def test_a_scene_that_starts_shown_is_played_and_is_blamed_for_its_deaths(tmp_path):
    perils = ", ".join(["{name: Fall, trait: Resilience, difficulty: tough, peril: yes, everyone: yes}"] * 12)
    last = "{name: Home, obstacles: [{name: Apologise, trait: Poise, difficulty: tough}]}"
    (file := tmp_path / "chapter.yaml").write_text(
        f"{{title: T, scenes: [{{name: Cliff, hidden: no, obstacles: [{perils}]}}, {last}]}}"
    )
    report = rehearse("riveted", file, "--runs", 20, "--seed", 1)
    assert [step["name"] for step in report["steps"] if step["lost_here"]["value"]] == ["Cliff"]


def test_the_scenes_of_one_act_stay_together():
    steps = rehearse("faux-leon", "--runs", 12, "--seed", 1)["steps"]
    acts = [act for act, _ in groupby(step["name"].partition(" · ")[0] for step in steps)]
    assert len(acts) == len(set(acts))


def test_goodchilds_bot_runs_an_agent_whose_player_has_gone():
    play = Playing("faux-leon")
    play("gm: launch --stay [1 1]\ngm: scene\ngm: deal door")
    for agent in play.state.in_field():
        play(f"gm: remove-seat {agent.seat}")
    assert seating.next_move(play.table.position, Random(1), ["s1"])[1].verb == "act"


def test_bots_can_be_sent_away_in_the_middle_of_their_own_call():
    table = new_table("leverage", example=True).table
    for step in seating.seat_bots(table, "s1", 0, gm=True):
        table.commit(step)
    table.play(table.position.standing.gm, "call Mara stakes=9")
    for step in seating.unseat_bots(table):
        table.commit(step)
    assert (list(table.position.room.seats), table.position.standing.gm) == (["s1"], "s1")
    assert table.position.standing.whole.busy
