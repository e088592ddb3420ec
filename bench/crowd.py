"""Ten times the tables, a quarter with bots."""

import json
import subprocess
from statistics import median, quantiles
from typing import Any

from bench.latency import SCRIPTS
from bench.size import Size
from testkit.server import Server
from testkit.timed_play import FOR_A_SCORE, FOR_A_WIN, seats_at


def play(server: Server, tables: int, seconds: int) -> dict[str, Any]:
    bots = [{"game": game.info.id, "bots": seats_at(game) - 1} for game in FOR_A_SCORE + FOR_A_WIN]
    command = ["node", str(SCRIPTS / "crowd.mjs"), server.socket_url, str(tables), str(seconds)]
    command.append(json.dumps(bots))
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as crowd:
        assert crowd.stdout is not None
        figures: dict[str, Any] = json.loads(crowd.stdout.readline())
        figures["mb"] = server.resident_mb()
    if crowd.returncode:
        raise RuntimeError("the crowd's games went wrong")
    return figures


def measure(size: Size) -> dict[str, float]:
    seconds = size.pick(60, quick=4)
    with Server() as server:
        before, many, after = (play(server, tables, seconds) for tables in (20, 200, 20))
    # The few play on either side of the many, so that a drift in the machine's speed cancels.
    few = before["ms"] + after["ms"]
    few_p99, many_p99 = (quantiles(ms, n=100)[-1] for ms in (few, many["ms"]))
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
        "plays_lost": sum(run["lost"] for run in (before, many, after)),
    }
