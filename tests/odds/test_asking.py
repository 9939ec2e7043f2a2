"""Asking for odds: on the command line, and at a table."""

import json
import subprocess
import sys

import pytest

from tests.support.command_line import hijinks
from tests.support.playing import Playing


def test_the_command_gives_a_chart_or_json():
    assert "53.1" in hijinks("odds", "leverage", "roll", "2d8", "--beat", 8)
    assert json.loads(hijinks("odds", "savage", "roll", "d8", "--json"))["outcomes"]["success"] == 13 / 16


def test_acing_dice_report_what_is_unresolved():
    assert "unresolved" in hijinks("odds", "dice", "2d6!")


@pytest.mark.parametrize(
    ("question", "because"),
    [
        ("leverage roll 500d8 --beat 9", "100"),
        ("leverage contest 3d8 --vs 2d8 --plot-points 99", "20"),
        ("riveted peril 12 --checks 6 --mode freeform", "people decide"),
        ("dice 100d1000kh50", "too"),
    ],
)
def test_a_question_with_no_answer_is_refused(question, because):
    assert because in hijinks("odds", *question.split(), succeeds=False)


def test_the_command_loads_no_web_code():
    command = [sys.executable, "-X", "importtime", "-m", "hijinks", "odds", "fantasy", "fight", "3d8", "--vs", "2d8"]
    imported = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    assert "hijinks.dice" in imported
    assert not any(name in imported for name in ("fastapi", "jinja2", "hijinks.web"))


def test_a_table_can_keep_the_odds_from_players():
    play = Playing("riveted", show_odds=False)
    play("gm: ask Constance trait=Poise")
    assert play.chair("Constance").odds("try") is None
    assert play.odds("gm: try")["Success"] == 0.75
