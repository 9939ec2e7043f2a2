from contextlib import ExitStack, closing

import pytest

from hijinks.cli.storage import open_store
from tests.support.postgres import ScratchPostgres


class Place:
    """Somewhere to keep tables. Each store opened on it has connections of its own, as another process would."""

    def __init__(self, data, database, stack):
        self.data, self.database, self._stack = data, database, stack
        self.options = ["--database", database] if database else ["--data", str(data)]

    def open(self):
        return self._stack.enter_context(closing(open_store(self.data, self.database)))


@pytest.fixture(scope="session")
def postgres():
    with ScratchPostgres() as scratch:
        yield scratch


@pytest.fixture
def new_place(request, tmp_path_factory):
    with ExitStack() as stack:

        def new_place(kind):
            database = request.getfixturevalue("postgres").new_database() if kind == "postgres" else None
            return Place(tmp_path_factory.mktemp("data"), database, stack)

        yield new_place


@pytest.fixture(params=["sqlite", "postgres"])
def place(request, new_place):
    return new_place(request.param)


@pytest.fixture
def store(place):
    return place.open()
