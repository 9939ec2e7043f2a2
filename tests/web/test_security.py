"""Nobody is let in: every route from every kind of caller, and every byte that a player is sent."""

import json
import re
from contextlib import suppress
from random import Random

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from hijinks.engine import Who
from hijinks.tables.catalogue import game_names, load_game
from hijinks.tables.position import gate_of
from hijinks.web import api, app
from hijinks.web.pages import files
from tests.support.server import Server, bearer

ROUTES = sorted(
    (method, route.path)
    for router in (api.router, files.api, *(pages.router for pages in app._PAGES))
    for route in router.routes
    for method in getattr(route, "methods", ())
    if route.path.startswith(("/api/tables/{id}", "/t/{id}/{seat}"))
)
FOR_WHOEVER_RUNS_IT = re.compile(r"/(export|deletion|restoration|recovery|adventure|rehearsal|bots|screen|seats/)")
BODY = {"command": "say hello", "invite": "wrong", "name": "Mallory"}
PROXIED = {"x-forwarded-for": "203.0.113.9"}


def address(path, seat):
    character = next(iter(seat.view()["state"]["characters"]))
    names = {"id": seat.table, "seat": seat.id, "other": "s1", "character_id": character, "format": "yaml"}
    return path.format(**names, verb="say", question_id="n1", which="gm")


def test_every_route_refuses_strangers_other_tables_and_removed_seats(server):
    owner, elsewhere = server.new_table(), server.new_table()
    player, removed = owner.join("Ann"), owner.join("Bo")
    owner.do("remove-seat Bo")
    seq = owner.view()["seq"]
    assert len(ROUTES) > 30
    for method, path in ROUTES:
        if path == "/api/tables/{id}/seats":
            continue  # it takes an invite, below
        for token in ("", "wrong", owner.invite, elsewhere.token, removed.token):
            headers = bearer(token) if token else {}
            reply = server.http.request(method, address(path, owner), json=BODY, headers=headers)
            assert reply.status_code == 401, (method, path)
        if "{seat}" in path:
            reply = server.http.request(method, address(path, owner), json=BODY, headers=bearer(player.token))
            assert reply.status_code == 401, (method, path)
    joining = {"invite": elsewhere.invite, "name": "Mallory"}
    assert server.http.post(f"/api/tables/{owner.table}/seats", json=joining).status_code == 403
    assert owner.view()["seq"] == seq


def test_a_player_cannot_run_the_table(server):
    player = server.new_table().join("Ann")
    for method, path in [*ROUTES, ("POST", "/t/{id}/{seat}/invite")]:
        if FOR_WHOEVER_RUNS_IT.search(path) or (method, path) == ("POST", "/t/{id}/{seat}/invite"):
            reply = server.http.request(method, address(path, player), json={}, headers=bearer(player.token))
            assert reply.status_code in (401, 403), (method, path)


@pytest.mark.parametrize("game", game_names())
def test_a_player_has_none_of_the_gms_moves_and_a_screen_has_no_moves(server, game):
    owner = server.new_table(game)
    player = owner.join("Ann")
    screen = type(owner)(server, owner.table, re.search(r"token=([\w-]+)", owner.page("screen", "POST").text)[1], "")
    seq = owner.view()["seq"]
    for verb, move in gate_of(load_game(game)).moves.items():
        assert 400 <= screen.send(verb).status_code < 500, verb
        if move.who is Who.GM:
            assert player.send(verb).status_code == 403, verb
    assert owner.view()["seq"] == seq


@pytest.mark.parametrize("game", game_names())
def test_no_planted_word_reaches_a_player(server, game):
    owner = server.new_table(game)
    ann, bo = owner.join("Ann"), owner.join("Bo")
    ann.do(f"claim {next(iter(ann.view()['state']['characters']))}")
    with ann.socket() as socket:
        owner.do("secret xyzzy1 clock=4 xyzzy2", "note xyzzy3", "whisper Bo xyzzy4", "secret-roll d6 xyzzy")
        bo.do("note xyzzy5", "secret-roll d8 xyzzy")
        owner.do("tick xyzzy1", "undo", "secret xyzzy6", "discard xyzzy6", "say the end")
        sent = [socket.recv(10)]
        while "the end" not in sent[-1]:
            sent.append(socket.recv(10))
    for path in (path for method, path in ROUTES if method == "GET"):
        for query in ("", "?gm=true", "?q=xyzz"):
            sent.append(server.http.get(address(path, ann) + query, headers=bearer(ann.token)).text)
    sent += [ann.page(f"moves/{verb}").text + ann.send(f"{verb} xyzz").text for verb in ("reveal", "tick", "erase")]
    assert "xyzzy" not in "".join(sent)
    assert "xyzzy2" in json.dumps(owner.view())


def test_what_people_type_stays_text(server):
    owner = server.new_table(name="<img src=x>")
    ann = owner.join("<img src=x>")
    ann.do("say <img src=x>", "narrate <img src=x>", 'avoid "<img src=x>"')
    with owner.socket() as socket:
        sent = [socket.recv(10), socket.recv(10)]
    sent += [owner.page(page).text for page in ("", "seats", "log", "recap", "menu", "files", "invite")]
    assert "&lt;img src=x" in "".join(sent)
    assert "<img src=x" not in "".join(sent)


def test_other_sites_and_other_names_are_refused(server):
    owner = server.new_table()
    for headers in ({"origin": "https://evil.example"}, {"origin": "null"}, {"host": "evil.example"}):
        assert server.http.post("/api/tables", json={"game": "riveted"}, headers=headers).status_code == 403
    with pytest.raises(InvalidStatus):
        owner.socket(origin="https://evil.example")
    headers = server.http.get("/").headers
    assert "default-src 'self'" in headers["content-security-policy"]
    assert "unsafe" not in headers["content-security-policy"]
    assert headers["referrer-policy"] == "same-origin"


def test_being_local_makes_tables_and_nothing_more(server):
    made = server.http.post("/api/tables", json={"game": "riveted", "name": "Private Evening"})
    assert made.status_code == 201
    assert server.http.post("/api/tables", json={"game": "riveted"}, headers=PROXIED).status_code == 403
    assert server.http.get("/api/tables").status_code == 401
    assert server.http.post(f"/api/tables/{made.json()['id']}/recovery").status_code == 401
    assert "Private Evening" not in server.http.get("/").text
    assert "Private Evening" in server.http.get("/api/tables", headers=bearer(server.host_key)).text
    assert made.json()["token"] not in server.log


def test_a_community_may_make_tables_and_guess_invites_only_so_often(tmp_path):
    with Server("--data", tmp_path, env={"HIJINKS_COMMUNITY": "1"}) as server:
        made = [server.http.post("/api/tables", json={"game": "riveted"}, headers=PROXIED) for _ in range(12)]
        guesses = [server.http.post("/api/invites", json={"token": f"guess{n}"}) for n in range(40)]
    assert [made[0].status_code, made[-1].status_code] == [201, 429]
    assert [guesses[0].status_code, guesses[-1].status_code] == [403, 429]


def test_what_is_too_large_is_refused(server):
    owner = server.new_table()
    assert owner.send("say " + "x" * 3_000_000).status_code == 413
    for command in ("say " + "x" * 5_000, "roll 101d6", "roll d1001", "add-character " + "[" * 100_000):
        assert owner.send(command).status_code == 400


def test_a_removed_seat_loses_its_socket(server):
    owner = server.new_table()
    with owner.join("Ann").socket() as socket:
        socket.recv(10)
        owner.do("remove-seat Ann", "say after")
        heard = []
        with suppress(ConnectionClosed):
            while True:
                heard.append(socket.recv(10))
    assert socket.close_code == 4401
    assert "Fixer: after" not in "".join(heard)


def test_a_client_that_reads_nothing_holds_up_nobody(server):
    owner, rng = server.new_table(), Random(1)
    with owner.join("Ann").socket(max_queue=1, close_timeout=0.1):
        first = owner.do("say first")
        assert owner.do(*(f"say {rng.randbytes(1_900).hex()}" for _ in range(1_200))) == first + 1_200
