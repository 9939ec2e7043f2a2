"""Keeping one relay for each channel that has a table, as tables are bound, deleted and restored."""

import asyncio
import logging
from contextlib import suppress

import discord

from hijinks.discord.relay import relay
from hijinks.engine import Id
from hijinks.errors import Refusal, StorageError
from hijinks.tables.bindings import Binding, Bindings
from hijinks.tables.hall import Hall
from hijinks.tables.table import Table

log = logging.getLogger("hijinks")

SECONDS_BETWEEN_LOOKS = 2


class Relays:
    def __init__(self, client: discord.Client, hall: Hall, bindings: Bindings) -> None:
        self._client, self._hall, self._bindings = client, hall, bindings
        self._running: dict[Binding, asyncio.Task[None]] = {}
        self._reported: set[Binding] = set()
        self._changing = asyncio.Lock()
        self._watch: asyncio.Task[None] | None = None

    async def start(self) -> None:
        await self._match(are_back=False)
        self._watch = asyncio.create_task(self._keep_looking())

    def stop(self) -> None:
        for task in filter(None, [self._watch, *self._running.values()]):
            task.cancel()

    async def bind(self, channel: str, table: Id) -> None:
        async with self._changing:
            await self._hall.call(lambda: self._bindings.bind(channel, table))
            await self._match(are_back=False)

    async def make_sure_of(self, channel: str, table: Table) -> None:
        """So that a move made just after a restore is not passed over."""
        if Binding(channel, table.id, table.life) not in self._running:
            await self._look()

    async def _keep_looking(self) -> None:
        while True:
            await asyncio.sleep(SECONDS_BETWEEN_LOOKS)
            with suppress(StorageError):
                await self._look()

    async def _look(self) -> None:
        async with self._changing:
            await self._match(are_back=True)

    async def _match(self, *, are_back: bool) -> None:
        bound = await self._hall.call(self._bindings.channels)
        for binding in self._running.keys() - bound:
            self._running.pop(binding).cancel()
        for binding in bound - self._running.keys():
            try:
                await self._follow(binding, is_back=are_back)
            except (Refusal, StorageError) as error:
                if binding not in self._reported:
                    log.warning("Channel %s has no table for now: %s", binding.channel, error)
                    self._reported.add(binding)

    async def _follow(self, binding: Binding, *, is_back: bool) -> None:
        table, listening = await self._hall.open(binding.table), asyncio.Event()
        channel = self._client.get_partial_messageable(int(binding.channel))
        self._running[binding] = asyncio.create_task(relay(self._hall, table, channel, listening, is_back=is_back))
        await listening.wait()
