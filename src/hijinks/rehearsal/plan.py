"""What to rehearse: an adventure, a party and house rules."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import Any

from hijinks.engine import Adventure, Game, HouseRules, Id, View, house_rules
from hijinks.engine.moves.characters import refuse
from hijinks.errors import Refusal
from hijinks.rehearsal.bots import bot_of
from hijinks.tables.catalogue import load_game


@dataclass(frozen=True)
class Plan:
    """Its parts are kept as JSON, which reaches a worker cheaply and gives each run a copy of its own."""

    game_name: str
    adventure_json: str
    rules_json: str

    @classmethod
    def of(cls, game: Game, adventure: Adventure[Any], rules: HouseRules) -> Plan:
        """Refuses at once what could not be played."""
        bot_of(game.name)
        if not adventure.characters:
            raise Refusal("There is no party to rehearse with. Add some characters first.")
        refuse(adventure.faults(rules))
        for sheet in adventure.characters:
            for fault in sheet.faults(rules):
                raise Refusal(f"{sheet.name} cannot be played under those house rules. {fault.problem}")
        # Bots take a scene that is shown for one that has been played.
        return cls(game.name, adventure.as_planned().model_dump_json(), rules.model_dump_json())

    @classmethod
    def at_table(cls, view: View[Any], party: Collection[Id], adventure: Adventure[Any] | None = None) -> Plan:
        """What the GM has prepared, or else another adventure, with some of the table's characters."""
        sheets = [character.sheet for character in view.state.characters.values() if character.id in party]
        prepared = adventure or view.state.as_adventure()
        return cls.of(view.game, prepared.model_copy(update={"characters": sheets}), view.state.rules)

    def with_rules(self, changes: Mapping[str, object]) -> Plan:
        return self.of(self.game, self.adventure(), house_rules.changed(self.rules(), changes))

    def compared_with(self, changes: Mapping[str, object]) -> list[Plan]:
        """This plan and, if there are changes, the same under those house rules."""
        if not changes:
            return [self]
        if (other := self.with_rules(changes)) == self:
            raise Refusal("Those house rules are already in force, so there is nothing to compare.")
        return [self, other]

    @property
    def game(self) -> Game:
        return load_game(self.game_name)

    def adventure(self) -> Adventure[Any]:
        return self.game.adventure.model_validate_json(self.adventure_json)

    def rules(self) -> HouseRules:
        return self.game.house_rules.model_validate_json(self.rules_json)
