"""What can be typed, made from the moves themselves."""

from collections.abc import Iterable, Iterator

from rich.console import RenderableType
from rich.text import Text

from hijinks.engine.documents import LONGEST_DOCUMENT
from hijinks.engine.moves import COMMON_MOVES
from hijinks.engine.params import LARGEST_NUMBER
from hijinks.engine.words import listed
from hijinks.tables.summary import ChoiceSummary, OfferSummary, ParamSummary, Summary
from hijinks.terminal.screen import heading, indented, pairs

_COMMON_VERBS = {move.verb for move in COMMON_MOVES}
_MOST_CHOICES_SHOWN = 30


def takes_file(param: ParamSummary) -> bool:
    return param.kind == "prose" and param.high >= LONGEST_DOCUMENT


def option_of(param: ParamSummary) -> str:
    """How a parameter is named on the line."""
    name = param.name.replace("_", "-")
    return f"--{name}" if param.kind == "flag" else f"{name}="


def _slot(param: ParamSummary) -> str:
    if takes_file(param):
        return "FILE"
    more = "…" if param.kind == "choices" else ""
    if param.positional:
        return param.name.upper().replace("_", "-") + more
    return option_of(param) + {"flag": "", "number": "N"}.get(param.kind, "…")


def _is_needed(param: ParamSummary) -> bool:
    """A choice with one answer may be left out."""
    return param.required and not (param.kind == "choice" and len(open_choices(param.choices)) == 1)


def open_choices(choices: Iterable[ChoiceSummary]) -> list[ChoiceSummary]:
    return [choice for choice in choices if not choice.refusal]


def draw_usage(offer: OfferSummary, *, brief: bool = False) -> Text:
    """`dare HERO DEED [target=N]`. Prose goes last, since it takes the rest of the line."""
    usage = Text.assemble((offer.verb, "bold"))
    for param in sorted(offer.params, key=lambda param: (param.kind == "prose", not param.positional)):
        if _is_needed(param) or (param.required and param.positional and len(offer.params) > 1):
            usage.append(f" {_slot(param)}")
        elif not brief or (param.positional and not param.required):
            usage.append(f" [{_slot(param)}]", "dim")
    return usage


def story_verbs(summary: Summary) -> list[str]:
    """The game's own moves on offer: the answers, if this seat is being asked."""
    asked = {question.id for question in summary.waiting if question.mine and question.urgent}
    offers = [offer for offer in summary.moves if offer.question in asked] or [
        offer for offer in summary.moves if offer.in_game and offer.verb not in _COMMON_VERBS
    ]
    return list(dict.fromkeys(offer.verb for offer in offers))


def _by_topic(summary: Summary) -> dict[str, list[OfferSummary]]:
    topics: dict[str, list[OfferSummary]] = {}
    for offer in {offer.verb: offer for offer in reversed(summary.moves)}.values():
        topics.setdefault(offer.topic, []).insert(0, offer)
    return {offer.topic: topics[offer.topic] for offer in summary.moves}


def draw_verbs(summary: Summary) -> RenderableType:
    topics = _by_topic(summary).items()
    return pairs((Text(topic, "dim"), "  ".join(offer.verb for offer in offers)) for topic, offers in topics)


def draw_moves(summary: Summary) -> Iterator[RenderableType]:
    for topic, offers in _by_topic(summary).items():
        yield heading(topic)
        yield pairs((draw_usage(offer, brief=True), offer.help[0]) for offer in offers)


def draw_help(offer: OfferSummary) -> Iterator[RenderableType]:
    yield draw_usage(offer)
    yield indented("\n\n".join(offer.help))
    if offer.params:
        yield ""
        yield pairs((Text(_slot(param), "bold"), _about(param)) for param in offer.params)
    if offer.rules:
        yield indented(Text(f"\nSee {listed(offer.rules)} in the game's rules.", "dim"))


def _about(param: ParamSummary) -> str:
    about = [param.help.rstrip(".") or param.label]
    if labels := [choice.label for choice in open_choices(param.choices)]:
        joiner = "and" if param.kind == "choices" else "or"
        lead = {"choice": "One of", "choices": "Any of"}.get(param.kind, "Such as")
        about.append(f"{lead} {listed(labels, joiner, _MOST_CHOICES_SHOWN)}")
    elif param.kind == "number" and param.low > -LARGEST_NUMBER and param.high < LARGEST_NUMBER:
        about.append(f"From {param.low} to {param.high}")
    if param.default not in (None, "", [], False):
        about.append(f"Usually {param.default}")
    return ". ".join(about) + "."
