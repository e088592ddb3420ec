"""Other processes for bots to think in. In this one, a bot would slow every table's moves."""

import multiprocessing
import os
import signal
import sys
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from threading import Thread

from tacit.games.moves import AnyMove
from tacit.games.thinking import Puzzle, solve


class Thinkers:
    """Each process is started when first needed. Quick bots never queue behind the strongest."""

    def __init__(self) -> None:
        self._pools = {hard: _pool(hard) for hard in (False, True)}

    def solve(self, puzzle: Puzzle) -> AnyMove:
        hard = puzzle.strength == "hard"
        pool = self._pools[hard]
        try:
            return pool.submit(solve, puzzle).result()
        except BrokenExecutor:  # One was killed, as for want of memory.
            if pool is self._pools[hard]:
                self._pools[hard] = _pool(hard)
            return self._pools[hard].submit(solve, puzzle).result()

    def close(self) -> None:
        for pool in self._pools.values():
            pool.shutdown()


def _pool(hard: bool) -> ProcessPoolExecutor:
    spare_cores = max(1, (os.cpu_count() or 1) - 1)
    return ProcessPoolExecutor(
        spare_cores if hard else 1, multiprocessing.get_context("spawn"), _begin
    )


def _begin() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the server's to handle.
    if sys.platform != "win32":
        os.nice(10)
    Thread(target=_end_with_server, daemon=True).start()


def _end_with_server() -> None:
    server = multiprocessing.parent_process()
    assert server is not None
    server.join()
    os._exit(0)
