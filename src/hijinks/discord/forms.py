"""Asking for a move's arguments, with menus and a modal derived from the move."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

import discord

from hijinks.discord import text
from hijinks.discord.visit import Interaction, Visit, acknowledge, explaining, reply
from hijinks.engine import Choice, Command, Forecast, Offer
from hijinks.engine.command import QUESTION
from hijinks.engine.params import Param
from hijinks.errors import Refusal

_MOST_OPTIONS, _MOST_MENUS, _MOST_FIELDS = 25, 3, 5
_LONGEST_LABEL, _LONGEST_FIELD_LABEL, _LONGEST_TYPED = 100, 45, 4_000
_SECONDS_OPEN = 14 * 60
_FLAGS = "--"


async def play_or_ask(visit: Visit, command: Command) -> None:
    """Play a command that is complete. One with nothing chosen yet, or something missing, gets a form."""
    offer = visit.table.gate.admit(visit.view, command)
    params, given = offer.move.params(), command.args.keys() - {QUESTION}
    is_complete = all(
        name in given or _is_obvious(offer, param) for name, param in params.items() if param.required or not given
    )
    if is_complete and not offer.is_query:
        await reply(visit.interaction, await visit.play(command))
    else:
        form = Form(visit, offer.command(**{name: value for name, value in command.args.items() if name != QUESTION}))
        await reply(visit.interaction, [await form.draw()], form)


def _is_obvious(offer: Offer, param: Param) -> bool:
    return param.must_pick and sum(not choice.refusal for choice in offer.choices(param.name)) == 1


class Form(discord.ui.View):
    """It lives in an ephemeral message, so only its seat can reach it. If it is lost, the question's button remains."""

    def __init__(self, visit: Visit, command: Command) -> None:
        super().__init__(timeout=_SECONDS_OPEN)
        self.visit, self.verb, self.args = visit, command.verb, dict(command.args)
        self.showing = ""
        self.forecast: Forecast | None = None

    @property
    def command(self) -> Command:
        return Command(self.verb, self.args)

    async def draw(self) -> str:
        """Lay out the controls, and give the text that goes above them."""
        offer = self.visit.table.gate.admit(self.visit.view, self.command)
        params = offer.move.params()
        menus = {
            name: param.label
            for name, param in params.items()
            if param.kind in ("choice", "choices") and not _is_obvious(offer, param) and offer.choices(name, self.args)
        }
        menus |= {_FLAGS: "Switches"} if any(param.kind == "flag" for param in params.values()) else {}
        wanting = (name for name in menus if name in params and params[name].required and not self.args.get(name))
        self.showing = self.showing if self.showing in menus else next(wanting, next(iter(menus), ""))
        self.forecast = None
        with suppress(Refusal):  # most forms are wrong until they are finished
            self.forecast = await asyncio.to_thread(self.visit.table.forecast, self.visit.seat, self.command)
        self.clear_items()
        if len(menus) > 1:
            parts = [
                discord.SelectOption(label=label, value=name, default=name == self.showing)
                for name, label in menus.items()
            ]
            self._add(discord.ui.Select(options=parts), self._show)
        self._add_menus(offer)
        self._add_buttons(offer)
        lines = [f"**{text.escaped(offer.move.label)}** {text.escaped(offer.move.help()[0])}", *self._chosen(offer)]
        return text.pages([*lines, *text.odds(self.forecast)])[0]

    def _chosen(self, offer: Offer) -> list[str]:
        lines = []
        for name, param in offer.move.params().items():
            if value := self.args.get(name):
                labels = {choice.value: choice.label for choice in offer.choices(name, self.args)}
                words = (labels.get(each, each) for each in map(str, value if isinstance(value, list) else [value]))
                lines.append(f"-# {param.label}: {text.escaped(text.clipped(', '.join(words), 200))}")
        return lines

    def _add_menus(self, offer: Offer) -> None:
        params = offer.move.params()
        if self.showing == _FLAGS:
            choices = [Choice(name, param.label, param.help) for name, param in params.items() if param.kind == "flag"]
            chosen, several, title = [name for name, value in self.args.items() if value is True], True, "Switches"
        elif param := params.get(self.showing):
            choices = [choice for choice in offer.choices(param.name, self.args) if not choice.refusal]
            value = self.args.get(param.name)
            chosen, several, title = (
                value if isinstance(value, list) else [str(value)],
                param.kind == "choices",
                param.label,
            )
        else:
            return
        for start in range(0, min(len(choices), _MOST_OPTIONS * _MOST_MENUS), _MOST_OPTIONS):
            part = choices[start : start + _MOST_OPTIONS]
            options = [_option(index, choice, choice.value in chosen) for index, choice in enumerate(part)]
            menu: discord.ui.Select[Form] = discord.ui.Select(
                placeholder=title, options=options, min_values=0, max_values=len(part) if several else 1
            )
            self._add(menu, partial(self._choose, self.showing, part, several))

    def _add_buttons(self, offer: Offer) -> None:
        if typed := [param for param in offer.move.params().values() if param.kind in ("text", "prose", "number")]:
            fields = sorted(typed, key=lambda param: not param.required)[:_MOST_FIELDS]
            button: discord.ui.Button[Form] = discord.ui.Button(
                label=text.clipped(f"Type {fields[0].label.lower()}…", 80)
            )
            button.callback = lambda interaction: interaction.response.send_modal(_Typing(self, fields))  # type: ignore[method-assign]
            self.add_item(button)
        command = (self.forecast and self.forecast.suggestion) if offer.is_query else self.command
        if command:
            label = "Use this" if offer.is_query else offer.move.label
            self._add(discord.ui.Button(label=label, style=discord.ButtonStyle.primary), partial(self._play, command))

    def _add(self, item: discord.ui.Item[Any], act: Callable[[Interaction], Awaitable[None]]) -> None:
        item.callback = partial(self.respond, act)  # type: ignore[method-assign]
        self.add_item(item)

    async def respond(self, act: Callable[[Interaction], Awaitable[None]], interaction: Interaction) -> None:
        if await acknowledge(interaction, in_place=True):
            async with explaining(interaction):
                await act(interaction)

    async def redraw(self, interaction: Interaction) -> None:
        await interaction.edit_original_response(content=await self.draw(), view=self)

    async def _show(self, interaction: Interaction) -> None:
        [self.showing] = _values(interaction)
        await self.redraw(interaction)

    async def _choose(self, name: str, offered: list[Choice], several: bool, interaction: Interaction) -> None:
        picked = [choice.value for index, choice in enumerate(offered) if str(index) in _values(interaction)]
        if name == _FLAGS:
            self.args |= {choice.value: choice.value in picked for choice in offered}
        elif several:
            earlier = self.args.get(name)
            kept = (
                [each for each in earlier if each not in [c.value for c in offered]]
                if isinstance(earlier, list)
                else []
            )
            self.args[name] = kept + picked
        else:
            self.args[name], self.showing = "".join(picked), ""
        await self.redraw(interaction)

    async def _play(self, command: Command, interaction: Interaction) -> None:
        if not self.is_finished():
            self.stop()  # before the move, so that a second press finds the form closed
            try:
                secrets = await replace(self.visit, interaction=interaction).play(command)
            except Refusal:
                again = Form(self.visit, self.command)
                await interaction.edit_original_response(view=again, content=await again.draw())
                raise
            await interaction.edit_original_response(content="Done.", view=None)
            if secrets:
                await reply(interaction, secrets)


def _option(index: int, choice: Choice, chosen: bool) -> discord.SelectOption:
    has_die = choice.die and not choice.label.endswith(f"d{choice.die}")
    label = text.clipped(f"{choice.label} d{choice.die}" if has_die else choice.label, _LONGEST_LABEL)
    about = text.clipped(" · ".join(filter(None, [choice.group, choice.detail])), _LONGEST_LABEL)
    return discord.SelectOption(label=label, value=str(index), description=about or None, default=chosen)


def _values(interaction: Interaction) -> list[str]:
    data: Any = interaction.data
    return list(data["values"])


class _Typing(discord.ui.Modal):
    def __init__(self, form: Form, params: list[Param]) -> None:
        super().__init__(
            title=text.clipped(form.visit.table.gate.find(form.verb).label, _LONGEST_FIELD_LABEL), timeout=_SECONDS_OPEN
        )
        self.form = form
        self.fields: dict[str, discord.ui.TextInput[Any]] = {}
        for param in params:
            self.fields[param.name] = discord.ui.TextInput(
                custom_id=param.name,
                style=discord.TextStyle.paragraph if param.kind == "prose" else discord.TextStyle.short,
                placeholder=text.clipped(param.help, _LONGEST_LABEL) or None,
                default=str(form.args.get(param.name, ""))[:_LONGEST_TYPED] or None,
                required=param.required,
            )
            self.add_item(
                discord.ui.Label(
                    text=text.clipped(param.label, _LONGEST_FIELD_LABEL), component=self.fields[param.name]
                )
            )

    async def on_submit(self, interaction: discord.Interaction[Any]) -> None:
        self.form.args |= {name: field.value for name, field in self.fields.items()}
        await self.form.respond(self.form.redraw, interaction)
