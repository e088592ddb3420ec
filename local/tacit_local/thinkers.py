"""Other processes for bots to think in. In this one, a bot would slow every table's moves."""

import multiprocessing
import os
import signal
import sys
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from threading import Thread

from tacit.games.game import AnyMove
from tacit.games.thinking import Puzzle, solve


class Thinkers:
    """One process for each core at most, each started when it is first needed."""

    def __init__(self) -> None:
        self._pool = _pool()

    def solve(self, puzzle: Puzzle) -> AnyMove:
        pool = self._pool
        try:
            return pool.submit(solve, puzzle).result()
        except BrokenExecutor:  # One was killed, as for want of memory.
            if pool is self._pool:
                self._pool = _pool()
            return self._pool.submit(solve, puzzle).result()

    def close(self) -> None:
        self._pool.shutdown()


def _pool() -> ProcessPoolExecutor:
    return ProcessPoolExecutor(mp_context=multiprocessing.get_context("spawn"), initializer=_begin)


def _begin() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the server's to handle.
    if sys.platform != "win32":
        os.nice(5)
    Thread(target=_end_with_server, daemon=True).start()


def _end_with_server() -> None:
    server = multiprocessing.parent_process()
    assert server is not None
    server.join()
    os._exit(0)
