"""Ten times the tables: latency, and the server's memory before, during and after."""

import json
import sqlite3
import subprocess
import time
from contextlib import closing

from bench.latency import SCRIPTS
from bench.server import Server
from tacit_local.sqlite_host import FILE_NAME

SECONDS = 30


def _resident_mb(server: Server) -> float:
    return int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(server.process.pid)])) / 1024


def _play(server: Server, tables: int, seconds: int = SECONDS) -> dict[str, float]:
    command = ["node", str(SCRIPTS / "crowd.mjs"), server.socket_url, str(tables), str(seconds)]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as crowd:
        assert crowd.stdout is not None
        figures: dict[str, float] = json.loads(crowd.stdout.readline())
        figures["mb"] = _resident_mb(server)
    if crowd.returncode:
        raise RuntimeError("the crowd's games went wrong")
    return figures


def _expire_everything(server: Server) -> None:
    """Age the tables and this address's allowance by a day, and wait for the server's own sweep."""
    with closing(sqlite3.connect(server.data / FILE_NAME, isolation_level=None)) as db:
        for _ in range(120):
            db.executescript("UPDATE counters SET expires = 0; UPDATE tables SET expires = 0")
            time.sleep(1)
            if db.execute("SELECT count(*) FROM tables").fetchone() == (0,):
                return
    raise RuntimeError("expired tables were not swept")


def measure() -> dict[str, float]:
    with Server() as server:
        idle = _resident_mb(server)
        few, many = _play(server, 20), _play(server, 200)
        _expire_everything(server)
        expired = _resident_mb(server)
        again = _play(server, 200, seconds=10)
        return {
            "latency_ratio_at_10x": many["p50"] / few["p50"],
            "latency_ms_p50_20_tables": few["p50"],
            "latency_ms_p50_200_tables": many["p50"],
            "plays_at_200_tables": many["plays"],
            "plays_lost": few["lost"] + many["lost"] + again["lost"],
            "memory_mb_idle": idle,
            "memory_mb_20_tables": few["mb"],
            "memory_mb_200_tables": many["mb"],
            "memory_mb_after_expiry": expired,
            "memory_mb_200_more_tables": again["mb"],
        }
