"""Bots play each example while every feature is timed. Prints a Markdown table."""

import argparse
import asyncio
from contextlib import ExitStack
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.load.ours import GAMES
from benchmarks.taps import interfaces
from benchmarks.taps.evening import Evening, Times
from hijinks.cli.storage import sqlite_file
from hijinks.tables.store import Store
from tests.support.server import Server

SIZES = (1, 10)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.taps", description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--games", nargs="+", choices=GAMES, default=GAMES)
    options = parser.parse_args()
    by_size: dict[int, Times] = {size: {} for size in SIZES}
    with TemporaryDirectory(prefix="hijinks-") as folder, Server("--data", folder) as server:
        store = Store(sqlite_file(Path(folder)))
        for game in options.games:
            for size, times in by_size.items():
                with ExitStack() as stack:
                    evening = Evening(server, store, game, size, options.seed, times)
                    interfaces.web(evening, stack)
                    interfaces.http(evening)
                interfaces.python(evening)
                interfaces.terminal(evening)
                asyncio.run(interfaces.bot(evening))
    print("| Feature | Usual: median, worst (ms) | Ten times: median, worst (ms) | Worst in |\n|---|--:|--:|---|")
    for feature in by_size[1]:
        taken = [times[feature] for times in by_size.values()]
        cells = [f"{median(ms for ms, _ in each):.0f}, {max(each)[0]:.0f}" for each in taken]
        print(f"| {feature} | {' | '.join(cells)} | {max(taken[-1])[1]} |")


if __name__ == "__main__":
    main()
