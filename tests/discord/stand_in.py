"""Enough of Discord to drive the real library, on loopback. It records any payload past Discord's limits as a fault."""

import asyncio
import json
from collections import Counter
from itertools import count
from time import perf_counter

from aiohttp import web

TOKEN = "a-good-token"
CHANNEL, APPLICATION = "500", "900"
EPHEMERAL = 64
SEND_MESSAGES = 1 << 11


def user(name):
    return {"id": str(sum(name.encode()) + 1000), "username": name, "discriminator": "0", "avatar": None}


def reply(body, status=200, **headers):
    return web.Response(body=json.dumps(body).encode(), status=status, content_type="application/json", headers=headers)


def controls(message):
    return [
        control for row in message.get("components") or [] for control in row.get("components") or [row["component"]]
    ]


def faults_in(message):
    rows, ids = message.get("components") or [], Counter(control["custom_id"] for control in controls(message))
    options = [option for control in controls(message) for option in control.get("options", [])]
    checks = {
        "too long": len((message.get("content") or "").encode("utf-16-le")) <= 4_000,
        "too many rows": len(rows) <= 5 and all(len(row.get("components", [])) <= 5 for row in rows),
        "bad custom id": all(len(id) <= 100 and times == 1 for id, times in ids.items()),
        "bad label": all(len(control.get("label") or "") <= 80 for control in controls(message)),
        "bad menu": all(0 < len(each["options"]) <= 25 for each in controls(message) if "options" in each),
        "bad option": all(0 < len(each["label"]) <= 100 >= len(each.get("description", "")) for each in options),
        "may ping": not message.get("content") or message.get("allowed_mentions") == {"parse": []},
    }
    return [fault for fault, is_fine in checks.items() if not is_fine]


class StandIn:
    def __init__(self):
        self.commands, self.syncs, self.faults, self.posted = [], 0, [], []
        self.callbacks, self.replies, self.about = {}, {}, {}
        self.rate_limits, self.file = 0, b""
        self.connected, self._ids = asyncio.Event(), count(10_000)

    async def __aenter__(self):
        app = web.Application()
        app.router.add_get("/gateway/", self._gateway)
        app.router.add_get("/file", self._file)
        app.router.add_route("*", "/api/{path:.*}", self._api)
        self._runner = web.AppRunner(app, shutdown_timeout=0.1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        self.address = f"127.0.0.1:{self._runner.addresses[0][1]}"
        return self

    async def __aexit__(self, *_):
        await self._runner.cleanup()

    async def _file(self, _):
        return web.Response(body=self.file)

    async def _gateway(self, request):
        await (socket := web.WebSocketResponse()).prepare(request)
        await socket.send_json({"op": 10, "d": {"heartbeat_interval": 40_000}})
        async for frame in socket:
            if (op := frame.json()["op"]) == 1:
                await socket.send_json({"op": 11})
            elif op in (2, 6):
                self._socket = socket
                ready = {
                    "user": user("Hijinks"),
                    "guilds": [],
                    "session_id": "1",
                    "application": {"id": APPLICATION, "flags": 0},
                }
                await self.dispatch("READY", ready | {"resume_gateway_url": f"ws://{self.address}/gateway/"})
                self.connected.set()
        return socket

    async def dispatch(self, event, data):
        await self._socket.send_json({"op": 0, "t": event, "s": next(self._ids), "d": data})

    async def _api(self, request):
        path, body = request.match_info["path"].split("/"), await request.json() if request.can_read_body else {}
        if path[0] in ("interactions", "webhooks"):
            return (
                self._callback(path[2], body) if path[0] == "interactions" else self._follow_up(path[2], body, request)
            )
        if request.headers.get("authorization") != f"Bot {TOKEN}":
            return reply({"message": "401: Unauthorized", "code": 0}, 401)
        if path[0] == "channels" and request.method == "DELETE":
            self.posted = [message for message in self.posted if message["id"] != path[-1]]
            return web.Response(status=204)
        if path[0] == "channels":
            return self._post(body)
        if path[-1] == "commands":
            if request.method == "PUT":
                self.syncs += 1
                self.commands = [each | {"id": "1", "application_id": APPLICATION} for each in body]
                self.faults += [
                    "bad command"
                    for each in body
                    for part in (each, *each["options"])
                    if len(part["description"]) > 100
                ]
            return reply(self.commands)
        application = {
            "id": APPLICATION,
            "name": "Hijinks",
            "description": "",
            "icon": None,
            "verify_key": "",
            "flags": 0,
        }
        application |= {"bot_public": False, "bot_require_code_grant": False, "owner": user("Host")}
        return reply(user("Hijinks") if path[0] == "users" else application)

    def _post(self, body):
        if self.rate_limits:
            self.rate_limits -= 1
            return reply({"retry_after": 0.05, "global": False, "message": "Slow down"}, 429, Via="1.1 google")
        self.posted.append(message := self._message(body))
        return reply(message)

    def _callback(self, token, body):
        if token in self.callbacks:
            return reply({"code": 40060, "message": "Interaction has already been acknowledged."}, 400)
        self.callbacks[token], data = body, body.get("data") or {}
        self.faults += faults_in(data) + ["too many suggestions"] * (len(data.get("choices", [])) > 25)
        self.faults += ["bad suggestion" for each in data.get("choices", []) if max(map(len, each.values())) > 100]
        return reply({"interaction": {"id": token, "type": 2}})

    def _follow_up(self, token, body, request):
        earlier, callback = self.replies.setdefault(token, []), self.callbacks[token]
        if request.method == "PATCH":
            body = {"id": self.about[token]["id"], "flags": self.about[token]["flags"]} | body
        elif callback["type"] == 5 and not earlier:
            body["flags"] = (callback.get("data") or {}).get("flags", 0)  # the deferral decides, not the follow-up
        earlier.append(message := self._message(body))
        self.faults += ["a public reply"] * (not message["flags"] & EPHEMERAL)
        return reply(message)

    def _message(self, body):
        self.faults += faults_in(body)
        usual = {
            "id": str(next(self._ids)),
            "channel_id": CHANNEL,
            "author": user("Hijinks"),
            "content": "",
            "type": 0,
            "flags": 0,
        }
        usual |= {"attachments": [], "embeds": [], "mentions": [], "mention_roles": [], "pinned": False, "tts": False}
        return (
            usual
            | {"mention_everyone": False, "timestamp": "2027-01-01T00:00:00+00:00", "edited_timestamp": None}
            | body
        )

    async def interact(self, name, kind, data, message=None, times=1, permissions=SEND_MESSAGES):
        """Send an interaction, and give the bot's answer: its messages, or else its modal or suggestions."""
        id = str(next(self._ids))
        event = {
            "id": id,
            "token": id,
            "application_id": APPLICATION,
            "type": kind,
            "version": 1,
            "data": data,
            "user": user(name),
        }
        event |= {
            "channel": {"id": CHANNEL, "type": 1, "recipients": []},
            "channel_id": CHANNEL,
            "app_permissions": str(permissions),
        }
        event |= {"attachment_size_limit": 10_000_000, "authorizing_integration_owners": {}} | (
            {"message": message} if message else {}
        )
        self.about[id], start = message, perf_counter()
        for _ in range(times):
            await self.dispatch("INTERACTION_CREATE", event)
        await self.until(lambda: self.replies.get(id) or self.callbacks.get(id, {}).get("type") in (8, 9))
        self.last_took = perf_counter() - start
        await asyncio.sleep(0.02)  # for the library to take note of the message's controls
        return self.replies.get(id) or self.callbacks[id]["data"]

    @staticmethod
    async def until(holds):
        async with asyncio.timeout(20):
            while not holds():
                await asyncio.sleep(0.001)
