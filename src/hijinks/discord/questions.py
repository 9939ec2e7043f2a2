"""Open questions as buttons. A button holds only ids, so it works after a restart or a week."""

import re
from typing import Any, Self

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
    def __init__(self, table: Id, question: Id, verb: str, label: str = "") -> None:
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
                if visit.table.id != self._table:
                    raise Stale("That question belongs to a table that is no longer in this channel.")
                await play_or_ask(visit, self._command)


def asking(table: Table, question: Question) -> tuple[str, discord.ui.View]:
    """The question for the whole channel, with a button for each answer that its seat has."""
    position = table.position
    whole = position.view(position.standing.gm)
    seat, buttons = whole.addressee(question), discord.ui.View(timeout=None)
    for offer in position.offers(seat.id):
        if offer.question and offer.question.id == question.id:
            # The GM's odds may rest on secrets, so they stay in the GM's own forms.
            chance = "" if seat.id == whole.seat.id else _first_chance(table, seat.id, offer.command())
            buttons.add_item(AnswerButton(table.id, question.id, offer.verb, f"{offer.move.label}{chance}"))
    who = "Anyone" if question.open_to_all else seat.name
    return text.pages([f"❓ **{text.escaped(who)}:** {text.escaped(question.text)}"])[0], buttons


def _first_chance(table: Table, seat: Id, command: Command) -> str:
    try:
        forecast = table.forecast(seat, command)
    except Refusal:
        return ""  # they depend on what is yet to be chosen
    return f" ({forecast.chances[0]})" if forecast and forecast.chances else ""
