"""What Riveted's templates need worked out."""

from hijinks.games.riveted.moves.rolling import chance_at
from hijinks.games.riveted.moves.story import check_for
from hijinks.games.riveted.scoring import DIFFICULTIES
from hijinks.games.riveted.sheet import CLASSES, PAIRS, SECOND_SPECIALTY, TRAITS, Gains

__all__ = ["CLASSES", "DIFFICULTIES", "PAIRS", "SECOND_SPECIALTY", "TRAITS", "Gains", "chance_at", "check_for"]
