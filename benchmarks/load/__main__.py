"""Put Hijinks and boardgame.io under the same load on loopback, one after the other, and print a Markdown table."""

import argparse
import asyncio
import resource
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.load import boardgame, ours
from benchmarks.load.driver import MOVES_A_SECOND, SEATS, Figures


def show(name: str, figures: Figures) -> None:
    cpu, median, p99, memory = figures
    print(f"| {name} | {cpu:.2f} | {median:.1f} | {p99:.1f} | {memory:.0f} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.load", description=__doc__)
    parser.add_argument("--tables", type=int, default=200)
    parser.add_argument("--seconds", type=float, default=10, help="how long each figure is measured for")
    parser.add_argument("--alone", action="store_true", help="leave boardgame.io out")
    parser.add_argument("--only", choices=["chat", "game"], help="one kind of Hijinks move")
    options = parser.parse_args()
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, options.tables * SEATS + 1000), most_files))

    print(f"{options.tables} tables of {SEATS} sockets, {MOVES_A_SECOND} moves a second.\n")
    print("| Server | CPU a move (ms) | Median (ms) | p99 (ms) | Memory (MB) |\n|---|--:|--:|--:|--:|")
    for kind in [options.only] if options.only else ["chat", "game"]:
        show(f"Hijinks, {kind} moves", asyncio.run(ours.run(options.tables, options.seconds, chat=kind == "chat")))
    if not options.alone:
        with TemporaryDirectory(prefix="boardgame-") as folder:
            boardgame.install(Path(folder))
            for storage, files in (("file storage", True), ("in memory", False)):
                figures = asyncio.run(boardgame.run(Path(folder), options.tables, options.seconds, files=files))
                show(f"boardgame.io {boardgame.VERSION}, {storage}", figures)


if __name__ == "__main__":
    main()
