"""What Faux Leon's templates need worked out."""

from hijinks.games.faux_leon.moves.acting import why_idle
from hijinks.games.faux_leon.obstacles import ACTS
from hijinks.games.faux_leon.sheet import ABILITIES, STARTING_DICE

__all__ = ["ABILITIES", "ACTS", "STARTING_DICE", "why_idle"]
