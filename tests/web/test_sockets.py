"""The WebSocket, as clients really use it and misuse it."""

import asyncio
import json
from unittest.mock import Mock

import pytest
from uvicorn.server import ServerState
from websockets.client import ClientProtocol
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect
from websockets.uri import parse_uri

from hijinks.web.limits import LARGEST_MESSAGE, MOST_UNSENT_BYTES
from hijinks.web.live import wire


def say(key, text="Hello"):
    return json.dumps({"key": key, "verb": "say", "args": {"text": text}})


def next_reply(socket):
    while "reply" not in (message := json.loads(socket.recv(10))) and "error" not in message:
        pass
    return message


def test_a_burst_of_moves_is_played_in_order_and_a_message_may_come_in_pieces(server):
    owner = server.new_table()
    with owner.socket(max_queue=None) as socket:
        for number in range(50):
            socket.send(say(str(number)))
        socket.send([say("last", "Zoë")[:20], say("last", "Zoë")[20:]])
        assert [next_reply(socket)["reply"] for _ in range(51)] == [*map(str, range(50)), "last"]
    assert owner.log()[-1]["text"].endswith("Zoë")


def test_a_move_is_saved_though_its_sender_leaves_before_the_reply(server):
    owner = server.new_table()
    with owner.socket(max_queue=None) as listener:
        with owner.socket(max_queue=None) as socket:
            while "history" not in json.loads(socket.recv(10)):
                pass
            socket.send(say("k", "Goodbye"))
        while "Goodbye" not in listener.recv(10):
            pass
    assert owner.log()[-1]["text"].endswith("Goodbye")


def test_nonsense_is_refused_and_the_socket_lives_on(server):
    with server.new_table().socket() as socket:
        for nonsense in ("", "{", b"\xff\x00"):
            socket.send(nonsense)
            assert "not a message" in next_reply(socket)["error"]
        assert socket.ping().wait(10)


def test_a_message_past_the_limit_closes_the_socket(server):
    with server.new_table().socket() as socket, pytest.raises(ConnectionClosed):
        socket.send(say("k", "x" * LARGEST_MESSAGE))
        next_reply(socket)


def test_there_is_no_socket_at_other_addresses(server):
    with pytest.raises(InvalidStatus, match="403"):
        connect(f"ws://127.0.0.1:{server.port}/api/tables", proxy=None)


def opened():
    """A wire with a client that is made of plain calls, and that never reads."""
    transport = Mock(**{"is_closing.return_value": False, "get_write_buffer_size.return_value": 0})
    socket = wire.Wire(ServerState(), {"doorkeeper": lambda _: lambda socket: socket.receive()})
    socket.connection_made(transport)
    socket.data_received(ClientProtocol(parse_uri("ws://table.test/")).connect().serialize())
    return socket, transport


def test_a_client_that_answers_no_ping_is_dropped(monkeypatch):
    async def fall_silent():
        _, transport = opened()
        transport.abort.side_effect = (dropped := asyncio.Event()).set
        await asyncio.wait_for(dropped.wait(), 10)
        assert transport.write.call_args.args == (b"\x89\x00",)

    monkeypatch.setattr(wire, "SECONDS_BETWEEN_PINGS", 0.01)
    asyncio.run(fall_silent())


def test_a_client_that_falls_far_behind_is_dropped():
    async def fall_behind():
        socket, transport = opened()
        socket.send({"seq": 1})
        transport.abort.assert_not_called()
        transport.get_write_buffer_size.return_value = MOST_UNSENT_BYTES + 1
        socket.send({"seq": 2})
        transport.abort.assert_called_once()

    asyncio.run(fall_behind())
