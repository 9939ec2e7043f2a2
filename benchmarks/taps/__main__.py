"""Bots play each example while every feature is timed. Prints a Markdown table."""

import argparse
import asyncio
from contextlib import ExitStack
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.load.ours import GAMES
from benchmarks.taps import interfaces
from benchmarks.taps.evening import Evening, Stopwatch
from hijinks.cli.storage import sqlite_file
from hijinks.tables.store import Store
from tests.support.server import Server

SIZES = (1, 10)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.taps", description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--games", nargs="+", choices=GAMES, default=GAMES)
    options = parser.parse_args()
    watches = {size: Stopwatch() for size in SIZES}
    with TemporaryDirectory(prefix="hijinks-") as folder, Server("--data", folder) as server:
        store = Store(sqlite_file(Path(folder)))
        for game in options.games:
            for size, watch in watches.items():
                with ExitStack() as stack:
                    evening = Evening(server, store, game, size, options.seed, watch)
                    interfaces.web(evening, stack)
                    interfaces.http(evening)
                interfaces.python(evening)
                interfaces.terminal(evening)
                asyncio.run(interfaces.bot(evening))
    print("| Feature | Usual: median, worst (ms) | Ten times: median, worst (ms) | Worst in |\n|---|--:|--:|---|")
    for feature in watches[1].times:
        times = [watch.times[feature] for watch in watches.values()]
        cells = [f"{median(ms for ms, _ in each):.0f}, {max(each)[0]:.0f}" for each in times]
        print(f"| {feature} | {' | '.join(cells)} | {max(times[-1])[1]} |")


if __name__ == "__main__":
    main()
