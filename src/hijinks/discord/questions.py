"""Open questions as buttons. A button holds only ids, so it works after a restart or a week."""

import re
from contextlib import suppress
from typing import Any, NamedTuple, Self

import discord

from hijinks.discord import text
from hijinks.discord.forms import play_or_ask
from hijinks.discord.visit import Visit, acknowledge, explaining
from hijinks.engine import Command, Id, Question
from hijinks.engine.command import QUESTION
from hijinks.errors import Refusal, Stale
from hijinks.tables.table import Table


class AnswerButton(
    discord.ui.DynamicItem[discord.ui.Button[Any]], template=r"answer:(?P<table>\w+):(?P<question>\w+):(?P<verb>[\w-]+)"
):
    def __init__(self, table: str, question: Id, verb: str, label: str = "") -> None:
        super().__init__(
            discord.ui.Button(label=text.clipped(label, 80), custom_id=f"answer:{table}:{question}:{verb}")
        )
        self._table, self._command = table, Command(verb, {QUESTION: question})

    @classmethod
    async def from_custom_id(
        cls, interaction: discord.Interaction[Any], item: discord.ui.Item[Any], match: re.Match[str]
    ) -> Self:
        return cls(*match.groups())

    async def callback(self, interaction: discord.Interaction[Any]) -> None:
        if await acknowledge(interaction):
            async with explaining(interaction):
                visit = await Visit.of(interaction)
                if _mark_of(visit.table) != self._table:
                    raise Stale("That question is from an earlier table, or from before this one was restored.")
                await play_or_ask(visit, self._command)


class _Asking(NamedTuple):
    """A question as the channel reads it."""

    content: str
    labels: dict[str, str]
    """Of each answer's button, by its verb."""


class PostedQuestions:
    """A table's open questions in a channel. One whose words, seat or odds change is replaced."""

    def __init__(self, table: Table, channel: discord.PartialMessageable, *, afresh: bool) -> None:
        """Unless it starts `afresh`, those now open were posted before a restart, and still work."""
        self._table, self._channel = table, channel
        self._position = None if afresh else table.position
        self._asked = {} if afresh else _open_questions(table)
        self._messages: dict[Id, discord.Message] = {}

    async def bring_up_to_date(self) -> None:
        before, now = self._position, self._table.position
        if now.room.paused or (before and now.standing is before.standing and now.room is before.room):
            return  # a pause takes every answer off offer, and talk changes none
        open_now = _open_questions(self._table)
        for id in self._asked.keys() - open_now.keys():
            del self._asked[id]
            self._messages.pop(id, None)
        for id, asking in open_now.items():
            if asking != self._asked.get(id):
                await self._post(id, asking)
        self._position = now

    async def _post(self, question: Id, asking: _Asking) -> None:
        buttons = discord.ui.View(timeout=None)
        for verb, label in asking.labels.items():
            buttons.add_item(AnswerButton(_mark_of(self._table), question, verb, label))
        outdated = self._messages.get(question)
        self._messages[question] = await self._channel.send(asking.content, view=buttons)
        self._asked[question] = asking
        if outdated:
            with suppress(discord.NotFound):
                await outdated.delete()


def _mark_of(table: Table) -> str:
    """With its life, since a restored table uses its questions' ids again."""
    return f"{table.id}_{table.life:x}"


def _open_questions(table: Table) -> dict[Id, _Asking]:
    return {question.id: _asking(table, question) for question in table.position.standing.public.questions}


def _asking(table: Table, question: Question) -> _Asking:
    position = table.position
    whole = position.view(position.standing.gm)
    seat, labels = whole.addressee(question), {}
    view = position.view(seat.id)
    for move in table.gate.answers_to(question):
        if offer := table.gate.offer(view, move.verb, question.id):
            # The GM's odds may rest on secrets, so they stay in the GM's own forms.
            chance = "" if seat.id == whole.seat.id else _first_chance(table, seat.id, offer.command())
            labels[offer.verb] = f"{offer.move.label}{chance}"
    who = "Anyone" if question.open_to_all else seat.name
    return _Asking(text.pages([f"❓ **{text.escaped(who)}:** {text.escaped(question.text)}"])[0], labels)


def _first_chance(table: Table, seat: Id, command: Command) -> str:
    try:
        forecast = table.forecast(seat, command)
    except Refusal:
        return ""  # they depend on what is yet to be chosen
    return f" ({forecast.chances[0]})" if forecast and forecast.chances else ""
