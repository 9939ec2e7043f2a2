"""What every table has: undo, secrets, safety and the recap."""

import pytest

from hijinks.tables import recap
from tests.support.playing import Playing


@pytest.fixture
def play():
    play = Playing("leverage")
    play("gm: scene The Gala")
    return play


def story(play, who, gm=False):
    return "".join(recap.markdown(play.table, recap.reader(play.table, play.chair(who).id, gm=gm)))


def test_a_player_undoes_only_their_own_move_with_no_dice(play):
    play("Mara: asset Rope")
    play.refuses("Bram: undo")
    play("Bram: say wait\nMara: undo")
    assert play["Mara"].plot_points == 1
    play("gm: call Mara stakes=9\nMara: try Thief Agility [7 5]")
    play.refuses("Mara: undo")
    play("gm: undo")
    assert any("rolls 12" in text and "undone" in text.lower() for text in play.chair("Bram").log)
    assert "rolls 12" not in story(play, "Bram")


@pytest.mark.parametrize(
    ("slip", "words"), [("reveal Mole", "the butler"), ("reveal Holt", "Holt"), ("scene The Study", "The Study")]
)
def test_what_was_revealed_by_mistake_leaves_the_players_log_when_it_is_undone(play, slip, words):
    play("gm: secret Mole It is the butler")
    play(f"gm: {slip}")
    assert words in "".join(play.chair("Mara").log)
    play("gm: undo")
    for player in ("Mara", "Latecomer"):
        assert words not in "".join(play.chair(player).log)
        assert "takes back" in "".join(play.chair(player).log)
    assert any(words in text and "undone" in text for text in play.chair("gm").log)


def test_the_dice_of_an_undone_move_stay_in_the_log_even_if_it_revealed_something():
    play = Playing("fantasy")
    play("gm: fight character=Troll foe=Karg\ngm: assist helper=Walkers Many Cold [3 4]\ngm: undo")
    told = "".join(play.chair("Karg").log)
    assert "] (undone)" in told
    assert "Walkers comes into the story" not in told


def test_words_that_are_undone_and_then_erased_are_gone(play):
    play("Mara: asset Slur")
    entry = play.table.position.seq
    assert play("gm: undo").startswith("Fixer takes back Mara's “")
    play(f"gm: erase {entry}")
    for who in ("gm", "Bram"):
        assert "Slur" not in "".join(play.chair(who).log)


def test_an_undo_never_hands_the_game_to_a_removed_seat(play):
    play("owner: hand-gm Bram\nowner: hand-gm Fixer\nowner: remove-seat Bram")
    play.refuses("owner: undo", "has left the table")


@pytest.mark.parametrize(("game", "part"), [("leverage", "Study"), ("riveted", "Mooring")])
def test_part_of_a_prepared_scenes_name_earns_the_gm_alone_a_hint(game, part):
    play = Playing(game)
    [whole] = [scene.name for scene in play.state.scenes.values() if part in scene.name]
    assert f"If you meant “{whole}”" in play(f"gm: scene {part}")
    assert whole not in "".join(play.chair("Latecomer").log)


def test_a_refusal_is_about_the_character_who_was_named():
    Playing("savage").refuses("gm: overrule Cipher raise", "^Cipher")


def test_real_dice_are_checked_and_marked(play):
    play("Mara: dice real\ngm: call Mara stakes=9\nMara: try Thief Agility")
    play.refuses("Mara: faces 11 5", "d10")
    assert "real dice" in play("Mara: faces 7 5")


def test_a_secret_roll_is_shown_only_when_revealed(play):
    play("gm: secret-roll d20 poison [13]")
    assert "poison" not in "".join(play.chair("Mara").log)
    play("gm: reveal-roll")
    assert "poison" in play.chair("Mara").log[-1]


def test_a_pause_stops_the_game_and_names_nobody(play):
    play("Mara: pause\nMara: avoid spiders")
    saved = "".join(
        entry.model_dump_json() for entry in play.table.store.entries(play.table.id, play.table.position.seq - 2)
    )
    assert "spiders" in saved
    assert "Mara" not in saved
    assert f'"{play.chair("Mara").id}"' not in saved
    play.refuses("gm: call Mara", "paused")
    play("Bram: say take your time\nBram: resume\ngm: call Mara stakes=9")


def test_the_recap_tells_the_story_and_keeps_secrets_for_the_gm(play):
    play("Mara: say pizza?\nMara: narrate I slip *in*.\ngm: secret Mole It is the butler")
    play("gm: call Mara stakes=6 goal=Sneak\nMara: try Thief Agility [7 1]")
    told = story(play, "Bram")
    assert "# The Gala" in told
    assert r"I slip \*in\*." in told
    for part in (
        "Mara Quill tries: “Sneak”",
        "7 against 6",
        "Thief d10: 7, Agility d10: 1",
        "succeeds",
        "Complication",
    ):
        assert part in told
    assert "pizza" not in told
    assert "Mole" not in told
