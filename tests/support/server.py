"""A real `hijinks serve` on loopback, and seats at its tables."""

import os
import re
import subprocess
import sys
from dataclasses import dataclass
from tempfile import TemporaryFile

import httpx
from websockets.sync.client import connect

PYTHON = os.environ.get("HIJINKS_TEST_PYTHON", sys.executable)
"""Name another, to test a copy that is installed there."""


class Server:
    def __init__(self, *options, port=0, env=None, command="serve", before_start=None):
        self._arguments = [PYTHON, "-m", "hijinks", command, "--host", "127.0.0.1", *map(str, options)]
        self._env, self._before_start, self.port = os.environ | (env or {}), before_start, port

    def __enter__(self):
        self._errors = TemporaryFile("w+")
        self.start()
        return self

    def __exit__(self, *_):
        self.kill()
        self._errors.close()

    def start(self):
        arguments = [*self._arguments, "--port", str(self.port)]
        self.process = subprocess.Popen(
            arguments,
            env=self._env,
            text=True,
            stdout=subprocess.PIPE,
            stderr=self._errors,
            preexec_fn=self._before_start,
        )
        for line in self.process.stdout:
            if link := re.search(r"(http://127.0.0.1:(\d+))/#host=(\S+)", line):
                self.url, self.port, self.host_key = link[1], int(link[2]), link[3]
                self.http = httpx.Client(base_url=self.url, trust_env=False, timeout=30, verify=False)
                return
        raise AssertionError(f"The server did not start: {self.log}")

    def kill(self):
        self.process.kill()
        self.process.communicate()
        self.http.close()

    def restart(self):
        self.kill()
        self.start()

    @property
    def log(self):
        return os.pread(self._errors.fileno(), 10_000_000, 0).decode()

    def new_table(self, game="leverage", **body):
        """The owner's seat."""
        reply = self.http.post(
            "/api/tables", json={"game": game, "example": True} | body, headers=bearer(self.host_key)
        )
        made = reply.raise_for_status().json()
        return Seat(self, made["id"], made["token"], made["invite"])


def bearer(token):
    return {"authorization": f"Bearer {token}"}


@dataclass
class Seat:
    server: Server
    table: str
    token: str
    invite: str

    def join(self, name):
        reply = self.server.http.post(f"/api/tables/{self.table}/seats", json={"invite": self.invite, "name": name})
        return Seat(self.server, self.table, reply.raise_for_status().json()["token"], self.invite)

    def api(self, method, path="", **options):
        return self.server.http.request(
            method, f"/api/tables/{self.table}{path}", headers=bearer(self.token), **options
        )

    def page(self, path="", method="GET", **options):
        return self.server.http.request(method, self.home + path, headers=bearer(self.token), **options)

    def send(self, command, key=None):
        return self.api("POST", "/moves", json={"command": str(command), "key": key})

    def do(self, *commands):
        for command in commands:
            reply = self.send(command)
            assert reply.status_code == 200, f"{command}: {reply.text}"
        return reply.json()["seq"]

    def view(self):
        return self.api("GET").raise_for_status().json()

    @property
    def id(self):
        return self.view()["seat"]

    @property
    def home(self):
        if "_home" not in vars(self):
            self._home = f"/t/{self.table}/{self.id}/"
        return self._home

    def log(self):
        entries = []
        while page := self.api("GET", "/log", params={"after": entries[-1]["seq"] if entries else 0}).json()["entries"]:
            entries += page
        return entries

    def socket(self, **options):
        """The socket that this seat's page would open."""
        address = f"ws://127.0.0.1:{self.server.port}{self.home}socket"
        return connect(address, additional_headers=bearer(self.token), proxy=None, max_size=None, **options)
