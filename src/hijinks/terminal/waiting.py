"""What the table is waiting for, and how this seat can answer."""

from collections.abc import Iterator

from rich.console import RenderableType
from rich.text import Text

from hijinks.engine.command import QUESTION, quote
from hijinks.errors import Refusal
from hijinks.tables.summary import OfferSummary, QuestionSummary, Summary
from hijinks.terminal.connection import Connection
from hijinks.terminal.help import draw_usage
from hijinks.terminal.screen import pairs
from hijinks.terminal.status import in_brief


def draw_waiting(summary: Summary, connection: Connection, most_answered: int = 1) -> Iterator[RenderableType]:
    """Every open question, with the answers to those that this seat should see to first."""
    if summary.paused:
        yield Text("The table is paused.", "bold yellow")
    answerable = {offer.question for offer in summary.moves}
    ours = sorted((each for each in summary.waiting if each.id in answerable), key=lambda each: not each.urgent)
    answered = sorted(ours, key=lambda question: not question.mine)[:most_answered]
    for question in summary.waiting:
        who = "you" if question.mine else summary.seats[question.seat].name
        remark = f" (waiting for {who})" if question.urgent else f" (open to {who})"
        style = "bold yellow" if question.mine and question.urgent else "yellow"
        yield Text.assemble((f"? {question.text}", style), (remark, "dim"))
        if question in answered:
            answers = (offer for offer in summary.moves if offer.question == question.id)
            yield pairs(_answer(summary, connection, question, offer) for offer in answers)


def _answer(
    summary: Summary, connection: Connection, question: QuestionSummary, offer: OfferSummary
) -> tuple[Text, Text]:
    usage = draw_usage(offer, brief=True)
    same_verb = summary.offers_of(offer.verb)
    if len(same_verb) > 1 and not (question.mine and offer is same_verb[0]):
        usage.append(f" {QUESTION}={name_for(summary, question)}")
    odds = _odds(connection, offer)
    return usage, Text(odds, "cyan") if odds else Text(offer.help[0], "dim")


def name_for(summary: Summary, question: QuestionSummary) -> str:
    """What to type to mean a question: its character's name if that is enough, or else its id."""
    alone = sum(other.character == question.character for other in summary.waiting) == 1
    names = (quote(character.name) for character in summary.characters if alone and character.id == question.character)
    return next(names, question.id)


def _odds(connection: Connection, offer: OfferSummary) -> str:
    if not offer.has_odds or offer.is_query:
        return ""
    try:
        return in_brief(connection.odds(f"{offer.verb} {QUESTION}={offer.question}"))
    except Refusal:
        return ""  # they depend on what is yet to be chosen
