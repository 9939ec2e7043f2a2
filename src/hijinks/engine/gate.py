"""The one gate through which moves are both listed and played, so that the two cannot disagree."""

from collections.abc import Iterable, Mapping
from typing import Any

from hijinks.engine.command import QUESTION, Command, Value, read_arguments, split_verb
from hijinks.engine.forecast import Forecast
from hijinks.engine.matching import match_one
from hijinks.engine.model import Id
from hijinks.engine.move import Move, Who
from hijinks.engine.offer import Offer
from hijinks.engine.params import Choice
from hijinks.engine.play import Play
from hijinks.engine.question import Question
from hijinks.engine.view import View
from hijinks.engine.words import did_you_mean
from hijinks.errors import Forbidden, Refusal, Stale

BUSY = "An action is under way. Finish it first, or have it cancelled."


class Gate:
    """A set of moves. A later move replaces an earlier one with the same verb."""

    def __init__(self, moves: Iterable[type[Move[Any]]]) -> None:
        self.moves = {move.verb: move for move in moves}
        self._answers = [move for move in self.moves.values() if move.answers]

    def find(self, verb: str) -> type[Move[Any]]:
        if verb not in self.moves:
            hint = did_you_mean(verb, self.moves) or " To talk, begin with “say”."
            raise Refusal(f"There is no move called “{verb[:40]}”.{hint}")
        return self.moves[verb]

    def parse(self, line: str | Command) -> Command:
        if isinstance(line, Command):
            return line
        verb, rest = split_verb(line)
        return Command(verb, read_arguments(rest, self.find(verb).params()))

    def offers(self, view: View[Any]) -> list[Offer]:
        """All that a seat may do now. An answer is offered once for each question that it could answer."""
        return [*_offers(move, view) for move in self.moves.values()]

    def offer(self, view: View[Any], verb: str, question: Id | None = None) -> Offer | None:
        """A move's first offer, or the one that answers a question."""
        offers = _offers(self.moves[verb], view, question) if verb in self.moves else []
        return offers[0] if offers else None

    def is_for(self, view: View[Any], verb: str) -> bool:
        """Whether a seat may ever make a move, in the roles that it has now."""
        return verb in self.moves and _is_allowed(self.moves[verb].who, view)

    def answers_to(self, question: Question) -> list[type[Move[Any]]]:
        return [move for move in self._answers if move.answers in type(question).__mro__]

    def admit(self, view: View[Any], command: Command) -> Offer:
        """The offer that a command takes up, or the reason why there is none."""
        move = self.find(command.verb)
        if not _is_allowed(move.who, view):
            raise Forbidden(_only_for(move, view))
        reason = None
        for question in _questions_meant(move, view, command) if move.answers else [None]:
            offer = Offer(move, view.about(question))
            if not (why_not := _why_not(offer, command.args)):
                return offer
            reason = reason or why_not
        raise Refusal(reason)

    def forecast(self, view: View[Any], line: str | Command) -> Forecast | None:
        """The odds of a command, without playing it."""
        if not (view.is_gm or view.state.rules.show_odds):
            return None
        command = self.parse(line)
        offer = self.admit(view, command)
        return offer.bind(command.args).forecast(offer.view)


def _offers(move: type[Move[Any]], view: View[Any], question: Id | None = None) -> list[Offer]:
    if not _is_allowed(move.who, view):
        return []
    if not (kind := move.answers):
        return [] if question or _why_not(offer := Offer(move, view)) else [offer]
    asked = [each for each in view.answerable() if question in (None, each.id) and isinstance(each, kind)]
    return [offer for each in asked if not _why_not(offer := Offer(move, view.about(each)))]


def perform(offer: Offer, move: Move[Any], play: Play[Any]) -> None:
    """Apply an admitted move to the draft in `play`, and answer the rolls that it asks for."""
    if asked := offer.question:
        play.question = next(question for question in play.state.questions if question.id == asked.id)
        if not (offer.view.is_mine(asked) or asked.open_to_all):
            play.tell(f"{play.seat.name} answers for {play.addressee(asked).name}.", kind="detail", secret=asked.hidden)
    move.apply(play)
    if move.in_game:
        play.settle()


def _is_allowed(who: Who, view: View[Any]) -> bool:
    if view.is_screen:
        return False
    return who is Who.ANYONE or (who is not Who.OWNER and view.is_gm) or (who is not Who.GM and view.is_owner)


def _only_for(move: type[Move[Any]], view: View[Any]) -> str:
    if view.is_screen:
        return "A shared screen only watches."
    gm, owner = f"the {view.game.gm_title}", "the table's owner"
    who = {Who.GM: gm, Who.OWNER: owner, Who.GM_OR_OWNER: f"{gm} or {owner}"}[move.who]
    return f"“{move.label}” is for {who}. Ask them."


def _why_not(offer: Offer, args: Mapping[str, Value] | None = None) -> str | None:
    if offer.move.in_game and offer.view.room.paused:
        return "The table is paused. Resume when everyone is ready."
    if offer.move.between_actions and offer.view.state.busy:
        return BUSY
    return offer.move.why_not(offer.view) or offer.lacks(args)


def _questions_meant(move: type[Move[Any]], view: View[Any], command: Command) -> list[Question]:
    assert move.answers
    open_now = view.state.open(move.answers)
    answerable = [question for question in view.answerable() if isinstance(question, move.answers)]
    if named := str(command.args.get(QUESTION, "")):
        meant = [_named_question(named, open_now, view)]
    else:
        meant = list(filter(view.is_mine, answerable)) or answerable or open_now[:1]
    if not meant:
        raise Refusal(f"Nothing is waiting for “{move.label}” now.")
    if not (view.is_gm or view.is_mine(meant[0])):
        raise Forbidden(f"That is for {view.addressee(meant[0]).name} to answer.")
    if len(meant) > 1 and not view.is_mine(meant[0]):
        raise Refusal(f"Several people are being asked. Say whose answer this is, with {QUESTION}=NAME.")
    return meant


def _named_question(named: str, questions: list[Question], view: View[Any]) -> Question:
    """A question by its id, or by the name of the character or person that it is put to."""
    by_id = {question.id: question for question in questions}
    if named in by_id:
        return by_id[named]
    if not questions or (named[0] == "n" and named[1:2].isdigit()):
        raise Stale("That question is no longer open.")
    characters = view.state.characters
    names = [
        Choice(id, characters[asked.character].name if asked.character in characters else view.addressee(asked).name)
        for id, asked in by_id.items()
    ]
    return by_id[match_one(named[:100], names, "the question").value]
