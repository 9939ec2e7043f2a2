"""A terminal at a table that others change meanwhile."""

import sys
from subprocess import PIPE, Popen
from threading import Timer

import pytest

from hijinks import new_table
from hijinks.errors import Stale
from hijinks.tables.table import OWNER, Table
from hijinks.terminal.remote import RemoteConnection
from hijinks.terminal.screen import Screen
from hijinks.terminal.shell import Shell
from hijinks.terminal.solo import Solo
from tests.support.command_line import hijinks
from tests.support.server import Server


@pytest.fixture
def elsewhere():
    return new_table("leverage", example=True, seed=1).table


@pytest.fixture
def solo(elsewhere):
    return Solo(Table(elsewhere.store, elsewhere.id), Screen(), seed=1)


def test_undo_never_takes_back_a_move_that_was_not_shown(solo, elsewhere, capsys):
    solo.run("award Mara")
    seq = elsewhere.play(OWNER, "award Bram")
    with pytest.raises(Stale):
        solo.run("undo")
    assert solo.table.position.seq == seq
    assert "Bram" in capsys.readouterr().out
    elsewhere.play(OWNER, "say only talk")
    solo.run("undo")
    assert elsewhere.store.entry(elsewhere.id, seq).undone


def test_an_answer_never_goes_to_a_question_that_was_not_shown(solo, elsewhere, capsys):
    solo.run("call Mara stakes=3")
    for command in ("cancel", "call Mara stakes=30"):
        elsewhere.play(OWNER, command)
    with pytest.raises(Stale):
        solo.run("as Mara: try Thief Agility")
    elsewhere.play(OWNER, "award Bram")
    solo.run("as Mara: try Thief Agility")
    assert "against 30" in capsys.readouterr().out


def test_someone_who_lost_their_seat_can_join_again_by_invite(server, tmp_path):
    owner = server.new_table()
    link = f"{server.url}/join/{owner.invite}"
    hijinks("join", link, "--name", "Cy", data=tmp_path)
    owner.do("remove-seat Cy")
    assert "Cy: back again" in hijinks("join", link, typed="say back again\n", data=tmp_path)


def test_a_seat_that_is_removed_is_told_without_asking(server, tmp_path):
    owner = server.new_table()
    link = f"{server.url}/t/{owner.table}#token={owner.join('Cy').token}"
    command = [sys.executable, "-m", "hijinks", "join", link, "--data", tmp_path]
    with Popen(command, stdin=PIPE, stdout=PIPE, text=True) as terminal:
        (patience := Timer(60, terminal.kill)).start()
        print("seats", file=terminal.stdin, flush=True)
        assert any("Fixer" in line for line in terminal.stdout)
        owner.do("remove-seat Cy")
        assert any("removed this seat" in line for line in terminal.stdout)
        patience.cancel()


def test_nothing_is_missed_after_a_table_is_put_back(tmp_path, capsys):
    data, backup = tmp_path / "data", tmp_path / "backup"
    with Server("--data", data) as server:
        owner = server.new_table()
        hijinks("backup", backup, data=data)
        owner.do("say one", "say two")
        shell = Shell(RemoteConnection(server.url, owner.table, owner.token), Screen())
        for command in (["tables", "delete", owner.table], ["tables", "purge", owner.table], ["restore", backup]):
            hijinks(*command, data=data)
        shell.run("")
        shell.run("say afresh")
    shown = capsys.readouterr().out
    assert "put back" in shown
    assert "Fixer: afresh" in shown


def test_a_piped_name_is_followed_by_its_script_whatever_became_of_the_remembered_seats(server, tmp_path):
    owner = server.new_table()
    link = f"{server.url}/join/{owner.invite}"
    assert "Cy: hello" in hijinks("join", link, typed="Cy\nsay hello\n", data=tmp_path)
    (tmp_path / "seats.json").write_text("")
    assert "seats.json cannot be read" in hijinks("join", link, data=tmp_path, succeeds=False)
