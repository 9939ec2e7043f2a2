"""An agent in play."""

from typing import Annotated, Any, Literal

from hijinks.engine import Card, Character, Id, Play, Settable
from hijinks.engine.words import counted, fold
from hijinks.errors import Refusal
from hijinks.games.faux_leon import scoring
from hijinks.games.faux_leon.sheet import BASIC_GUN, DEVICES, MOST_DEVICES, Device, Sheet

LIVES = 3


class Agent(Character[Sheet]):
    status: Annotated[Literal["reserve", "active", "dead"], Settable(options=("reserve", "active", "dead"))] = "reserve"
    turned: Annotated[bool, Settable()] = False
    forfeited: bool = False
    """Turned, and run by Goodchild now that their player has brought in another."""
    quarry: Id | None = None
    struck: bool = False
    """Whether, being turned, they have gone for their quarry in this scene."""
    found: list[Device] = []
    useless: dict[str, Literal["broken", "key lost"]] = {}
    budget: int = 0
    borrowed: Annotated[int, Settable(high=50)] = 0
    lent: Annotated[int, Settable(high=50)] = 0
    searched: bool = False
    exposed: Annotated[bool, Settable()] = False
    admirers: Annotated[int, Settable()] = 0
    passes: Annotated[int, Settable()] = 0

    @property
    def is_active(self) -> bool:
        return self.status == "active"

    @property
    def gear(self) -> list[Device]:
        return [BASIC_GUN, *self.sheet.gear, *self.found]

    @property
    def opening(self) -> int:
        """The dice that the next attacker gains, after a failed search for a holdout (FLN-14)."""
        return self.rating(DEVICES) if self.exposed else 0

    def rating(self, ability: str) -> int:
        return self.sheet.abilities[ability]

    def working(self, *abilities: str) -> list[Device]:
        """The best first."""
        devices = (each for each in self.gear if each.ability in abilities and each.name not in self.useless)
        return sorted(devices, key=lambda device: -device.dice)

    def pool(self, ability: str, added: int = 0) -> int:
        return scoring.pool_size(self.rating(ability), self.lent, added, risk=False)

    def take_up(self, device: Device, into: list[Device]) -> Device:
        if len(into) >= MOST_DEVICES:
            raise Refusal(f"{self.name} cannot carry more than {MOST_DEVICES} devices.")
        taken = {fold(each.name) for each in self.gear}
        names = (device.name, *(f"{device.name} {number}" for number in range(2, 3 * MOST_DEVICES)))
        device.name = next(name for name in names if fold(name) not in taken)
        into.append(device)
        return device

    def gain_style(self, play: Play[Any], points: int) -> None:
        xp, self.sheet.style = divmod(self.sheet.style + points, scoring.STYLE_FOR_AN_XP)
        self.sheet.xp += xp
        play.detail(f"{self.name} earns {counted(points, 'style point')}{f', which makes {xp} XP' if xp else ''}.")

    @property
    def standing(self) -> str:
        return "Turned" if self.turned and self.is_active else self.status.capitalize()

    def card(self) -> Card:
        counts = {
            "XP": self.sheet.xp,
            "Style": self.sheet.style,
            "Borrowed dice": self.borrowed,
            "Lent dice": self.lent,
        }
        counts |= {"Admirers": self.admirers, "Passes": self.passes, "Gear to buy": self.budget}
        facts = [*((name, str(count)) for name, count in counts.items() if count), *self.useless.items()]
        return Card(self.name, self.standing, [*facts, *(("Found", str(device)) for device in self.found)])
