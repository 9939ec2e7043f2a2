"""What the runs of a rehearsal add up to."""

from collections import Counter
from collections.abc import Callable, Sequence
from statistics import fmean

from pydantic import BaseModel

from hijinks.engine import HouseRules, Measure, house_rules
from hijinks.engine.words import spoken
from hijinks.rehearsal.bots import bot_of
from hijinks.rehearsal.estimates import Estimate, change_in_mean, change_in_share, mean, share
from hijinks.rehearsal.plan import Plan
from hijinks.rehearsal.stage import Run

_BANDS = 10
_COUNTS: dict[str, Callable[[Run], int]] = {
    "moves": lambda run: run.moves,
    "rolls": lambda run: run.rolls,
    "points_earned": lambda run: run.total(Measure.EARNED),
    "points_spent": lambda run: run.total(Measure.SPENT),
    "setbacks": lambda run: run.total(Measure.SETBACK),
    "deaths": lambda run: run.total(Measure.DEATH),
}


class Step(BaseModel):
    """One part of the adventure. Its figures are over all runs, whether or not they came this far."""

    name: str
    reached: Estimate
    setbacks: Estimate
    deaths: Estimate
    lost_here: Estimate

    @property
    def hurt(self) -> float:
        return self.setbacks.value + self.deaths.value


class Band(BaseModel):
    """How many runs took from `low` to `high` moves."""

    low: int
    high: int
    runs: int

    def __str__(self) -> str:
        return f"{self.low}–{self.high}" if self.high > self.low else str(self.low)


class Report(BaseModel):
    game: str
    adventure: str
    party: list[str]
    rules: dict[str, object]
    seed: int
    runs: int
    finished: int
    moves: int
    """Of all runs together."""
    wins: Estimate
    per_run: dict[str, Estimate]
    lengths: list[Band]
    steps: list[Step]
    hurts_most: str | None
    troubles: dict[str, int]
    """Why runs did not finish, and how many. They count as not won."""
    assumes: list[str]
    comparison: Comparison | None = None

    @property
    def figures(self) -> dict[str, Estimate]:
        return _labelled(self.wins, self.per_run)

    @property
    def verdict(self) -> str:
        return f"The party wins {self.wins} of the time ({self.wins.interval()})."

    @property
    def warning(self) -> str:
        for step in self.steps:
            if step.name == self.hurts_most:
                deaths = f" and {step.deaths} deaths" if step.deaths.value else ""
                return f"The step that hurts most is “{step.name}”, with {step.setbacks} setbacks{deaths} a run."
        return "No step set the party back."


class Comparison(BaseModel):
    """The same runs under other house rules, and the change that those make to each figure."""

    changed: str
    report: Report
    wins: Estimate
    per_run: dict[str, Estimate]

    @property
    def figures(self) -> dict[str, Estimate]:
        return _labelled(self.wins, self.per_run)

    @property
    def verdict(self) -> str:
        if not self.wins.clear_of_zero:
            return f"With “{self.changed}”, these runs show no clear change in wins."
        direction = "more" if self.wins.value > 0 else "less"
        return f"With “{self.changed}”, the party wins {direction} often: {self.report.wins} of the time."


def _labelled(wins: Estimate, per_run: dict[str, Estimate]) -> dict[str, Estimate]:
    return {"Wins": wins} | {spoken(name).capitalize(): estimate for name, estimate in per_run.items()}


def report(plans: Sequence[Plan], runs: Sequence[Run], seed: int) -> Report:
    """The report on the first plan, compared with the second if there is one. The first plan's runs come first."""
    each = len(runs) // len(plans)
    before, after = runs[:each], runs[each:]
    first = _report(plans[0], before, seed)
    if after:
        first.comparison = Comparison(
            changed=_changed(plans[0].rules(), plans[1].rules()),
            report=_report(plans[1], after, seed),
            wins=change_in_share(_won(before), _won(after)),
            per_run={name: change_in_mean([*map(of, before)], [*map(of, after)]) for name, of in _COUNTS.items()},
        )
    return first


def _report(plan: Plan, runs: Sequence[Run], seed: int) -> Report:
    adventure = plan.adventure()
    steps = [_step(name, runs) for name in _in_story_order(runs)]
    worst = max(steps, key=lambda step: step.hurt, default=None)
    return Report(
        game=plan.game_name,
        adventure=adventure.title,
        party=[sheet.name for sheet in adventure.characters],
        rules=plan.rules().model_dump(),
        seed=seed,
        runs=len(runs),
        finished=sum(run.ending is not None for run in runs),
        moves=sum(run.moves for run in runs),
        wins=share(_won(runs)),
        per_run={name: mean([*map(of, runs)]) for name, of in _COUNTS.items()},
        lengths=_bands([run.moves for run in runs]),
        steps=steps,
        hurts_most=worst.name if worst and worst.hurt else None,
        troubles=dict(Counter(run.trouble for run in runs if run.trouble).most_common()),
        assumes=bot_of(plan.game_name).ASSUMES,
    )


def _won(runs: Sequence[Run]) -> list[bool]:
    return [run.ending == "won" for run in runs]


def _changed(before: HouseRules, after: HouseRules) -> str:
    settings = house_rules.settings(type(before))
    changes = [(name, value) for name, value in after if value != getattr(before, name)]
    return "; ".join(f"{settings[name].label}: {house_rules.shown(value)}" for name, value in changes)


def _in_story_order(runs: Sequence[Run]) -> list[str]:
    """By where each comes on average, but with those of one act together, as in “Twist · The vault”."""
    places: dict[str, list[int]] = {}
    acts: dict[str, list[int]] = {}
    for run in runs:
        for place, name in enumerate(run.steps):
            places.setdefault(name, []).append(place)
            acts.setdefault(_act_of(name), []).append(place)
    return sorted(places, key=lambda name: (fmean(acts[_act_of(name)]), fmean(places[name])))


def _act_of(step: str) -> str:
    return step.partition(" · ")[0]


def _step(name: str, runs: Sequence[Run]) -> Step:
    counts = [run.steps.get(name) or Counter() for run in runs]
    return Step(
        name=name or "Between steps",
        reached=share([name in run.steps for run in runs]),
        setbacks=mean([counted[Measure.SETBACK] for counted in counts]),
        deaths=mean([counted[Measure.DEATH] for counted in counts]),
        lost_here=share([run.lost_at == name for run in runs]),
    )


def _bands(lengths: Sequence[int]) -> list[Band]:
    shortest, longest = min(lengths), max(lengths)
    width = (longest - shortest) // _BANDS + 1
    runs = Counter((length - shortest) // width for length in lengths)
    starts = range(shortest, longest + 1, width)
    return [Band(low=low, high=low + width - 1, runs=runs[band]) for band, low in enumerate(starts)]
