"""Put Hijinks and boardgame.io under the same load on loopback, one after the other, and print a Markdown table."""

import argparse
import asyncio
import resource
from collections.abc import Callable, Coroutine, Sequence
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.load import boardgame, ours
from benchmarks.load.driver import MOVES_A_SECOND, SEATS, Figures

RIVALS = {"file storage": (True, False), "in memory": (False, False), "file storage, tuned": (True, True)}


def spread(values: Sequence[float], digits: int) -> str:
    middle = f"{median(values):.{digits}f}"
    return f"{middle} ({min(values):.{digits}f}–{max(values):.{digits}f})" if values[1:] else middle


def show(name: str, runs: list[Figures]) -> None:
    columns = map(spread, zip(*runs, strict=True), (2, 1, 1, 0), strict=True)
    print(f"| {name} | {' | '.join(columns)} |")


def contenders(options: argparse.Namespace, folder: Path) -> dict[str, Callable[..., Coroutine[None, None, Figures]]]:
    kinds = [options.only] if options.only else ["chat", "game"]
    found = {f"Hijinks, {kind} moves": partial(ours.run, chat=kind == "chat") for kind in kinds}
    if not options.alone:
        boardgame.install(folder)
        for name, (files, tuned) in RIVALS.items():
            found[f"boardgame.io, {name}"] = partial(boardgame.run, folder, files=files, tuned=tuned)
    return found


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.load", description=__doc__)
    parser.add_argument("--tables", type=int, default=200)
    parser.add_argument("--seconds", type=float, default=10, help="how long each figure is measured for")
    parser.add_argument("--runs", type=int, default=1, help="how often each server takes its turn")
    parser.add_argument("--alone", action="store_true", help="leave boardgame.io out")
    parser.add_argument("--only", choices=["chat", "game"], help="one kind of Hijinks move")
    options = parser.parse_args()
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, options.tables * SEATS + 1000), most_files))

    print(f"{options.tables} tables of {SEATS} sockets, {MOVES_A_SECOND} moves a second.\n", flush=True)
    runs: dict[str, list[Figures]] = {}
    with TemporaryDirectory(prefix="boardgame-") as folder:
        # They take turns, since a shared machine's speed drifts.
        for name, run in [*contenders(options, Path(folder)).items()] * options.runs:
            runs.setdefault(name, []).append(asyncio.run(run(options.tables, options.seconds)))
    print("| Server | CPU a move (ms) | Median (ms) | p99 (ms) | Memory (MB) |\n|---|--:|--:|--:|--:|")
    for name, figures in runs.items():
        show(name, figures)


if __name__ == "__main__":
    main()
