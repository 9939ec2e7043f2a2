"""`roll`, `secret-roll` and `reveal-roll`."""

import pytest

from hijinks import Refusal, new_table
from hijinks.tables.moves.free_rolls import MOST_UNREVEALED


@pytest.fixture
def table():
    return new_table("dare", seed=1)


def test_a_free_roll_shows_everyone_the_dice_and_keeps_the_words(table):
    table.join("Ann").do("roll d8 d6 keycard dash", dice=[3, 5])
    assert table.gm.log[-1] == "Ann rolls d8 + d6 (keycard dash): 8. [d8: 3, d6: 5]"
    assert table.table.position.tally[8] == [0, 0, 1, 0, 0, 0, 0, 0]


@pytest.mark.parametrize("notation", ["5d6>=5", "6d10 t7", "s12w10t8+2", "-d4+d%", "d8 # Zoë's 2nd try"])
def test_every_notation_passes_through_the_command_language(table, notation):
    assert " rolls " in table.gm.do(f"roll {notation}")


def test_real_dice_are_checked_and_marked(table):
    said = table.join("Ann").do('roll s8 faces="3 6,6,2"')
    assert said == "Ann rolls s8: 14, a success and 2 raises. [Trait d8: 3, Wild d6: 6+6+2*] (real dice)"
    with pytest.raises(Refusal, match="A d6 cannot show “9”"):
        table.gm.do('roll d8 d6 faces="7 9"')
    assert table.gm.log[-1] == said
    assert table.table.position.tally == {}


def test_a_misread_roll_rolls_nothing(table):
    before = table.gm.log
    with pytest.raises(Refusal, match="d8x"):
        table.gm.do("roll d6 d8x")
    assert table.gm.log == before


def test_a_secret_roll_is_unknown_to_players_until_it_is_revealed(table):
    ann = table.join("Ann")
    log, moves = ann.log, ann.moves
    table.gm.do("secret-roll 2d6 ambush", dice=[6, 5])
    assert (ann.log, ann.moves, table.table.position.tally) == (log, moves, {})
    assert "ambush" not in ann.view.room.model_dump_json()
    table.gm.do("reveal-roll")
    assert ann.log[-1] == "Revealed: GM secretly rolls 2d6 (ambush): 11. [d6: 6, d6: 5]"
    assert "reveal-roll" not in table.gm.moves


def test_the_gm_sees_a_players_secret_roll_but_only_that_player_reveals_it(table):
    ann, bo = table.join("Ann"), table.join("Bo")
    said = ann.do("secret-roll d20", dice=[13])
    assert said in table.gm.log
    assert said not in bo.log
    for other in (bo, table.gm):
        with pytest.raises(Refusal, match="no secret roll"):
            other.do("reveal-roll")


def test_the_newest_secret_roll_is_revealed_unless_another_is_picked(table):
    for sides in (4, 6, 8):
        table.gm.do(f"secret-roll d{sides}", dice=[2])
    assert "d4: 2" in table.gm.do("reveal-roll d4")
    assert "d8: 2" in table.gm.do("reveal-roll")


def test_an_erased_secret_roll_cannot_be_revealed(table):
    table.gm.do("secret-roll d4", dice=[2])
    table.gm.do("secret-roll d6 unkind words")
    table.gm.do(f"erase {table.table.position.seq}")
    assert "d4: 2" in table.gm.do("reveal-roll")
    assert "reveal-roll" not in table.gm.moves


def test_each_seat_keeps_its_newest_secret_rolls(table):
    ann = table.join("Ann")
    ann.do("secret-roll d4")
    for sides in range(2, MOST_UNREVEALED + 4):
        table.gm.do(f"secret-roll d{sides}")
    assert [roll.label for roll in ann.view.room.secret_rolls] == ["d4", *(f"d{sides}" for sides in range(4, 24))]


def test_undo_passes_over_free_rolls(table):
    table.gm.do("roll d6")
    assert "undo" not in table.gm.moves
