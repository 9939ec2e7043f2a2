"""Success and raises, as Savage Worlds and the `s8` notation count them."""

TARGET = 4
RAISE = 4
WILD_DIE = 6


def raises(total: int, target: int = TARGET) -> int | None:
    """How many full fours the total is over the target: 0 for a plain success, and None for a failure."""
    return (total - target) // RAISE if total >= target else None
