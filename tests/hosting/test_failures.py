"""Nothing is lost when servers die, disks fill and databases go away."""

import itertools
import os
import resource
import shutil
import signal
import sqlite3
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from dataclasses import replace
from random import Random

import httpx
import pytest

from hijinks.cli.storage import open_store
from hijinks.errors import StorageError
from tests.support.command_line import hijinks
from tests.support.server import Server

KILLS = 50


def eventually(check):
    deadline = time.monotonic() + 60
    while not check():
        assert time.monotonic() < deadline
        time.sleep(0.05)


class Talker:
    """Says one number after another. After a lost reply it sends the same move again, as a page does."""

    def __init__(self, seat):
        self.seat, self.acknowledged = seat, []

    def talk(self):
        with suppress(httpx.TransportError):
            for number in itertools.count(len(self.acknowledged)):
                self.acknowledged.append(self.say(number))

    def say(self, number):
        return self.seat.send(f"say number {number}", key=str(number)).raise_for_status().json()["seq"]


def test_kills_under_load_lose_and_repeat_nothing(tmp_path):
    rng = Random(1)
    with Server("--data", tmp_path) as server, ThreadPoolExecutor(4) as pool:
        talkers = [Talker(server.new_table("riveted")) for _ in range(4)]
        for _ in range(KILLS):
            so_far = len(talkers[0].acknowledged)
            talking = [pool.submit(talker.talk) for talker in talkers]
            eventually(lambda so_far=so_far: len(talkers[0].acknowledged) > so_far)
            time.sleep(rng.random() / 20)
            server.process.kill()
            for talk in talking:
                talk.result()
            server.restart()
        for talker in talkers:
            saved = [*talker.acknowledged, talker.say(len(talker.acknowledged))]
            said = [(entry["seq"], entry["text"]) for entry in talker.seat.log() if "number" in entry["text"]]
            assert said == [(seq, f"GM: number {number}") for number, seq in enumerate(saved)]
    with closing(sqlite3.connect(tmp_path / "tables.sqlite")) as database:
        assert database.execute("PRAGMA integrity_check").fetchall() == [("ok",)]


def test_a_full_disk_is_explained_and_memory_does_not_run_ahead(tmp_path):
    def small_disk():
        signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
        resource.setrlimit(resource.RLIMIT_FSIZE, (1_000_000, resource.RLIM_INFINITY))

    with Server("--data", tmp_path, before_start=small_disk) as server:
        owner = server.new_table()
        for number in range(500):
            seq = owner.view()["seq"]
            if (reply := owner.send(f"secret s{number} {'x' * 3000}")).status_code != 200:
                break
        assert reply.status_code == 503
        assert "disk" in reply.text
        seen = owner.view()
        assert seen["seq"] == seq
        server.restart()
        assert owner.view() == seen
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)
        assert owner.do("say room again") == seq + 1


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP])
def test_a_server_that_is_stopped_leaves_everything_in_the_one_file(tmp_path, stop):
    with Server("--data", tmp_path, before_start=lambda: signal.signal(stop, signal.SIG_DFL)) as server:
        server.new_table(name="Friday")
        server.process.send_signal(stop)
        server.process.wait(60)
        assert "Traceback" not in server.log
    assert [file.name for file in tmp_path.iterdir()] == ["tables.sqlite"]
    assert "Friday" in hijinks("tables", "list", data=tmp_path)


def test_a_temporary_folder_that_cannot_be_used_is_named(tmp_path):
    (scratch := tmp_path / "scratch").mkdir()
    with Server("--data", tmp_path, env={"TMPDIR": str(scratch)}) as server:
        owner = server.new_table()
        exported = owner.api("POST", "/export").raise_for_status().content
        scratch.rmdir()
        for reply in (owner.api("POST", "/export"), server.http.post("/api/imports", content=exported)):
            assert (reply.status_code, "temporary files" in reply.text) == (503, True)


def test_a_locked_database_is_explained_and_play_goes_on_afterwards(tmp_path):
    with Server("--data", tmp_path) as server:
        owner = server.new_table()
        with closing(sqlite3.connect(tmp_path / "tables.sqlite")) as other:
            other.execute("BEGIN EXCLUSIVE")
            reply = owner.send("say hello", key="k")
        assert (reply.status_code, "locked" in reply.text) == (503, True)
        assert owner.send("say hello", key="k").status_code == 200


@pytest.mark.parametrize("replaced", [False, True])
def test_no_move_is_acknowledged_once_the_database_has_been_removed(tmp_path, replaced):
    data, backup = tmp_path / "data", tmp_path / "backup"
    with Server("--data", data) as server:
        owner = server.new_table()
        seq = owner.do("say before")
        hijinks("backup", backup, data=data)
        shutil.rmtree(data)
        if replaced:
            hijinks("restore", backup, data=data)
        reply = owner.send("say after")
        assert (reply.status_code, "removed or replaced" in reply.text) == (503, True)
        assert server.http.get("/health").status_code == 503
        hijinks("restore", backup, data=data)
        server.restart()
        assert owner.do("say after") == seq + 1


def test_a_read_only_folder_is_explained(tmp_path):
    tmp_path.chmod(0o555)
    user = os.geteuid()
    os.seteuid(user or 65534)  # root may write anywhere
    try:
        with pytest.raises(StorageError, match="read-only"):
            open_store(tmp_path, None)
    finally:
        os.seteuid(user)


def test_a_port_in_use_and_a_damaged_database_are_explained(server, tmp_path):
    def serve(port):
        command = [sys.executable, "-m", "hijinks", "serve", "--host", "127.0.0.1", "--data", tmp_path, "--port", port]
        done = subprocess.run(command, capture_output=True, text=True, timeout=60)
        assert done.returncode
        assert "Traceback" not in done.stderr
        return done.stderr

    assert "in use" in serve(str(server.port))
    (tmp_path / "tables.sqlite").write_bytes(junk := b"not a database" * 500)
    assert "damaged" in serve("0")
    assert (tmp_path / "tables.sqlite").read_bytes() == junk


def test_two_servers_share_a_table_and_one_dies_in_mid_contest(place):
    with Server(*place.options) as first, Server(*place.options) as second:
        gm = first.new_table()
        ann = replace(gm.join("Ann"), server=second)
        ann.do("claim Mara")
        with ann.socket() as socket:
            gm.do("scene Gala", "contest Mara Crane goal=Escape")
            while "Escape" not in socket.recv(30):
                pass
        seq = ann.do("try Thief Agility")
        seen = gm.view()
        first.process.kill()
        gm = replace(gm, server=second)
        assert gm.view() == seen
        assert seen["seq"] == seq
        assert any(question["urgent"] for question in seen["waiting"])
        assert gm.do("cancel") == seq + 1


def test_servers_outlast_a_restart_of_postgresql(new_place, postgres):
    options = new_place("postgres").options
    with Server(*options) as first, Server(*options) as second:
        gm = first.new_table()
        ann = replace(gm.join("Ann"), server=second)
        with ann.socket() as socket:
            seq = gm.do("say before")
            while "Fixer: before" not in socket.recv(60):
                pass
            postgres.crash()
            try:
                assert gm.send("say after", key="k").status_code == 503
                assert first.http.get("/health").status_code == 503
            finally:
                postgres.start()
            eventually(lambda: gm.send("say after", key="k").status_code == 200)
            while "Fixer: after" not in socket.recv(60):
                pass
        eventually(lambda: second.http.get("/health").status_code == 200)
        assert ann.view()["seq"] == seq + 1


def test_a_server_whose_database_has_frozen_says_so_and_can_be_stopped(new_place, postgres):
    with Server(*new_place("postgres").options) as server:
        gm = server.new_table()
        seq = gm.do("say before")
        with postgres.frozen():
            reply = server.http.get("/health")
            assert (reply.status_code, "not answering" in reply.text) == (503, True)
            server.process.terminate()
            server.process.wait(60)
        assert "without waiting" in server.log
        server.restart()
        assert gm.view()["seq"] == seq
