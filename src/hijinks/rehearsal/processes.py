"""Worker processes that give way to live tables, and end when their parent does."""

import multiprocessing
import os
import signal
import sys
from concurrent.futures import ProcessPoolExecutor
from threading import Thread

_MOST_PROCESSES = 60  # Windows cannot wait on more


def cores() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


def background_pool(workers: int) -> ProcessPoolExecutor:
    # Spawned, because a fork would carry off the server's threads, sockets and database.
    context = multiprocessing.get_context("spawn")
    return ProcessPoolExecutor(min(workers, _MOST_PROCESSES), context, _work_in_the_background)


def _work_in_the_background() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent to answer
    if sys.platform != "win32":
        os.nice(10)
    Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
