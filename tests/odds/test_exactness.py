"""The odds against known values, against enumeration of the functions that score play, and against icepool."""

from fractions import Fraction
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.odds._timing import cases_of
from hijinks.errors import Refusal
from hijinks.games.fantasy import odds as fantasy
from hijinks.games.fantasy.odds.stress import stress_after
from hijinks.games.fantasy.scoring import after_taking, stress_rolled
from hijinks.games.faux_leon import odds as faux_leon
from hijinks.games.faux_leon.scoring import successes
from hijinks.games.leverage import odds as leverage
from hijinks.games.leverage.scoring import margin, total
from hijinks.games.riveted import odds as riveted
from hijinks.games.riveted.scoring import THROWS, succeeds
from hijinks.games.savage import odds as savage
from hijinks.games.savage.scoring import CRITICAL, RAISED, SUCCESS, Attempt, score

pools = st.lists(st.sampled_from([4, 6, 8, 10, 12]), min_size=2, max_size=4)


def chance(sizes, holds):
    rolls = list(product(*(range(1, sides + 1) for sides in sizes)))
    return Fraction(sum(map(holds, rolls)), len(rolls))


def typed(sizes):
    return " ".join(f"d{sides}" for sides in sizes)


def test_known_values():
    assert leverage.roll("2d8", beat=8).outcomes["success"] == Fraction(17, 32)
    assert savage.roll("d8").outcomes["success"] == Fraction(13, 16)
    assert savage.roll("d8").outcomes["raise"] == Fraction(71, 288)
    assert leverage.contest("d10 d8 d6", vs="2d8 d6").outcomes["win"] == pytest.approx(0.72178, abs=5e-6)
    assert fantasy.fight("d10 d8 d6", vs="2d8 d6").outcomes["win"] == pytest.approx(0.79198, abs=5e-6)
    assert savage.heist("4d8", modifier=-2).outcomes["success"] == pytest.approx(0.116, abs=5e-4)


def test_a_lone_die_in_a_fight_loses_its_spare_d6_once_it_has_a_stress_die_beside_it():
    assert fantasy.fight("d10", vs="d8 d6").outcomes["win"] < fantasy.fight("d10 d6", vs="d8 d6").outcomes["win"]


@pytest.mark.parametrize("typed", ["d8 +4 d6", "d8 + 4, d6", "d8+4 + d6"])
def test_a_bonus_may_be_typed_with_spaces(typed):
    assert savage.heist(typed).outcomes == savage.heist("d8+4 d6").outcomes


@pytest.mark.parametrize("typed", ["d8, +4", "Stealth +4 d8"])
def test_a_bonus_away_from_its_die_is_not_taken_for_a_die(typed):
    with pytest.raises(Refusal, match="straight after its die"):
        savage.heist(typed)


@given(pools, st.integers(0, 26), st.integers(0, 2))
@settings(max_examples=30)
def test_a_leverage_roll(sizes, stakes, included):
    assert leverage.roll(typed(sizes), beat=stakes, include=included).outcomes == {
        "success": chance(sizes, lambda faces: total(faces, included) > stakes),
        "extraordinary": chance(sizes, lambda faces: margin(total(faces, included), stakes) == "extraordinary"),
        "complication": chance(sizes, lambda faces: 1 in faces),
    }


@given(pools, st.sampled_from([0, 4, 8, 12]))
@settings(max_examples=15)
def test_stress(sizes, stress):
    found = stress_after(tuple(sizes), stress)
    assert sum(found.values()) == 1
    for after, expected in found.items():
        assert (
            chance(sizes, lambda faces, to=after: after_taking(stress, stress_rolled(sizes, faces)) == to) == expected
        )


@pytest.mark.parametrize(("dice", "rating", "risk"), [(5, 2, False), (2, 3, True), (1, 2, False)])
def test_a_faux_leon_check(dice, rating, risk):
    success = chance([6] * dice * (1 + risk), lambda faces: successes(faces) >= rating)
    assert faux_leon.check(dice, rating=rating, risk=risk).outcomes == {
        "success": success,
        "death": risk * (1 - success),
    }


@pytest.mark.parametrize("difficulty", THROWS)
@pytest.mark.parametrize("trait", [7, 25])
def test_a_riveted_check(trait, difficulty):
    dice, keep = THROWS[difficulty]
    expected = chance([20] * dice, lambda faces: succeeds(keep(faces), trait))
    assert riveted.check(trait, difficulty=difficulty).outcomes["success"] == expected


def test_peril():
    assert riveted.peril(10, checks=3).outcomes["death"] == Fraction(1, 8) * Fraction(19, 100)
    assert riveted.peril(10, checks=4, mode="grim-reaper").outcomes["death"] == Fraction(3, 16)
    assert riveted.peril(10, checks=3, mode="grim-reaper", chance=1).outcomes["death"] == Fraction(1, 16)


@pytest.mark.parametrize(("sides", "modifier"), [(4, -6), (8, -2), (12, 3)])
def test_a_savage_roll(sides, modifier):
    def values(size):
        """Four aces are past every threshold, so the last die need not ace."""
        return {
            aces * size + face: Fraction(1, size ** (aces + 1))
            for aces in range(5)
            for face in range(1, size + (aces == 4))
        }

    degrees = [
        (score(Attempt(sides, modifier), [trait, wild]).degree, first * second)
        for (trait, first), (wild, second) in product(values(sides).items(), values(6).items())
    ]
    assert savage.roll(f"d{sides}", modifier=modifier).outcomes == {
        "success": sum(weight for degree, weight in degrees if degree >= SUCCESS),
        "raise": sum(weight for degree, weight in degrees if degree >= RAISED),
        "critical_failure": sum(weight for degree, weight in degrees if degree == CRITICAL),
    }


@pytest.mark.parametrize("game", ["leverage", "fantasy", "faux_leon", "savage"])
def test_icepool_agrees_on_every_benchmark(game):
    for name, ours, theirs in cases_of(game):
        assert ours() == theirs(), name
