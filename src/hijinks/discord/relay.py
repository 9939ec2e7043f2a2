"""Telling a channel what happens at its table, from whichever side the move came."""

import asyncio
import logging

import discord

from hijinks.discord import text
from hijinks.discord.questions import PostedQuestions
from hijinks.discord.visit import NO_PERMISSION
from hijinks.engine import Line
from hijinks.tables.hall import Hall
from hijinks.tables.table import Table

log = logging.getLogger("hijinks")

_BACK = Line(text="This table has been restored. See where it stands with /status.", kind="ruling")


async def relay(
    hall: Hall, table: Table, channel: discord.PartialMessageable, listening: asyncio.Event, *, is_back: bool
) -> None:
    """Until it is cancelled. What piles up behind a rate limit goes out together, in order."""
    news: asyncio.Queue[list[Line]] = asyncio.Queue()
    questions = PostedQuestions(table, channel, afresh=is_back)
    if is_back:
        news.put_nowait([_BACK])
    with hall.listening(table.id, lambda entries: news.put_nowait([*entry.lines for entry in entries])):
        listening.set()
        while True:
            batches = [await news.get(), *(news.get_nowait() for _ in range(news.qsize()))]
            public = [line for batch in batches for line in batch if line.audience is None]
            try:
                for page in text.pages(text.told(public)):
                    await channel.send(page)
                # What came meanwhile is told first, so that a question never runs ahead of its story.
                if news.empty():
                    await questions.bring_up_to_date()
            except discord.Forbidden:
                log.warning("Channel %s: %s", channel.id, NO_PERMISSION)
            except (discord.HTTPException, OSError) as error:
                log.warning("Channel %s could not be told of a move: %s", channel.id, error)
