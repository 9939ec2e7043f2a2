"""The connection to Discord, over the gateway."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import aiohttp
import discord
from discord import app_commands

from hijinks.discord.commands import COMMANDS
from hijinks.discord.questions import AnswerButton
from hijinks.discord.relays import Relays
from hijinks.errors import Refusal
from hijinks.tables.bindings import Bindings
from hijinks.tables.hall import Hall

log = logging.getLogger("hijinks")

TOKEN_VARIABLE = "HIJINKS_DISCORD_TOKEN"
_PERMISSIONS = discord.Permissions(view_channel=True, send_messages=True, send_messages_in_threads=True)

discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False


class Bot(discord.Client):
    def __init__(self, hall: Hall, address: str) -> None:
        super().__init__(intents=discord.Intents(guilds=True), allowed_mentions=discord.AllowedMentions.none())
        self.hall, self.address = hall, address
        self.bindings = Bindings(hall.store)
        self.seating = asyncio.Lock()
        self.tree = app_commands.CommandTree(self)
        self.relays = Relays(self, hall, self.bindings)

    async def setup_hook(self) -> None:
        self.add_dynamic_items(AnswerButton)
        for command in COMMANDS:
            self.tree.add_command(command)
        # Discord rations changes to commands, so they are sent only when they differ.
        ours = {(c.name, c.description, *((p.name, p.description) for p in c.parameters)) for c in COMMANDS}
        known = await self.tree.fetch_commands()
        if ours != {(c.name, c.description, *((p.name, p.description) for p in c.options)) for c in known}:
            await self.tree.sync()
        await self.relays.start()

    async def close(self) -> None:
        self.relays.stop()
        await super().close()


async def invitation(token: str) -> str:
    """The link that adds the bot to a server, once its token has been found good."""
    if not token:
        raise Refusal(f"Set {TOKEN_VARIABLE} to your bot's token, from the Bot page of Discord's developer portal.")
    async with discord.Client(intents=discord.Intents.none()) as client:
        try:
            await client.login(token)
        except discord.LoginFailure, ValueError:
            raise Refusal(
                f"Discord does not know that token. Reset it on the Bot page, and set {TOKEN_VARIABLE} again."
            ) from None
        except discord.HTTPException, aiohttp.ClientError, OSError:
            raise Refusal("Discord cannot be reached. Check this computer's connection to the internet.") from None
        return discord.utils.oauth_url(client.application_id or 0, permissions=_PERMISSIONS)


@asynccontextmanager
async def running(token: str, hall: Hall, address: str) -> AsyncIterator[Bot]:
    async with Bot(hall, address) as bot:
        await bot.login(token)
        connection = asyncio.create_task(bot.connect())  # it backs off between tries by itself
        connection.add_done_callback(lambda _: _report_loss(bot))
        yield bot
    connection.cancel()


def _report_loss(bot: Bot) -> None:
    if not bot.is_closed():
        log.error("The bot has lost Discord. Restart it.")
