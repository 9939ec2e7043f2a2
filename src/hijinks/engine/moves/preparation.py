"""Setting a table up: its house rules and its adventure."""

from collections.abc import Iterator
from typing import Annotated, Any

from hijinks.engine import documents, house_rules
from hijinks.engine.move import Move, Who
from hijinks.engine.moves.characters import DocumentText, bring_in
from hijinks.engine.params import Choice, Pick, Suggest
from hijinks.engine.play import Play
from hijinks.engine.prepared import shelve
from hijinks.engine.sheet import Adventure
from hijinks.engine.view import View
from hijinks.engine.words import listed


def _settings(view: View) -> Iterator[Choice]:
    for name, field in type(view.state.rules).model_fields.items():
        yield Choice(name, field.title or name, field.description or "")


def _options(view: View, name: str) -> list[Choice]:
    return house_rules.options(house_rules.settings(type(view.state.rules))[name], view.state.rules)


class HouseRule(Move):
    """Change one of the table's house rules. The log says so."""

    label = "Change a house rule"
    topic = "Rulings"
    who = Who.GM

    rule: Annotated[str, Pick(_settings)]
    to: Annotated[str, Suggest(_options, after="rule")]

    def apply(self, play: Play) -> None:
        rules = play.state.rules = house_rules.changed(play.state.rules, {self.rule: self.to})
        title = house_rules.settings(type(rules))[self.rule].label
        play.ruling(f"House rule: “{title}” is now {house_rules.shown(getattr(rules, self.rule))}")
        play.state.corrected(play)


class LoadAdventure(Move):
    """Lay out a prepared adventure. Its characters join the table, unless one of that name is already here.

    If it is loaded again before it has ended, what is on the table already is passed over. A thing that has changed is
    laid after the old one, and you are told, so that you can discard one.
    """

    label = "Load an adventure"
    topic = "Preparation"
    who = Who.GM
    between_actions = True

    adventure: DocumentText

    def apply(self, play: Play) -> None:
        adventure = documents.read_adventure(play.game, self.adventure, play.state.rules)
        laid_out = documents.adventure_on(play.state)
        fresh = adventure.without(laid_out)
        is_again = not play.state.ending and (laid_out.title == adventure.title or not fresh.names())
        lay_out(play, fresh if is_again else adventure)
        if is_again and (changed := sorted(fresh.names() & laid_out.without(adventure).names())):
            now_twice = f"Changed, and so now on the table twice: {listed(name for _, name in changed)}."
            play.detail(f"{now_twice} The new one is listed last. Discard the one that you do not want.", secret=True)


def lay_out(play: Play, adventure: Adventure[Any]) -> None:
    play.detail(f"{play.seat.name} lays out “{adventure.title}”.")
    present = {character.name for character in play.state.characters.values()}
    for sheet in adventure.characters:
        if sheet.name not in present:
            bring_in(play, sheet, None)
    for planned in adventure.secrets:
        shelve(play, play.state.handouts, planned)
    play.state.load_adventure(play, adventure)
