"""How much, and how often. Each limit is set well above real play."""

from time import monotonic

from hijinks.errors import Refusal

LARGEST_MESSAGE = 2_000_000
LARGEST_IMPORT = 200_000_000
MOST_UNSENT_BYTES = 8_000_000
MOST_SOCKETS_A_SEAT = 20
_MOST_TRACKED = 20_000


class TooMany(Refusal):
    """Too often: try again shortly."""


class Allowance:
    """Lets each caller do something `burst` times at once, and `per_second` times a second after that."""

    def __init__(self, burst: int, per_second: float, refusal: str) -> None:
        self._burst, self._per_second, self._refusal = burst, per_second, refusal
        self._left: dict[object, tuple[float, float]] = {}

    def check(self, caller: object) -> float:
        left, then = self._left.get(caller, (self._burst, monotonic()))
        left = min(self._burst, left + (monotonic() - then) * self._per_second)
        if left < 1:
            raise TooMany(self._refusal)
        return left

    def spend(self, caller: object) -> None:
        left = self.check(caller)
        self._left.pop(caller, None)
        self._left[caller] = left - 1, monotonic()
        if len(self._left) > _MOST_TRACKED:
            del self._left[next(iter(self._left))]


class Allowances:
    def __init__(self) -> None:
        self.requests = Allowance(2_000, 200, "This seat is sending too much. Wait a moment.")
        self.sums = Allowance(60, 1, "Too many questions at once. Wait a moment.")
        self.guesses = Allowance(20, 0.2, "Too many wrong codes. Wait a few seconds, then try again.")
        self.local_tables = Allowance(300, 1, "Too many new tables. Wait a moment, or use the host link.")
        self.visitors_tables = Allowance(10, 1 / 60, "Too many new tables. Wait a minute.")
