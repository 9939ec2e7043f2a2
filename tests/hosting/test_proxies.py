"""Behind a proxy or a tunnel, every visitor connects from the same place."""

import httpx
import pytest

from tests.support.server import Server, bearer

PUBLIC = "https://table.example.org"
TABLE = {"game": "riveted"}


@pytest.mark.parametrize("option", [("--public-url", PUBLIC), ("--allow-host", "table.example.org")])
def test_with_a_public_name_being_local_makes_no_tables(tmp_path, option):
    with Server("--data", tmp_path, *option) as server:
        assert server.http.post("/api/tables", json=TABLE).status_code == 403
        assert server.http.post("/api/imports", content=b"").status_code == 403
        assert "Play the example" not in server.http.get("/").text
        assert server.http.post("/api/tables", json=TABLE, headers=bearer(server.host_key)).status_code == 201


@pytest.mark.parametrize(("options", "status"), [((), 429), (("--trust-proxy", "127.0.0.2/31"), 403)])
def test_visitors_are_told_apart_only_by_a_proxy_that_is_trusted(tmp_path, options, status):
    transport = httpx.HTTPTransport(local_address="127.0.0.2")
    with Server("--data", tmp_path, *options) as server, httpx.Client(transport=transport) as proxy:

        def guess(visitor):
            return proxy.post(f"{server.url}/api/invites", json={"token": "x"}, headers={"x-forwarded-for": visitor})

        assert 429 in (guess("192.0.2.1").status_code for _ in range(40))
        assert guess("192.0.2.2").status_code == status


def test_a_page_at_an_address_that_the_server_was_not_told_of_can_say_so(server):
    origin = {"origin": PUBLIC}
    assert server.http.get("/static/js/lobby.js", headers=origin).status_code == 200
    assert server.http.get("/static/js/lobby.js", headers={"host": "evil.example"}).status_code == 403
    reply = server.http.post("/host", json={"token": server.host_key}, headers=origin)
    assert (reply.status_code, "--public-url" in reply.text) == (403, True)


def test_a_public_address_matches_however_it_was_typed(tmp_path):
    with Server("--data", tmp_path, "--public-url", "HTTPS://Table.Example.org:443/") as server:
        assert server.http.get("/health", headers={"origin": PUBLIC}).status_code == 200
