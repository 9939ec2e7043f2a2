"""`hijinks discord`."""

import asyncio
import os
from functools import partial
from importlib.util import find_spec

from hijinks.cli.serve import serving_app
from hijinks.errors import Refusal
lazy from hijinks.discord import client


def app(arguments: list[str], prog_name: str) -> None:
    if not find_spec("discord"):
        raise Refusal("The bot needs the “discord” extra. Install Hijinks again as hijinks[discord].")
    token = os.environ.get(client.TOKEN_VARIABLE, "").strip()
    if "--help" not in arguments:
        print(f"Add the bot to your Discord server with this link: {asyncio.run(client.invitation(token))}\n")
    about = f"Run the Discord bot beside the web table. Its token is read from {client.TOKEN_VARIABLE}."
    serving_app(partial(client.running, token), help=about)(arguments, prog_name=prog_name)
