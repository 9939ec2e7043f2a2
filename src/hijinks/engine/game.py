"""What a game declares about itself."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, cast, get_args

from hijinks.engine.move import Move
from hijinks.engine.sheet import Adventure, HouseRules, Sheet
from hijinks.engine.state import AnyState, Character

Upgrade = Callable[[dict[str, Any]], dict[str, Any]]


@dataclass(frozen=True, eq=False)
class Game:
    """The target of a `hijinks.games` entry point. Templates, examples, odds and a bot are found beside it."""

    name: str
    title: str
    state: type[AnyState]
    moves: Sequence[type[Move[Any]]]
    adventure: type[Adventure[Any]] = Adventure
    blurb: str = ""
    credit: str = ""
    gm_title: str = "GM"
    gm_takes_turns: bool = False
    """The role passes from seat to seat, so whoever holds it has characters too."""
    party_title: str = "Party"
    adventure_title: str = "adventure"
    extends: Game | None = None
    """A game whose templates and styles this one falls back on."""
    importers: Mapping[str, Callable[[Any], tuple[Sheet, list[str]] | None]] = field(default_factory=dict)
    """By format's name: turns another tool's character into a sheet and what was skipped, or None if not its format."""
    upgrades: Sequence[Upgrade] = ()
    """The first turns a saved state of version 1 into version 2, and so on."""

    @property
    def version(self) -> int:
        return len(self.upgrades) + 1

    @property
    def owner_name(self) -> str:
        """What to call whoever opens a table."""
        return "Host" if self.gm_takes_turns else self.gm_title

    @property
    def lineage(self) -> list[Game]:
        """This game, the one that it extends, and so on."""
        return [self, *self.extends.lineage] if self.extends else [self]

    @property
    def house_rules(self) -> type[HouseRules]:
        return cast(type[HouseRules], self.state.model_fields["rules"].annotation)

    @property
    def character(self) -> type[Character[Any]]:
        return cast(type[Character[Any]], get_args(self.state.model_fields["characters"].annotation)[1])

    @property
    def sheet(self) -> type[Sheet]:
        return cast(type[Sheet], self.character.model_fields["sheet"].annotation)
