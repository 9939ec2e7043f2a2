"""The slash commands."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import wraps
from typing import Any

import discord
from discord import app_commands

from hijinks.dice.notation import roll_notation
from hijinks.discord import text
from hijinks.discord.forms import play_or_ask
from hijinks.discord.visit import (
    Interaction,
    Visit,
    acknowledge,
    check_permissions,
    explaining,
    reply,
    seat_at,
    table_here,
)
from hijinks.engine import Chance, Command, Forecast, Id, Line, documents
from hijinks.engine.command import quote, split_verb
from hijinks.errors import Forbidden, Refusal
from hijinks.tables.catalogue import example_adventure, game_names, load_game
from hijinks.tables.moves.safety import Avoid, Pause, Resume
from hijinks.tables.odds import FREE_DICE, find_question
from hijinks.tables.table import OWNER, Table

_MOST_SUGGESTIONS, _LONGEST_SUGGESTION = 25, 100
_SECRETS_IN_STATUS = 20
_FOR_ONLOOKERS = {"claim": "Claim a character"} | {move.verb: move.label for move in (Pause, Resume, Avoid)}

COMMANDS: list[app_commands.Command[Any, ..., None]] = []


def _command(work: Callable[..., Awaitable[None]]) -> app_commands.Command[Any, ..., None]:
    """Each is acknowledged at once and answered in private. What everyone should see is posted to the channel."""

    @wraps(work)
    async def answering(interaction: Interaction, *args: Any, **options: Any) -> None:
        if await acknowledge(interaction):
            async with explaining(interaction):
                await work(interaction, *args, **options)

    callback: Any = answering  # discord.py reads the options from the wrapped function's signature
    COMMANDS.append(app_commands.guild_only(app_commands.command()(callback)))
    return COMMANDS[-1]


@_command
async def do(interaction: Interaction, move: str) -> None:
    """Make any move that is open to you now.

    Args:
        move: Pick one to be asked for the rest, or type a whole command
    """
    visit = await Visit.of(interaction, move=move)
    await play_or_ask(visit, visit.table.gate.parse(move))


@do.autocomplete("move")
async def _suggest_moves(interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
    table = await table_here(interaction)
    seat = await seat_at(interaction, table) if table else None
    if not (table and seat in table.position.room.seats):
        return [app_commands.Choice(name=name, value=verb) for verb, name in _FOR_ONLOOKERS.items() if table]
    verb, rest = split_verb(typed)
    offers = sorted(
        table.position.offers(str(seat)), key=lambda offer: not (offer.question and offer.view.is_mine(offer.question))
    )
    lines = {typed: typed} if rest else {}
    for offer in offers:
        if offer.verb == verb and (first := next((p for p in offer.move.params().values() if p.positional), None)):
            matching = (c for c in offer.choices(first.name) if not c.refusal and rest.casefold() in c.label.casefold())
            lines |= {f"{verb} {quote(choice.label)}": f"{offer.move.label}: {choice.label}" for choice in matching}
        if not rest and (verb in offer.verb or verb in offer.move.label.casefold()):
            lines = {**lines, offer.verb: f"{offer.move.label}: {offer.move.help()[0]}"}
    fitting = [(line, name) for line, name in lines.items() if len(line) <= _LONGEST_SUGGESTION][:_MOST_SUGGESTIONS]
    return [app_commands.Choice(name=text.clipped(name, _LONGEST_SUGGESTION), value=line) for line, name in fitting]


@_command
async def roll(interaction: Interaction, dice: str) -> None:
    """Roll any dice, with or without a table.

    Args:
        dice: Like 2d6+3, 6 8 10, 4d6kh3, d6!, 5d6>=5 or s8-2, then any label
    """
    if await table_here(interaction):
        await reply(interaction, await (await Visit.of(interaction)).play(Command("roll", {"notation": dice})))
        return
    check_permissions(interaction)
    rolled = roll_notation(dice)
    line = Line(text=f"{interaction.user.display_name} rolls {rolled}.", tone=rolled.tone, dice=rolled.dice)
    for page in text.pages(text.told([line])):
        await interaction.client.get_partial_messageable(interaction.channel_id or 0).send(page)
    await reply(interaction, [])


@_command
async def table(
    interaction: Interaction, game: str = "", name: str = "", example: bool = True, invite: str = ""
) -> None:
    """Start a table in this channel, or get the private link to your seat.

    Args:
        game: The game to start, with you running it
        name: The table's name
        example: Lay out the example adventure, with ready-made characters
        invite: The invite of a table on the web, to bring it here, or of this one, to sit down again
    """
    current, invited_to = await table_here(interaction), await _table_of(interaction, invite) if invite else None
    is_invited_here = current is not None and current.id == invited_to
    if (game or invite) and not is_invited_here:
        check_permissions(interaction)
        if current and await seat_at(interaction, current) != OWNER and not interaction.permissions.manage_channels:
            raise Forbidden("This channel has a table. Its owner can replace it, or you can start one in a thread.")
        await (_adopt(interaction, invited_to) if invited_to else _start(interaction, game, name, example))
    visit = await Visit.of(interaction, invited=bool(invite))
    await reply(
        interaction, [f"**{text.escaped(visit.view.room.name)}** is here. Play with /do.", await visit.private_link()]
    )


@table.autocomplete("game")
async def _suggest_games(_: Interaction, typed: str) -> list[app_commands.Choice[str]]:
    names = [name for name in game_names() if typed.casefold() in name][:_MOST_SUGGESTIONS]
    return [app_commands.Choice(name=load_game(name).title, value=name) for name in names]


async def _start(interaction: Interaction, game: str, name: str, example: bool) -> None:
    bot, chosen, user = interaction.client, load_game(game), interaction.user
    adventure = example_adventure(game) if example else ""
    title = name or (documents.parse(adventure)["title"] if adventure else chosen.title)
    made = await bot.hall.call(lambda: Table.create(bot.hall.store, chosen, title, owner=user.display_name))
    await bot.hall.call(lambda: bot.bindings.seat(made.id, str(user.id), OWNER))
    await bot.relays.bind(str(interaction.channel_id), made.id)
    if adventure:
        await bot.hall.play(made.id, OWNER, Command("load-adventure", {"adventure": adventure}))


async def _table_of(interaction: Interaction, invite: str) -> Id:
    bot, code = interaction.client, invite.rpartition("/")[2]
    if (id := await bot.hall.call(lambda: bot.hall.access.table_of(code))) is None:
        raise Forbidden("That invite opens no table here. Check it, or ask for a new one.")
    return id


async def _adopt(interaction: Interaction, id: Id) -> None:
    bot = interaction.client
    await bot.hall.commit(
        id, lambda table: table.prepare_notice(OWNER, "This table is now shown in a Discord channel.")
    )
    await bot.relays.bind(str(interaction.channel_id), id)


@_command
async def sheet(interaction: Interaction, file: discord.Attachment | None = None) -> None:
    """See your sheet and its private link, or bring a character from a file.

    Args:
        file: A character, as YAML or JSON, or from another tool
    """
    visit = await Visit.of(interaction)
    if file:
        if file.size > documents.LARGEST_FILE:
            raise Refusal("That file is too large to be a character.")
        await visit.play(Command("add-character", {"sheet": documents.decode(await file.read())}))
    own = [each for each in visit.summary.characters if each.seat == visit.seat]
    lines = [*text.sheet(character) for character in own]
    await reply(
        interaction,
        [*(lines or ["You have no character yet. Use /do claim, or make one."]), await visit.private_link()],
    )


@_command
async def status(interaction: Interaction) -> None:
    """See the table as your seat knows it, with your recent secrets."""
    visit = await Visit.of(interaction)
    recent = await interaction.client.hall.call(lambda: visit.table.secrets(visit.seat, _SECRETS_IN_STATUS))
    secrets = list(text.told(line for entry in recent for line in entry.lines if line.audience is not None))
    await reply(
        interaction,
        [*text.status(visit.summary), *["### For you"] * bool(secrets), *secrets],
    )


@_command
async def odds(interaction: Interaction, question: str) -> None:
    """See the exact odds of a move, or of any question.

    Args:
        question: A move as you would type it, or a game and a question, or “dice 4d6kh3”
    """
    first, rest = split_verb(question)
    if first in (FREE_DICE, *game_names()):
        name, arguments = ("total", f'"{rest}"') if first == FREE_DICE else split_verb(rest)
        asked = find_question(first, name)
        answer = await asyncio.to_thread(asked.ask, asked.read(arguments))
        forecast: Forecast | None = Forecast([Chance(*outcome) for outcome in answer.outcomes.items()], answer.note)
    else:
        visit = await Visit.of(interaction)
        forecast = await asyncio.to_thread(visit.table.forecast, visit.seat, question)
    await reply(interaction, text.odds(forecast) or ["That move has no odds to show at this seat."])


@_command
async def undo(interaction: Interaction) -> None:
    """Take back the newest game move."""
    await reply(interaction, await (await Visit.of(interaction)).play("undo"))
