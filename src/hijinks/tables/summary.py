"""One seat's view in game-neutral form, ready to be sent as JSON or shown without knowing the game."""

from functools import cache
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter

from hijinks.engine import Character, Id, Move, Offer, Question, Section, View
from hijinks.engine.params import Kind
from hijinks.engine.room import Seat
from hijinks.tables.position import Position, gate_of


class _Part(BaseModel):
    # Read from the engine's tuples by attribute. Unknown fields pass, so that a newer server can add some.
    model_config = ConfigDict(from_attributes=True, defer_build=True)


class CardSummary(_Part):
    title: str
    subtitle: str
    facts: list[tuple[str, str]]
    hidden: bool


class SectionSummary(_Part):
    title: str
    cards: list[CardSummary]


class CharacterSummary(_Part):
    id: Id
    name: str
    seat: Id | None = Field(description="Who has claimed them. The GM runs the unclaimed")
    card: CardSummary = Field(description="What changes in play")
    sheet: CardSummary


class QuestionSummary(_Part):
    id: Id
    text: str
    seat: Id = Field(description="Whom it is put to")
    character: Id | None
    mine: bool
    urgent: bool = Field(description="False when play goes on without the answer")


class ChoiceSummary(_Part):
    value: str
    label: str
    detail: str
    group: str
    die: int | None
    refusal: str | None = Field(description="Why it cannot be picked now")


_CHOICES = TypeAdapter(list[ChoiceSummary], config=ConfigDict(defer_build=True))


class ParamSummary(_Part):
    name: str
    label: str
    help: str
    kind: Kind
    required: bool
    default: Any
    positional: bool = Field(description="False when it must be typed as name=value")
    low: int
    high: int = Field(description="For text, the greatest length")
    choices: list[ChoiceSummary] = Field(default=[], description="For text, these are only suggestions")
    after: str | None = Field(
        default=None, description="An earlier parameter on which the choices depend. They are asked for separately"
    )


class OfferSummary(_Part):
    verb: str
    label: str
    topic: str
    help: list[str] = Field(description="What the move does, then paragraphs that explain its rule")
    rules: list[str]
    question: Id | None = Field(description="The question that it answers")
    in_game: bool = Field(description="False for talk and seating")
    has_odds: bool
    is_query: bool = Field(description="It only gives advice: ask for its odds instead of playing it")
    params: list[ParamSummary]


class Summary(_Part):
    """A table as one seat knows it, and what that seat may do now."""

    name: str
    game: str
    game_title: str
    gm_title: str
    party_title: str
    seq: int = Field(description="The number of the newest entry")
    seat: Id
    gm: Id
    owner: Id
    seats: dict[Id, Seat]
    whereabouts: str
    ending: Literal["won", "lost"] | None
    paused: bool
    topics_to_avoid: list[str]
    waiting: list[QuestionSummary]
    characters: list[CharacterSummary]
    sections: list[SectionSummary]
    state: dict[str, Any] = Field(description="The game's own state, less what this seat may not know")
    moves: list[OfferSummary]

    def offers_of(self, verb: str) -> list[OfferSummary]:
        return [offer for offer in self.moves if offer.verb == verb]


def summarize(position: Position, seat: Id, *, with_moves: bool = True) -> Summary:
    view = position.view(seat)
    game, room, state = view.game, view.room, view.state
    notes = Section("Notes", [handout.card() for handout in state.handouts.values()])
    return Summary(
        name=room.name,
        game=game.name,
        game_title=game.title,
        gm_title=game.gm_title,
        party_title=game.party_title,
        seq=position.seq,
        seat=seat,
        gm=state.gm,
        owner=room.owner,
        seats=room.seats,
        whereabouts=state.whereabouts,
        ending=state.ending,
        paused=room.paused,
        topics_to_avoid=room.topics_to_avoid,
        waiting=[_question(view, question) for question in state.questions],
        characters=[_character(view, character) for character in state.characters.values()],
        sections=[SectionSummary.model_validate(section) for section in (*state.sections(), notes)],
        state=state.model_dump(mode="json"),
        moves=[_offer(offer) for offer in position.offers(seat)] if with_moves else [],
    )


def _question(view: View[Any], question: Question) -> QuestionSummary:
    return QuestionSummary(
        id=question.id,
        text=question.text,
        seat=view.addressee(question).id,
        character=question.character,
        mine=view.is_mine(question),
        urgent=question.urgent,
    )


def _character(view: View[Any], character: Character[Any]) -> CharacterSummary:
    return CharacterSummary(
        id=character.id,
        name=character.name,
        seat=character.seat if view.is_claimed(character) else None,
        card=CardSummary.model_validate(character.card()),
        sheet=CardSummary.model_validate(character.sheet.card()),
    )


@cache
def describe(move: type[Move[Any]]) -> OfferSummary:
    """A move as it is whatever the table, with no choices."""
    return OfferSummary(
        verb=move.verb,
        label=move.label,
        topic=move.topic,
        help=move.help(),
        rules=list(move.rules),
        question=None,
        in_game=move.in_game,
        has_odds=move.has_odds(),
        is_query=move.is_query(),
        params=[ParamSummary.model_validate(param) for param in move.params().values()],
    )


def _offer(offer: Offer) -> OfferSummary:
    summary = describe(offer.move)
    return summary.model_copy(
        update={
            "question": offer.question.id if offer.question else None,
            "has_odds": summary.has_odds and (offer.view.is_gm or offer.view.state.rules.show_odds),
            "params": [_with_choices(offer, param) for param in summary.params],
        }
    )


def _with_choices(offer: Offer, param: ParamSummary) -> ParamSummary:
    if (pick := offer.move.params()[param.name].pick) is None:
        return param
    if pick.after:
        return param.model_copy(update={"after": pick.after})
    return param.model_copy(update={"choices": _CHOICES.validate_python(offer.choices(param.name))})


def choices_for(position: Position, seat: Id, line: str, parameter: str) -> list[ChoiceSummary]:
    """What a parameter can be, given the earlier ones in an unfinished command."""
    gate = gate_of(position.game)
    command = gate.parse(line)
    return _CHOICES.validate_python(gate.admit(position.view(seat), command).choices_given(parameter, command.args))
