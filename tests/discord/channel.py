"""The bot in one channel of the stand-in, and what people do there."""

import socket
from contextlib import AsyncExitStack, asynccontextmanager
from unittest.mock import patch

import discord
import yarl

from hijinks.discord import client
from tests.discord.stand_in import TOKEN, StandIn, controls


@asynccontextmanager
async def bot_in_a_channel(hall):
    def loopback_only(host, *args, resolve=socket.getaddrinfo, **options):
        assert host == "127.0.0.1", f"The bot tried to reach {host}."
        return resolve(host, *args, **options)

    async with StandIn() as stand_in:
        gateway = yarl.URL(f"ws://{stand_in.address}/gateway/")
        with (
            patch.object(socket, "getaddrinfo", loopback_only),
            patch.object(discord.http.Route, "BASE", f"http://{stand_in.address}/api"),
            patch.object(discord.gateway.DiscordWebSocket, "DEFAULT_GATEWAY", gateway),
        ):
            await (channel := Channel(stand_in, hall)).restart()
            try:
                yield channel
            finally:
                await channel._running.aclose()


class Channel:
    def __init__(self, stand_in, hall):
        self.discord, self.hall, self._running = stand_in, hall, AsyncExitStack()

    async def restart(self):
        await self._running.aclose()
        self.discord.connected.clear()
        await self._running.enter_async_context(client.running(TOKEN, self.hall, "http://table.test"))
        await self.discord.connected.wait()

    async def slash(self, name, command, kind=2, resolved=None, times=1, permissions=2048, **options):
        given = [
            {"name": key, "value": value, "type": 11 if key == "file" else 3, "focused": kind == 4}
            for key, value in options.items()
        ]
        data = {"id": "1", "name": command, "type": 1, "options": given, "resolved": resolved or {}}
        return await self.discord.interact(name, kind, data, times=times, permissions=permissions)

    async def do(self, name, move, **more):
        return said(await self.slash(name, "do", move=move, **more))

    async def press(self, name, message, label, **more):
        button = next(each for each in controls(message) if (each.get("label") or "").startswith(label))
        return await self.discord.interact(
            name, 3, {"component_type": 2, "custom_id": button["custom_id"]}, message, **more
        )

    async def pick(self, name, message, *labels):
        menu = next(
            each for each in controls(message) if any(o["label"].startswith(labels[0]) for o in each.get("options", []))
        )
        values = [each["value"] for each in menu["options"] if each["label"].startswith(labels)]
        return await self.discord.interact(
            name, 3, {"component_type": 3, "custom_id": menu["custom_id"], "values": values}, message
        )

    async def shows(self, words):
        await self.discord.until(lambda: words in said(self.discord.posted))
        return next(message for message in reversed(self.discord.posted) if words in message["content"])

    async def asks(self, words):
        await self.discord.until(
            lambda: any(words in each["content"] and controls(each) for each in self.discord.posted)
        )
        return next(each for each in reversed(self.discord.posted) if words in each["content"] and controls(each))

    @property
    def table(self):
        return self.hall.store.tables()[0].id


def said(messages):
    return "\n".join(message["content"] for message in messages)
