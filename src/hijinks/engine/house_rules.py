"""Reading house rules as people type them."""

from collections.abc import Mapping
from typing import Any

from pydantic import ValidationError

from hijinks.engine.matching import match_one
from hijinks.engine.offer import read_flag, read_number, read_text
from hijinks.engine.params import Choice, Param
from hijinks.engine.sheet import HouseRules
from hijinks.errors import Refusal


def settings(rules: type[HouseRules]) -> dict[str, Param]:
    return {name: Param.of(name, field) for name, field in rules.model_fields.items()}


def options(setting: Param, rules: HouseRules | None = None) -> list[Choice]:
    """What a setting can be, unless it is a number or text. Its `Pick` is given the `rules` in force, if any are."""
    if setting.kind == "flag":
        return [Choice("on", "On"), Choice("off", "Off")]
    return list(setting.pick.choices(rules)) if setting.pick else []


def shown(value: object) -> str:
    return ("on" if value else "off") if isinstance(value, bool) else str(value)


def changed[RulesT: HouseRules](rules: RulesT, changes: Mapping[str, object]) -> RulesT:
    """The rules with some settings changed, each named by its field or its title."""
    known = settings(type(rules))
    names = [Choice(name, setting.label) for name, setting in known.items()]
    values = rules.model_dump()
    for typed, value in changes.items():
        setting = known[match_one(typed, names, "a house rule").value]
        values[setting.name] = _read(setting, str(value))
    try:
        return type(rules).model_validate(values)
    except ValidationError as error:
        raise Refusal(error.errors()[0]["msg"].removeprefix("Value error, ")) from None


def _read(setting: Param, text: str) -> Any:
    what = f"“{setting.label}”"
    if setting.kind == "flag":
        return read_flag(text, what)
    if setting.kind == "number":
        return read_number(text, what, setting.low, setting.high)
    text = read_text(text, what, setting.high)
    return match_one(text, options(setting), what).value if setting.kind == "choice" else text
