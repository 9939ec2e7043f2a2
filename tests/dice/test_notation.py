"""The grammar of free rolls."""

import random
import re

import pytest

from hijinks.dice import LoadedDice, RandomDice
from hijinks.dice.notation import parse_notation, roll_notation
from hijinks.errors import Refusal


@pytest.mark.parametrize(
    ("typed", "understood"),
    [
        ("6 8 10", "d6 + d8 + d10"),
        ("4 3d8 10", "d4 + 3d8 + d10"),
        ("D8 2D6", "d8 + 2d6"),
        ("d8, d6", "d8 + d6"),
        ("  d8+d6\t", "d8 + d6"),
        ("2d6+3", "2d6 + 3"),
        ("3 + 2d6 − 1", "2d6 + 2"),
        ("d20-d4", "d20 - d4"),
        ("4d6kh3", "4d6kh3"),
        ("4D6K3", "4d6kh3"),
        ("2d20KL1", "2d20kl1"),
        ("2d20kh", "2d20kh1"),
        ("1d20 adv", "2d20kh1"),
        ("d4+1d20+5 DIS", "d4 + 2d20kl1 + 5"),
        ("d%", "d100"),
        ("2d6!+d4!", "2d6! + d4!"),
        ("5d6>=5", "5d6>=5"),
        ("5d6 ≥ 5", "5d6>=5"),
        ("6d10 t7", "6d10>=7"),
        ("s8", "s8"),
        ("SW8", "s8"),
        ("s4-2", "s4 - 2"),
        ("s12w10t8+2", "s12w10t8 + 2"),
        ("e6 t5", "e6t5"),
    ],
)
def test_each_habit_is_shown_back_as_it_was_understood(typed, understood):
    assert str(parse_notation(typed)) == understood


@pytest.mark.parametrize(
    ("typed", "faces", "result"),
    [
        ("2d6+3", [2, 5], "10"),
        ("d4-d6-1", [1, 6], "-6"),
        ("4d6kh3", [1, 6, 3, 3], "12"),
        ("d20 dis", [17, 4], "4"),
        ("d6!+d4!", [4, 4, 1], "9"),
        ("2d6!kh1", [6, 1, 5], "7"),
        ("5d6>=5", [5, 6, 4, 1, 2], "2 successes"),
        ("2d10 t7", [7, 6], "1 success"),
        ("s8-2", [1, 2], "0, a failure"),
        ("s8", [3, 6, 6, 2], "14, a success and 2 raises"),
        ("s4-3", [3, 5], "2, a failure"),
        ("s8+5", [1, 1], "6, a critical failure"),
        ("s12w10t8+2", [6, 2], "8, a success"),
        ("s8+d6!", [4, 1, 4], "8, a success and a raise"),
        ("e6", [1], "1, a failure"),
    ],
)
def test_faces_come_to_the_right_result(typed, faces, result):
    dice = LoadedDice(faces)
    assert roll_notation(typed, dice).result == result
    assert not dice.faces


def test_only_the_dice_that_count_are_marked():
    assert [die.mark for die in roll_notation("3d6kl1 + d4", LoadedDice([4, 2, 2, 1])).dice] == [
        "plain", "counted", "plain", "plain",
    ]  # fmt: skip


@pytest.mark.parametrize(
    ("typed", "label", "dice"),
    [
        ("d8 d6 keycard dash", "keycard dash", ["d8", "d6"]),
        ("fast-talk Zoë d8", "fast-talk Zoë", ["d8"]),
        ("d20+2 - take the stairs", "take the stairs", ["d20"]),
        ("d8 # room 6, 2d6 guards", "room 6, 2d6 guards", ["d8"]),
        ("D6 Mind D10 Navigation", "", ["Mind d6", "Navigation d10"]),
        ("Mind 6 Navigation 10 escape", "escape", ["Mind d6", "Navigation d10"]),
        ("d6[fire]+d4[cold]", "", ["fire d6", "cold d4"]),
    ],
)
def test_other_words_are_kept_as_labels(typed, label, dice):
    notation = parse_notation(typed)
    assert (notation.label, list(map(str, notation.dice))) == (label, dice)


@pytest.mark.parametrize(
    ("typed", "named"),
    [
        ("", "no dice"),
        ("keycard", "no dice"),
        ("3+4", "no dice"),
        ("d8 3d", "“3d”"),
        ("d8 dd6", "“dd6”"),
        ("4dF", "“4dF”"),
        ("d6 dF", "“dF”"),
        ("2d6*2", "“2d6*2”"),
        ("d8 x 6", "“x”"),
        ("(2d6+3)", "“(2d6”"),
        ("5d6>5", "“5d6>5”"),
        ("d20+5 >= 15", "“>=”"),
        ("d6!!", "“d6!!”"),
        ("2d6+", "“+”"),
        ("2d6 -", "“-”"),
        ("2d6+-1", "“+”"),
        ("2d6 3", "+3 to add it"),
        ("d20 6", "+6 to add it"),
        ("20", "d20 to roll it"),
        ("d0", "no d0"),
        ("d1!", "no d1"),
        ("d1001", "1,000 sides"),
        ("0d6", "1 to 100 dice"),
        ("9" * 200 + "d6", "1 to 100 dice"),
        ("60d6 60d6", "1 to 100 dice"),
        ("d6+10000", "9,999"),
        ("d6 " + "word " * 100, "300 characters"),
        ("2d6kh3", "from 1 to 2"),
        ("2d6k0", "from 1 to 2"),
        ("d8 adv", "2d8kh1"),
        ("5d6!>=5", "cannot also ace"),
        ("d8 5d6>=5", "counted and some added"),
        ("s8 s6", "one trait roll"),
        ("d6-s8", "cannot be subtracted"),
        ("s8t0", "at least 1"),
    ],
)
def test_what_is_not_understood_is_refused_by_name(typed, named):
    with pytest.raises(Refusal, match=re.escape(named)):
        parse_notation(typed)


def test_any_text_is_refused_with_a_sentence_or_reads_back_as_the_same_dice():
    pieces = [*"dddDkhlsewt!%+-#, 0146[]*>=é٣\n", "d6", "2d8", "d20", " ", " ", "10", ">=", "kh", " adv ", " owl "]
    rng, understood = random.Random(1), 0
    for _ in range(30_000):
        typed = "".join(rng.choices(pieces, k=rng.randint(1, 7)))
        try:
            notation = parse_notation(typed)
        except Refusal as refusal:
            sentence = str(refusal)
            assert sentence.endswith("."), typed
            continue
        understood += 1
        again = parse_notation(str(notation))
        assert (str(again), [die.sides for die in again.dice]) == (str(notation), [die.sides for die in notation.dice])
        written = re.findall(r"d(?=[\d%])", typed.partition("#")[0], re.IGNORECASE)
        assert len(notation.terms) >= len(written), f"a die was dropped from {typed!r}"
        assert len(roll_notation(typed, RandomDice(1)).dice) == len(notation.dice)
    assert understood > 1_000
