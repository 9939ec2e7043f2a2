"""A real PostgreSQL in a scratch folder. It listens only on a socket there, so it needs no port or password."""

import os
import secrets
import shutil
import signal
import subprocess
import tempfile
import time
from contextlib import contextmanager, suppress
from pathlib import Path
from urllib.parse import quote

import psutil
import psycopg

# Where Debian, Red Hat and Homebrew keep the programs that they leave off the PATH.
_USUAL_FOLDERS = ["usr/lib/postgresql/*/bin", "usr/pgsql-*/bin", "opt/homebrew/opt/postgresql*/bin"]


def _programs() -> Path:
    usual = [str(folder) for pattern in _USUAL_FOLDERS for folder in Path("/").glob(pattern)]
    if not (initdb := shutil.which("initdb", path=os.pathsep.join([os.environ["PATH"], *usual]))):
        raise RuntimeError("These tests need PostgreSQL's initdb. Install PostgreSQL, or put its programs on the PATH.")
    return Path(initdb).resolve().parent


class ScratchPostgres:
    def __enter__(self):
        self._programs = _programs()
        self._folder = Path(tempfile.mkdtemp(prefix="hijinks-pg-"))
        # PostgreSQL refuses to run as root.
        self._user = "nobody" if os.geteuid() == 0 else None
        if self._user:
            shutil.chown(self._folder, self._user)
        initdb = self._run("initdb", "--username=hijinks", "--auth=trust", "--encoding=UTF8", "--locale=C", "--no-sync")
        assert initdb.wait() == 0, self._log()
        self.start()
        return self

    def __exit__(self, *_):
        self.crash()
        shutil.rmtree(self._folder)

    def start(self):
        self._process = self._run("postgres", "-k", str(self._folder), "-c", "listen_addresses=")
        deadline = time.monotonic() + 60
        while True:
            try:
                return self.execute("SELECT 1")
            except psycopg.OperationalError:
                assert self._process.poll() is None and time.monotonic() < deadline, self._log()
                time.sleep(0.05)

    def crash(self):
        """Stop at once, with no checkpoint, so that the next start has to recover."""
        self._process.send_signal(signal.SIGQUIT)
        self._process.wait()

    @contextmanager
    def frozen(self):
        """Its connections stay open, and nothing answers on them."""
        (server := psutil.Process(self._process.pid)).suspend()
        processes = server.children()
        try:
            for process in processes:
                with suppress(psutil.NoSuchProcess):
                    process.suspend()
            yield
        finally:
            for process in [*processes, server]:
                with suppress(psutil.NoSuchProcess):
                    process.resume()

    def new_database(self) -> str:
        """The URL of an empty schema, which is much quicker to make than a database."""
        self.execute(f"CREATE SCHEMA {(name := f'test_{secrets.token_hex(6)}')}")
        return f"{self._url}&options={quote(f'-csearch_path={name}')}"

    def execute(self, statement):
        with psycopg.connect(self._url, autocommit=True) as connection:
            connection.execute(statement)

    @property
    def _url(self):
        return f"postgresql://hijinks@/postgres?host={quote(str(self._folder))}"

    def _run(self, program, *arguments):
        command = [self._programs / program, "-D", self._folder / "data", *arguments]
        with (self._folder / "log").open("a") as log:
            return subprocess.Popen(command, user=self._user, cwd=self._folder, stdout=log, stderr=log)

    def _log(self):
        return (self._folder / "log").read_text()
