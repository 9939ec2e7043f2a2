"""The HTTP API as its manual describes it, and under Schemathesis."""

from concurrent.futures import ThreadPoolExecutor

import schemathesis
from hypothesis import given, settings
from hypothesis import strategies as st
from schemathesis.checks import not_a_server_error

from tests.support.server import Server, bearer


def test_a_key_plays_once(server):
    owner = server.new_table()
    with ThreadPoolExecutor(4) as pool:
        replies = list(pool.map(lambda _: owner.send("roll d20", key="k").json(), range(4)))
    assert replies == [{"seq": owner.log()[-1]["seq"]}] * 4
    assert owner.send("roll d8", key="k").status_code == 409
    assert owner.join("Ann").send("roll d8", key="k").status_code == 200


def test_a_misspelt_field_is_named_and_nothing_is_played(server):
    owner = server.new_table()
    before = owner.log()
    reply = owner.api("POST", "/moves", json={"command": "roll d20", "Key": "k"})
    assert (reply.status_code, "Key" in reply.json()["detail"], owner.log()) == (422, True, before)


def test_of_two_who_spend_the_last_point_one_does(server):
    owner = server.new_table()
    ann = owner.join("Ann")
    ann.do("claim Mara")
    owner.do("scene Gala")
    with ThreadPoolExecutor(2) as pool:
        replies = pool.map(lambda seat: seat.send("asset Rope character=Mara").status_code, [owner, ann])
    assert sorted(status == 200 for status in replies) == [False, True]


def test_stale_buttons_get_409(server):
    owner = server.new_table("riveted")
    first = owner.do("ask Constance trait=Fitness")
    question = owner.view()["waiting"][0]["id"]
    owner.do("cancel", "ask Constance trait=Fitness")
    assert owner.send(f"try question={question}").status_code == 409
    assert owner.send(f"undo {first}").status_code == 409


def test_no_request_causes_a_server_error(tmp_path):
    with Server("--data", tmp_path) as server:
        seat = server.new_table()
        described = schemathesis.openapi.from_url(f"{server.url}/openapi.json").exclude(path_regex="deletion")
        for operation in described.get_all_operations():

            @given(operation.ok().as_strategy(), st.booleans())
            @settings(max_examples=25)
            def ask(case, at_own_table):
                if at_own_table and "id" in (case.path_parameters or {}):
                    case.path_parameters["id"] = seat.table
                case.call_and_validate(headers=bearer(seat.token), checks=[not_a_server_error])

            ask()
        assert "Traceback" not in server.log
