"""Telling a channel what happens at its table, from whichever side the move came."""

import asyncio
import logging

import discord

from hijinks.discord import text
from hijinks.discord.questions import PostedQuestions
from hijinks.discord.visit import NO_PERMISSION
from hijinks.tables.entry import Entry
from hijinks.tables.hall import Hall
from hijinks.tables.table import Table

log = logging.getLogger("hijinks")


async def relay(hall: Hall, table: Table, channel: discord.PartialMessageable, listening: asyncio.Event) -> None:
    """Until it is cancelled. What piles up behind a rate limit goes out together, in order."""
    news: asyncio.Queue[list[Entry]] = asyncio.Queue()
    questions = PostedQuestions(table, channel)
    with hall.listening(table.id, news.put_nowait):
        listening.set()
        while True:
            batches = [await news.get(), *(news.get_nowait() for _ in range(news.qsize()))]
            public = [line for batch in batches for entry in batch for line in entry.lines if line.audience is None]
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
