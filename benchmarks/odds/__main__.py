"""Time each case cold, in a fresh process with imports excluded, and print a Markdown table.

Fails if the two sides disagree.
"""

import argparse
import pkgutil
import sys
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from statistics import geometric_mean

import benchmarks.odds
from benchmarks.odds._timing import ICEPOOL, OURS, cases_of, time_once

EACH_CASE = 10
MEAN = 25


def main() -> None:
    games = [module.name for module in pkgutil.iter_modules(benchmarks.odds.__path__) if module.name[0] != "_"]
    parser = argparse.ArgumentParser(prog="python -m benchmarks.odds", description=__doc__)
    parser.add_argument("games", nargs="*", metavar="GAME", help=f"any of {', '.join(games)}; all, if none is named")
    parser.add_argument("--runs", type=int, default=5, help="fresh processes for each figure; the fastest counts")
    parser.add_argument("--only", default="", metavar="TEXT", help="only the cases whose names hold this text")
    options = parser.parse_args()
    if not set(options.games) <= set(games) or options.runs < 1:
        parser.error(f"name any of {', '.join(games)}, and at least one run")
    chosen = [
        (game, index, name)
        for game in options.games or games
        for index, (name, _, _) in enumerate(cases_of(game))
        if options.only in name
    ]
    if not chosen:
        parser.error(f"no case has “{options.only}” in its name")

    print("| Game | Question | Hijinks (ms) | icepool (ms) | Times faster |\n|---|---|--:|--:|--:|")
    ratios = []
    with ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as fresh:
        for game, index, name in chosen:
            ours, theirs = (
                min(fresh.submit(time_once, game, index, side).result() for _ in range(options.runs))
                for side in (OURS, ICEPOOL)
            )
            if ours.answer != theirs.answer:
                sys.exit(f"{game}, {name}: Hijinks gives {float(ours.answer)}, but icepool {float(theirs.answer)}.")
            ratios.append(theirs.seconds / ours.seconds)
            figures = f"{ours.seconds * 1000:.3f} | {theirs.seconds * 1000:.1f} | {ratios[-1]:.1f}"
            print(f"| {game.replace('_', '-')} | {name} | {figures} |", flush=True)
    print(f"\nGeometric mean: {geometric_mean(ratios):.1f} times faster (target {MEAN}).", end=" ")
    print(f"Cases under {EACH_CASE} times: {sum(ratio < EACH_CASE for ratio in ratios)} of {len(ratios)}.")


if __name__ == "__main__":
    main()
