"""Time what people wait for, at one table: starting, a first visit, long logs, bots and the heist planner."""

import json
import re
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter, process_time
from urllib.parse import urljoin

from benchmarks.load.ours import GAMES
from hijinks import new_table
from hijinks.cli.storage import sqlite_file
from hijinks.engine import Command
from hijinks.rehearsal.plan import Plan
from hijinks.rehearsal.runs import Take
from hijinks.tables.catalogue import example_adventure, load_game
from hijinks.tables.store import Store
from hijinks.tables.table import OWNER, Table
from tests.support.server import Seat, Server


def timed(work: Callable[[], object]) -> float:
    start = perf_counter()
    work()
    return (perf_counter() - start) * 1000


def first_visit(seat: Seat) -> int:
    """The bytes of a seat's page and all that it loads, as sent."""
    waiting, sizes = [seat.home], {}
    while waiting:
        if (path := waiting.pop()) not in sizes:
            reply = seat.page() if path == seat.home else seat.server.http.get(path)
            sizes[path] = reply.num_bytes_downloaded
            waiting += [urljoin(path, found) for found in re.findall(r'"((?:/static|\.)/[^"#]+)', reply.text)]
    with seat.socket() as socket:
        return sum(sizes.values()) + len(socket.recv()) + len(socket.recv())


def rehearsal_speed(game: str) -> float:
    view = new_table(game, example=True).gm.view
    plan, start = Plan.at_table(view, view.state.characters), process_time()
    return sum(Take(plan, 1, number).play().moves for number in range(100)) / (process_time() - start)


def with_a_log_of(entries: int, store: Store) -> list[float]:
    table = Table.create(store, load_game("leverage"), "Long")
    table.play(OWNER, Command("load-adventure", {"adventure": example_adventure("leverage")}))
    while table.position.seq < entries:
        table.play(OWNER, "say And so the evening goes on." if table.position.seq % 10 else "award Mara")
    rounds = [
        [timed(work) for work in (lambda: Table(store, table.id), lambda: table.play(OWNER, "award Bram"))]
        + [timed(lambda: table.play(OWNER, "undo"))]
        for _ in range(50)
    ]
    return list(map(median, zip(*rounds, strict=True)))


def planning(seed: int) -> float:
    rng, skills = Random(seed), ["Stealth", "Thievery", "Hacking", "Driving", "Notice", "Persuasion"]
    crew = [{"name": f"C{n}", "skills": {skill: rng.choice([4, 6, 8, 10, 12]) for skill in skills}} for n in range(6)]
    gm = new_table("savage").gm
    gm.do(Command("load-adventure", {"adventure": json.dumps({"title": "Plan", "characters": crew})}))
    gm.do(f'plan-heist "{", ".join(skills)}" security=2')
    gm.do("heist")
    return timed(lambda: gm.odds("propose"))


def main(folder: Path) -> None:
    command = [sys.executable, "-m", "hijinks", "odds", "fantasy", "fight", "d10 d8 d6", "--vs", "2d8 d6"]
    print(f"hijinks odds, as a process: {timed(lambda: subprocess.check_output(command)):.0f} ms")
    start = perf_counter()
    with Server("--data", folder) as server:
        server.http.get("/").raise_for_status()
        print(f"From launch to the first page: {perf_counter() - start:.2f} s\n")
        store = Store(sqlite_file(folder))
        print("| Game | First visit (KB) | Bot moves a second |\n|---|--:|--:|")
        for game in GAMES:
            size = first_visit(server.new_table(game).join("Ann")) / 1000
            print(f"| {game} | {size:.0f} | {rehearsal_speed(game):,.0f} |")
    print(f"\nThe slowest of 20 heist plans for six characters and steps: {max(map(planning, range(20))):.0f} ms\n")
    print("| Entries | Opening (ms) | A move (ms) | An undo (ms) |\n|--:|--:|--:|--:|")
    for entries in (100, 100_000):
        print(f"| {entries:,} | {' | '.join(f'{each:.2f}' for each in with_a_log_of(entries, store))} |")


if __name__ == "__main__":
    with TemporaryDirectory(prefix="hijinks-") as scratch:
        main(Path(scratch))
