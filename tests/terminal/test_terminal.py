"""`hijinks play` and `hijinks join`, from a pipe."""

import re

import pytest
from prompt_toolkit.completion import CompleteEvent
from prompt_toolkit.document import Document

from hijinks import new_table
from hijinks.terminal.completion import Completions
from hijinks.terminal.connection import LocalConnection
from hijinks.terminal.remote import RemoteConnection
from hijinks.terminal.screen import Screen
from hijinks.terminal.shell import Shell
from tests.support.command_line import hijinks


@pytest.mark.parametrize("game", ["leverage", "fantasy", "faux-leon", "savage", "riveted"])
def test_a_game_is_played_to_its_end(game, tmp_path):
    script = "example\nhelp\nmoves\nbots\nbot all\nstatus\nseats\nrecap\n"
    played = hijinks("play", game, "--seed", 3, typed=script, data=tmp_path)
    assert played.count("\n") > 100
    assert "\n## " in played
    assert played == hijinks("play", game, "--seed", 3, typed=script, data=tmp_path)


def test_a_table_resumes_in_mid_action(tmp_path):
    def play(script, *options):
        return hijinks("play", "leverage", "--table", "Ours", *options, typed=script, data=tmp_path)

    play("example\ncall Mara dice=2d6\n", "--dice", "4 3")
    resumed = play("odds try Thief Agility\nnext-dice 7 5\ntry Thief Agility\n")
    assert "Success" in resumed
    assert "rolls 12 against 7" in resumed


def test_a_mistake_in_a_script_is_explained(tmp_path):
    assert "call" in hijinks("play", "leverage", typed="example\ncal1 Mara\n", data=tmp_path, succeeds=False)


def test_the_game_that_the_manual_builds(tmp_path):
    name = hijinks("sheet", "example", "dare").split()[1]
    script = f'example\ndare {name} "jump the gap"\naccept\n'
    assert "gains Glory" in hijinks("play", "dare", "--dice", "4", typed=script, data=tmp_path)


def test_joining_a_served_table_and_coming_back(server, tmp_path):
    owner = server.new_table()
    link = f"{server.url}/join/{owner.invite}"
    first = hijinks("join", link, "--name", "Ann", typed="claim Mara\nstatus\n", data=tmp_path)
    assert "The second ledger" not in first
    owner.do("call Mara stakes=1")
    assert "Mara Quill" in hijinks(
        "join", link, typed="sheet\nodds try Thief Agility\ntry Thief Agility\n", data=tmp_path
    )
    assert len(owner.view()["seats"]) == 2
    assert any("Thief d10" in entry["text"] for entry in owner.log())
    assert "invite" in hijinks("join", link + "x", "--name", "Bo", data=tmp_path, succeeds=False)


@pytest.mark.parametrize("remote", [False, True])
def test_completion_offers_what_depends_on_an_earlier_argument(server, remote):
    owner = server.new_table()
    local = LocalConnection(new_table("leverage", example=True).table, "s1")
    shell = Shell(RemoteConnection(server.url, owner.table, owner.token) if remote else local, Screen())

    def completed(line):
        return [each.text for each in Completions(shell).get_completions(Document(line), CompleteEvent())]

    assert completed("contest Mara") == ['"Mara Quill"']
    assert completed("contest Bram Mara") == ['"Mara Quill"']
    assert completed("contest Mara Mara") == []
    assert "Magpie" in completed("attempt character=Mara traits=Mag")
    assert completed("attempt character=Bram traits=Mag") == []


def test_help_shows_a_flag_as_taking_no_value():
    assert re.search(r"--new +Start a new table", hijinks("play", "-h"))


@pytest.mark.parametrize("quote", ["", '"'])
def test_completion_follows_a_path_with_spaces(tmp_path, quote):
    (tmp_path / "My Jobs").mkdir()
    (tmp_path / "My Jobs" / "the gala.yaml").touch()
    shell = Shell(LocalConnection(new_table("leverage").table, "s1"), Screen())
    line = Document(f"load-adventure {quote}{tmp_path}/My Jobs/the g")
    assert [each.text for each in Completions(shell).get_completions(line, CompleteEvent())] == ["ala.yaml"]
