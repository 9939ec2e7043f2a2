"""Exact odds for Riveted."""

from collections.abc import Callable
from fractions import Fraction
from functools import lru_cache
from typing import Annotated

from hijinks.dice import Odds
from hijinks.dice.odds import check_range, read_option
from hijinks.errors import Refusal
from hijinks.games.riveted import scoring
from hijinks.games.riveted.scoring import SIDES, Difficulty, Mode, Throw

__all__ = ["check", "peril"]

MOST_CHECKS = 100
MOST_CHANCE = 10

Trait = Annotated[int, "The Trait's value"]
HowHard = Annotated[Difficulty, "From trivial to tough"]


def check(trait: Trait, *, difficulty: HowHard = "normal") -> Odds:
    """Does a check succeed?

    Example: 12 --difficulty tricky
    """
    value = check_range(trait, "the Trait", 0, 99)
    return Odds(
        {"success": passes(value, read_option(difficulty, Difficulty, "the difficulty"))}, "No points are spent."
    )


def peril(
    trait: Trait,
    *,
    checks: Annotated[int, "How many Peril Checks, not counting new rolls"],
    mode: Annotated[Mode, "What three failures in a row lead to"] = "adventure",
    difficulty: HowHard = "normal",
    chance: Annotated[int, "Chance Points in hand"] = 0,
) -> Odds:
    """Does a run of Peril Checks end in death?

    Example: 12 --checks 6 --mode adventure --difficulty normal --chance 3
    """
    mode, difficulty = read_option(mode, Mode, "the mode"), read_option(difficulty, Difficulty, "the difficulty")
    if (fatal := death_chance(mode)) is None:
        raise Refusal(f"In {mode} mode people decide a character's fate, so it has no odds.")
    check_range(trait, "the Trait", 0, 99)
    check_range(checks, "checks", 0, MOST_CHECKS)
    death = _dies(trait, difficulty, checks, check_range(chance, "Chance", 0, MOST_CHANCE), fatal)
    return Odds({"death": death}, "Chance is spent as well as it can be; no Karma or Style. Retiring counts as death.")


def _chance_that(throw: Throw, holds: Callable[[int], bool]) -> Fraction:
    """The highest of n dice is `face` in face^n − (face−1)^n ways, and the lowest mirrors it."""
    ranks = (face if throw.keep is max else SIDES + 1 - face for face in range(1, SIDES + 1) if holds(face))
    return Fraction(sum(rank**throw.dice - (rank - 1) ** throw.dice for rank in ranks), SIDES**throw.dice)


@lru_cache(1024)
def passes(trait: int, difficulty: Difficulty) -> Fraction:
    return _chance_that(scoring.THROWS[difficulty], lambda kept: scoring.succeeds(kept, trait))


def passes_for_free(trait: int, difficulty: Difficulty) -> Fraction:
    """The chance that a new roll passes and keeps its Chance Point."""
    return _chance_that(scoring.THROWS[difficulty], lambda kept: scoring.keeps_chance_point(kept, trait))


def death_chance(mode: Mode, threshold: int = scoring.USUAL_THRESHOLD) -> Fraction | None:
    """After three failures. None where people decide."""
    if mode in scoring.DEATH_CHECKS:
        return _chance_that(scoring.DEATH_CHECKS[mode], lambda kept: scoring.is_fatal(kept, mode, threshold))
    return None if mode in scoring.DECIDED_BY_PEOPLE else Fraction(mode == "grim-reaper")


def _dies(trait: int, difficulty: Difficulty, checks: int, points: int, fatal: Fraction) -> Fraction:
    """Worked backwards. `later[failures][points]` is the chance of dying in the checks still to come."""
    success, free = passes(trait, difficulty), passes_for_free(trait, difficulty)
    later = [[Fraction(0)] * (points + 1)] * scoring.FAILURES_BEFORE_A_DEATH_CHECK
    for _ in range(checks):
        cleared, now = later[0], []
        for accepted in (*later[1:], [fatal + (1 - fatal) * risk for risk in cleared]):
            failed = [accepted[0]]
            for left in range(1, points + 1):
                again = free * cleared[left] + (success - free) * cleared[left - 1] + (1 - success) * failed[-1]
                failed.append(min(accepted[left], again))
            now.append([success * risk + (1 - success) * worse for risk, worse in zip(cleared, failed, strict=True)])
        later = now
    return later[0][points]
