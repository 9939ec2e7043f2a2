"""Time one table's moves while the server does something large for another. Prints a Markdown table."""

import json
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from threading import Event
from time import perf_counter

from benchmarks.load.driver import CHAT
from benchmarks.play import timed
from benchmarks.taps.evening import enlarged
from hijinks.engine import Command
from tests.support.command_line import hijinks
from tests.support.server import Seat, Server

ENTRIES = 100_000
SECONDS_BETWEEN_MOVES = 0.02


@contextmanager
def beside(chore: str, bystander: Seat) -> Iterator[None]:
    done, waits = Event(), list[float]()

    def talk() -> None:
        while not done.wait(SECONDS_BETWEEN_MOVES):
            socket.send(json.dumps({"key": f"{chore} {len(waits)}", "command": "say Hello"}))
            waits.append(timed(lambda: next(each for each in socket if each.startswith('{"reply"'))))

    with bystander.socket() as socket, ThreadPoolExecutor(1) as pool:
        socket.recv()
        start, talking = perf_counter(), pool.submit(talk)
        try:
            yield
        finally:
            done.set()
        talking.result()
    print(f"| {chore} | {perf_counter() - start:.1f} | {median(waits):.0f} | {max(waits):.0f} |", flush=True)


def long_export(owner: Seat) -> bytes:
    """The table's own, padded with chat."""
    owner.do(f"say {CHAT}")
    header, snapshot, *entries = map(json.loads, owner.api("POST", "/export").text.splitlines())
    padding = (entries[-2] | {"seq": seq} for seq in range(len(entries) + 1, ENTRIES + 1))
    return "\n".join(map(json.dumps, [header, snapshot | {"seq": ENTRIES}, *entries, *padding])).encode()


def crowd(server: Server, bystander: Seat, players: int, size: int) -> None:
    owner = server.new_table(example=False)
    owner.do(Command("load-adventure", {"adventure": enlarged("leverage", size)}))
    seats = [owner.join(f"Player {number}") for number in range(players)]
    for seat in seats:
        seat.home  # noqa: B018 (looked up now, so that its request is not timed)
    chore = f"{players} pages opening at once, with {len(owner.view()['characters'])} characters"
    with ExitStack() as stack, beside(chore, bystander), ThreadPoolExecutor(players) as pool:
        list(pool.map(lambda seat: stack.enter_context(seat.socket(max_queue=None)).recv(), seats))


def main(folder: Path) -> None:
    print("| Meanwhile | It takes (s) | Median (ms) | Worst (ms) |\n|---|--:|--:|--:|")
    with Server("--data", folder) as server:
        bystander, file = server.new_table(), long_export(server.new_table())
        crowd(server, bystander, players=20, size=4)
        crowd(server, bystander, players=99, size=20)
        with beside("Importing a table", bystander):
            made = server.http.post("/api/imports", content=file, timeout=600).raise_for_status().json()
        with beside("Exporting it", bystander):
            Seat(server, made["id"], made["token"], made["invite"]).api("POST", "/export").raise_for_status()
        with beside("Backing it up", bystander):
            hijinks("backup", folder / "backup", data=folder)
        hijinks("tables", "delete", made["id"], data=folder)
        with beside("Purging it", bystander):
            hijinks("tables", "purge", made["id"], data=folder)
        with beside("Restoring it", bystander):
            hijinks("restore", folder / "backup", "--table", made["id"], data=folder)


if __name__ == "__main__":
    with TemporaryDirectory(prefix="hijinks-") as scratch:
        main(Path(scratch))
