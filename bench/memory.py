"""The server's memory over five rounds of filling it with tables and letting them expire."""

import sqlite3
import time
from contextlib import closing

from bench.crowd import play
from bench.size import Size
from tacit_local.sqlite_store import FILE_NAME
from testkit.server import Server

_TABLES = 200


def _expire_everything(server: Server) -> None:
    """Age the tables and this address's allowance by a day, and wait for the server's own sweep."""
    with closing(sqlite3.connect(server.data / FILE_NAME, isolation_level=None)) as db:
        for _ in range(120):
            db.executescript("UPDATE counters SET expires = 0; UPDATE tables SET expires = 0")
            time.sleep(1)
            if db.execute("SELECT count(*) FROM tables").fetchone() == (0,):
                return
    raise RuntimeError("expired tables were not swept")


def measure(size: Size) -> dict[str, float]:
    rounds, seconds = size.pick((5, 10), quick=(3, 2))
    with Server() as server:
        idle, full = server.resident_mb(), []
        for _ in range(rounds):
            _expire_everything(server)
            full.append(play(server, _TABLES, seconds)["mb"])
    return {
        # From the second round, since the first also warms up the process.
        "memory_growth": full[-1] / full[1],
        "memory_mb_idle": idle,
        **{f"memory_mb_round_{number}": mb for number, mb in enumerate(full, 1)},
    }
