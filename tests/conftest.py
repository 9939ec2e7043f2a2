import pytest
from hypothesis import HealthCheck, settings

from tests.support.browser import LAPTOP, PHONE, Person, chromium
from tests.support.server import Server

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def running_server(tmp_path_factory):
    with Server("--data", tmp_path_factory.mktemp("data")) as server:
        yield server


@pytest.fixture
def server(running_server):
    """Shared between tests, each of which makes its own tables."""
    logged = len(running_server.log)
    yield running_server
    assert "Traceback" not in running_server.log[logged:], running_server.log[logged:]


@pytest.fixture(scope="module")
def browser():
    # For one module at a time, since Playwright's event loop cannot share a thread with asyncio's tests.
    with chromium() as browser:
        yield browser


@pytest.fixture
def people(browser, server):
    class People(list):
        def on(self, size, at=server, **options):
            self.append(Person(browser, at, size, **options))
            return self[-1]

        def laptop(self, **options):
            return self.on(LAPTOP, **options)

        def phone(self, **options):
            return self.on(PHONE, **options)

    yield (everyone := People())
    for person in everyone:
        person.context.close()
    assert [error for person in everyone for error in person.errors] == []


@pytest.fixture
def anyio_backend():
    return "asyncio"
