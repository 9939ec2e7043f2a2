"""One reading of a file: where each value came from, and what was wrong."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from hijinks.errors import Fault, Faults

MOST_FAULTS = 100


class Spot(NamedTuple):
    """Where a value is. Its `place` in the file and its `path` in the model differ once a blank row is dropped."""

    place: str = ""
    path: str = ""
    line: int = 0

    @property
    def is_row(self) -> bool:
        return self.place.rpartition(".")[2].isdigit()

    def inside(self, key: str | int, line: int = 0, kept_as: int | None = None) -> Spot:
        kept = key if kept_as is None else kept_as
        return Spot(f"{self.place}.{key}".lstrip("."), f"{self.path}.{kept}".lstrip("."), line or self.line)

    def fault(self, problem: str) -> Fault:
        return Fault(self.place, f"{problem} (line {self.line})" if self.line else problem)


@dataclass
class Reading:
    game: str = ""
    """The game that the file should be for, if that is known."""
    faults: list[Fault] = field(default_factory=list)
    spots: dict[str, Spot] = field(default_factory=dict)
    guessed: list[str] = field(default_factory=list)
    """The paths at which a stand-in took the place of a wrong value, so that the rest could be checked."""
    whole: bool = True
    """False once a model has refused its values, which the rules then cannot be trusted with."""

    def report(self, at: Spot, problem: str) -> None:
        if len(self.faults) == MOST_FAULTS:
            raise Faults([*self.faults, Fault("", f"There are more faults than these {MOST_FAULTS}.")])
        self.faults.append(at.fault(problem))
        self.guessed.append(at.path)

    def trial(self) -> Reading:
        """For trying one way of reading a value, to be kept only if it is absorbed."""
        return Reading(self.game, list(self.faults), whole=self.whole)

    def absorb(self, trial: Reading) -> None:
        self.faults, self.whole = trial.faults, trial.whole
        self.spots |= trial.spots
        self.guessed += trial.guessed

    def placed(self, faults: Iterable[Fault], *, lines: bool = True) -> list[Fault]:
        """Faults against the rules, at their places in the file, less those that a stand-in may have caused."""
        found: list[Fault] = []
        for path, problem in dict.fromkeys(faults if self.whole else []):
            if not any(_holds(path, guessed) or _holds(guessed, path) for guessed in self.guessed):
                spot = self._nearest(path)
                found.append(spot.fault(problem) if lines else Fault(spot.place, problem))
            if len(found) == MOST_FAULTS:
                break
        return found

    def _nearest(self, path: str) -> Spot:
        if not path or path in self.spots:
            return self.spots.get(path, Spot())
        outer, _, key = path.rpartition(".")
        return self._nearest(outer).inside(key)


def _holds(outer: str, inner: str) -> bool:
    return not outer or f"{inner}.".startswith(f"{outer}.")
