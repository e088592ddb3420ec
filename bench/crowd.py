"""Ten times the tables, a quarter with bots: latency, and the memory of the server."""

import json
import sqlite3
import subprocess
import time
from contextlib import closing
from statistics import median, quantiles
from typing import Any

from bench.counted_server import CountedServer
from bench.latency import SCRIPTS
from tacit_local.sqlite_store import FILE_NAME

SECONDS = 60


def _memory(server: CountedServer) -> dict[str, float]:
    resident = subprocess.check_output(["ps", "-o", "rss=", "-p", str(server.process.pid)])
    return {"mb": int(resident) / 1024, "blocks": server.live_blocks()}


def _play(server: CountedServer, tables: int, seconds: int = SECONDS) -> dict[str, Any]:
    command = ["node", str(SCRIPTS / "crowd.mjs"), server.socket_url, str(tables), str(seconds)]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as crowd:
        assert crowd.stdout is not None
        figures: dict[str, Any] = json.loads(crowd.stdout.readline())
        figures |= _memory(server)
    if crowd.returncode:
        raise RuntimeError("the crowd's games went wrong")
    return figures


def _expire_everything(server: CountedServer) -> None:
    """Age the tables and this address's allowance by a day, and wait for the server's own sweep."""
    with closing(sqlite3.connect(server.data / FILE_NAME, isolation_level=None)) as db:
        for _ in range(120):
            db.executescript("UPDATE counters SET expires = 0; UPDATE tables SET expires = 0")
            time.sleep(1)
            if db.execute("SELECT count(*) FROM tables").fetchone() == (0,):
                return
    raise RuntimeError("expired tables were not swept")


def measure() -> dict[str, float]:
    with CountedServer() as server:
        idle = _memory(server)
        before, many = _play(server, 20), _play(server, 200)
        _expire_everything(server)
        expired = _memory(server)
        after, again = _play(server, 20), _play(server, 200, seconds=10)
    # The few play on either side of the many, so that a drift in the machine's speed cancels.
    few = before["ms"] + after["ms"]
    few_p99, many_p99 = (quantiles(ms, n=100)[-1] for ms in (few, many["ms"]))
    stages = {
        "idle": idle,
        "20_tables": before,
        "200_tables": many,
        "after_expiry": expired,
        "200_more_tables": again,
    }
    return {
        "latency_ratio_at_10x": median(many["ms"]) / median(few),
        "latency_p99_ratio_at_10x": many_p99 / few_p99,
        "latency_ms_p50_20_tables": median(few),
        "latency_ms_p50_200_tables": median(many["ms"]),
        "latency_ms_p99_20_tables": few_p99,
        "latency_ms_p99_200_tables": many_p99,
        "plays_at_20_tables": len(few),
        "plays_at_200_tables": len(many["ms"]),
        "bot_moves_at_20_tables": before["botMoves"],
        "bot_moves_at_200_tables": many["botMoves"],
        "plays_lost": sum(run["lost"] for run in (before, many, after, again)),
        **{f"memory_mb_{name}": stage["mb"] for name, stage in stages.items()},
        **{f"live_blocks_{name}": stage["blocks"] for name, stage in stages.items()},
    }
