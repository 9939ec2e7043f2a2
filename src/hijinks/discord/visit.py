"""One interaction: whose seat it comes from, and the private reply to it."""

import logging
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager
from dataclasses import dataclass
from typing import Any

import discord

from hijinks.discord import text
from hijinks.engine import Command, Id, View
from hijinks.engine.words import fold
from hijinks.errors import Forbidden, NotFound, Refusal, StorageError
from hijinks.tables.entry import Change
from hijinks.tables.moves.seating import LONGEST_NAME
from hijinks.tables.summary import Summary, summarize
from hijinks.tables.table import Table, seat_made_by
from hijinks.tables.table_play import TableMove
lazy from hijinks.discord.client import Bot

log = logging.getLogger("hijinks")

type Interaction = discord.Interaction[Bot]

NO_TABLE = "There is no table in this channel. Start one with /table."
REMOVED = "Your seat at this table was removed. To sit down again, ask for its invite, and give that to /table."
NO_PERMISSION = "I cannot post here. Ask an admin to give me View Channel, Send Messages and Send Messages in Threads."
_ALREADY_ACKNOWLEDGED = 40060


async def reply(interaction: Interaction, lines: Iterable[str], view: discord.ui.View | None = None) -> None:
    """Only its sender sees it."""
    *earlier, last = text.pages(lines) or ["Done."]
    for page in earlier:
        await interaction.followup.send(page, ephemeral=True)
    await interaction.followup.send(last, ephemeral=True, view=view or discord.utils.MISSING)


async def acknowledge(interaction: Interaction, *, in_place: bool = False) -> bool:
    """Answer within Discord's three seconds. False if this event has come before, so that nothing is done twice."""
    try:
        await interaction.response.defer(ephemeral=not in_place, thinking=not in_place)
    except discord.HTTPException as error:
        if error.code != _ALREADY_ACKNOWLEDGED:
            log.warning("Discord would not take an acknowledgement: %s", error.text)
        return False
    return True


@asynccontextmanager
async def explaining(interaction: Interaction) -> AsyncIterator[None]:
    try:
        yield
    except (Refusal, StorageError) as error:
        await reply(interaction, map(text.escaped, str(error).splitlines()))
    except Exception:
        log.exception("An interaction failed")
        await reply(interaction, ["Hijinks could not do that, through a fault of its own."])


def check_permissions(interaction: Interaction) -> None:
    may = interaction.app_permissions
    if not (may.send_messages_in_threads if isinstance(interaction.channel, discord.Thread) else may.send_messages):
        raise Refusal(NO_PERMISSION)


async def table_here(interaction: Interaction) -> Table | None:
    bot, channel = interaction.client, str(interaction.channel_id)
    if not (id := await bot.hall.call(lambda: bot.bindings.table_of(channel))):
        return None
    await bot.relays.make_sure_of(channel, table := await bot.hall.open(id))
    return table


async def seat_at(interaction: Interaction, table: Table) -> Id | None:
    bot = interaction.client
    return await bot.hall.call(lambda: bot.bindings.seat_of(table.id, str(interaction.user.id)))


@dataclass(frozen=True)
class Visit:
    interaction: Interaction
    table: Table
    seat: Id
    is_onlooker: bool = False
    """They have no seat, and borrow the owner's for a move that names nobody."""

    @classmethod
    async def of(cls, interaction: Interaction, *, invited: bool = False, move: str | None = None) -> Visit:
        """Someone who is new to the channel's table is given a seat. One who was removed must be `invited`."""
        if (table := await table_here(interaction)) is None:
            raise NotFound(NO_TABLE)
        bot, user = interaction.client, interaction.user
        async with bot.seating:
            seat = await seat_at(interaction, table)
            if seat is None and move is not None and _names_nobody(table, move):
                # Seating someone just as they pause the table would give them away.
                return cls(interaction, table, table.position.room.owner, is_onlooker=True)
            if seat and seat not in table.position.room.seats and not invited:
                raise Forbidden(REMOVED)
            if seat is None or seat not in table.position.room.seats:
                joined = seat = seat_made_by(
                    await bot.hall.commit(table.id, lambda table: _join(table, user.display_name))
                )
                await bot.hall.call(lambda: bot.bindings.seat(table.id, str(user.id), joined))
        return cls(interaction, table, seat)

    @property
    def view(self) -> View[Any]:
        return self.table.position.view(self.seat)

    @property
    def summary(self) -> Summary:
        return summarize(self.table.position, self.seat, with_moves=False)

    async def play(self, command: str | Command) -> list[str]:
        """Make a move, and give the lines of it that are for this seat alone. The channel is told the rest."""
        check_permissions(self.interaction)
        hall, table = self.interaction.client.hall, self.table
        seq = await hall.play(table.id, self.seat, command, f"discord-{self.interaction.id}")
        entries = [] if self.is_onlooker else await hall.call(lambda: table.log(self.seat, after=seq - 1, most=1))
        return list(text.told(line for entry in entries for line in entry.lines if line.audience is not None))

    async def private_link(self) -> str:
        bot = self.interaction.client
        token = await bot.hall.call(lambda: bot.hall.access.issue_token(self.table.id, self.seat))
        link = f"{bot.address}/t/{self.table.id}#token={token}"
        return f"Your seat in a browser, with the builder. Keep it private: <{link}>"


def _names_nobody(table: Table, line: str) -> bool:
    move = table.gate.find(table.gate.parse(line).verb)
    return issubclass(move, TableMove) and move.anonymous


def _join(table: Table, name: str) -> Change:
    taken = {fold(seat.name) for seat in table.position.room.seats.values()}
    names = (f"{name[: LONGEST_NAME - 4]} {number if number > 1 else ''}" for number in range(1, len(taken) + 2))
    return table.prepare_seat(next(each for each in names if fold(each) not in taken))
