"""The slips that a host makes in starting a server."""

import subprocess
import sys
from contextlib import closing
from urllib.parse import parse_qs

import pytest

from hijinks.cli import main
from hijinks.cli.storage import sqlite_file
from hijinks.tables.access import Access
from hijinks.tables.store import Store
from tests.support.command_line import hijinks
from tests.support.server import Server


@pytest.mark.parametrize(
    ("options", "key", "cause"),
    [
        ([], "short", "too easy to guess"),
        ([], "鍵" * 20, "ASCII"),
        (["--public-url", "https://[::1"], "", "--public-url takes"),
        (["--public-url", "https://table.example.org:abc"], "", "--public-url takes"),
        (["--public-url", "https://table.example.org/games"], "", "--public-url takes"),
        (["--trust-proxy", "proxy.example.org"], "", "--trust-proxy takes"),
    ],
)
def test_a_slip_gets_one_line(tmp_path, monkeypatch, options, key, cause):
    monkeypatch.setenv("HIJINKS_HOST_KEY", key)
    said = hijinks("serve", "--host", "127.0.0.1", "--port", 0, *options, data=tmp_path, succeeds=False)
    [line] = said.splitlines()
    assert cause in line


def test_a_database_that_can_only_be_read_is_refused_before_anyone_sits_down(tmp_path):
    with closing(Store(file := sqlite_file(tmp_path))) as store:
        Access(store).host_key()
    with file.open("r+b") as database:
        database.seek(18)  # the version needed to write it, since permissions would not stop root
        database.write(b"\x03")
    command = [sys.executable, "-m", "hijinks", "serve", "--host", "127.0.0.1", "--port", "0", "--data", tmp_path]
    done = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert (done.returncode, done.stdout) == (1, "")
    assert done.stderr.startswith("The database is read-only")


def test_a_chosen_host_key_survives_the_link_and_the_cookie(tmp_path):
    key = 'Zm9v+YmFy/bG9u & 100% #"1";=='
    with Server("--data", tmp_path, env={"HIJINKS_HOST_KEY": key}) as server:
        assert parse_qs(f"host={server.host_key}") == {"host": [key]}
        server.http.post("/host", json={"token": key})
        assert server.http.get("/api/tables").status_code == 200


def test_an_interruption_while_loading_ends_quietly(monkeypatch):
    def interrupted(_):
        raise KeyboardInterrupt

    monkeypatch.setattr(main, "import_module", interrupted)
    monkeypatch.setattr("sys.argv", ["hijinks", "serve"])
    with pytest.raises(SystemExit, match="130"):
        main.main()
