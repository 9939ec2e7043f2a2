"""Bringing characters to the table, and deciding who runs them."""

from collections.abc import Iterable
from typing import Annotated, Any

from pydantic import Field

from hijinks.engine import documents
from hijinks.engine.model import Id
from hijinks.engine.move import Move, Who
from hijinks.engine.params import Pick, Verbatim
from hijinks.engine.pickers import AnyCharacter, OwnCharacter, any_character, own_character, people
from hijinks.engine.play import Play
from hijinks.engine.sheet import Sheet
from hijinks.engine.state import Character
from hijinks.engine.view import View
from hijinks.errors import Fault, Faults, Refusal

MOST_CHARACTERS = 100

DocumentText = Annotated[str, Verbatim(documents.LONGEST_DOCUMENT), Field(description="YAML or JSON")]


def refuse(faults: Iterable[Fault]) -> None:
    if found := list(faults):
        raise Faults(found)


def bring_in(play: Play, sheet: Sheet, seat: Id | None) -> None:
    if len(play.state.characters) >= MOST_CHARACTERS:
        raise Refusal(f"A table holds at most {MOST_CHARACTERS} characters. Remove one first.")
    character = play.game.character(id=play.new_id(), sheet=sheet, seat=seat)
    play.state.characters[character.id] = character
    play.state.arrived(play, character)


class CharacterMove(Move):
    topic = "Characters"


class AddCharacter(CharacterMove):
    """Bring a character to the table from a sheet or a file.

    A new character must follow the rules of creation. Any other, such as a veteran, comes in with advice.
    """

    label = "Add a character"

    new: bool = Field(False, description="Hold it to the rules of creation")
    sheet: DocumentText

    def apply(self, play: Play) -> None:
        checked = documents.check_sheet(play.game, self.sheet, play.state.rules, new=self.new)
        sheet = checked.accepted()
        play.tell(f"{play.seat.name} brings {sheet.name} to the table.")
        for fault in checked.advice:
            play.detail(f"Advice for {sheet.name}: {fault.problem}")
        if checked.skipped:
            play.detail(f"Skipped from the file: {'; '.join(checked.skipped)}.")
        bring_in(play, sheet, None if play.is_gm and not play.game.gm_takes_turns else play.seat.id)


class EditCharacter(CharacterMove):
    """Rewrite a character's sheet. Points and all else from play stay as they are."""

    label = "Edit a sheet"

    character: OwnCharacter
    sheet: DocumentText

    def apply(self, play: Play) -> None:
        character = play.state.characters[self.character]
        sheet = documents.check_sheet(play.game, self.sheet, play.state.rules).accepted()
        parts = [name.replace("_", " ") for name, value in sheet if value != getattr(character.sheet, name)]
        play.detail(f"{play.seat.name} edits {character.name}'s sheet: {', '.join(parts) or 'no change'}.")
        character.sheet = sheet
        play.state.corrected(play)


def _taken(view: View, character: Character[Any]) -> str | None:
    return f"{view.runner(character).name} already plays {character.name}." if view.is_claimed(character) else None


class Claim(CharacterMove):
    """Play a character whom nobody has taken. One person may play several."""

    label = "Claim a character"

    character: Annotated[Id, any_character(_taken)]

    def apply(self, play: Play) -> None:
        character = play.state.characters[self.character]
        play.detail(f"{play.seat.name} plays {character.name}.")
        play.state.claim(play, character, play.seat.id)


class Release(CharacterMove):
    """Stop playing a character, so that someone else can."""

    label = "Release a character"

    character: Annotated[Id, own_character(lambda view, one: None if view.is_claimed(one) else "Nobody plays them.")]

    def apply(self, play: Play) -> None:
        character = play.state.characters[self.character]
        play.detail(f"{character.name} is free to be claimed.")
        play.state.claim(play, character, None)


class HandCharacter(CharacterMove):
    """Hand a character to someone at the table."""

    label = "Hand over a character"
    who = Who.GM_OR_OWNER

    character: AnyCharacter
    to: Annotated[Id, Pick(people)]

    def apply(self, play: Play) -> None:
        character = play.state.characters[self.character]
        play.detail(f"{play.room.seats[self.to].name} plays {character.name}.")
        play.state.claim(play, character, self.to)


class RemoveCharacter(CharacterMove):
    """Take a character off the table. Undo brings them back."""

    label = "Remove a character"
    who = Who.GM
    between_actions = True

    character: AnyCharacter

    def apply(self, play: Play) -> None:
        state = play.state
        character = state.characters[self.character]
        play.detail(f"{character.name} leaves the table.")
        state.leaving(play, character)
        state.close(*(question for question in state.questions if question.character == character.id))
        del state.characters[character.id]
