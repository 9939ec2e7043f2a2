"""`hijinks rehearse`."""

import json

import pytest

from hijinks.rehearsal.estimates import Estimate
from tests.support.command_line import hijinks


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
