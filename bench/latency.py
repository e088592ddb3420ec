"""From a play to the last of four sockets having it, beside boardgame.io."""

import json
import subprocess
from pathlib import Path

from testkit.server import Server

SCRIPTS = Path(__file__).parent / "sockets"


def _run(name: str, server: Server) -> dict[str, dict[str, float]]:
    command = ["node", str(SCRIPTS / "latency.mjs"), f"{name}={server.socket_url}"]
    figures: dict[str, dict[str, float]] = json.loads(subprocess.check_output(command, timeout=400))
    return figures


def measure() -> dict[str, float]:
    with Server() as server:
        run = _run("tacit", server)
    # In a run of its own, since moto's idle polling would disturb the others.
    with Server("--aws") as server:
        aws = _run("aws", server)["aws"]
    peer, tacit = run["peer"], run["tacit"]
    return {
        "latency_ratio_to_boardgame_io": tacit["p50"] / peer["p50"],
        "latency_ms_p50": tacit["p50"],
        "latency_ms_p95": tacit["p95"],
        "boardgame_io_latency_ms_p50": peer["p50"],
        "boardgame_io_latency_ms_p95": peer["p95"],
        "moto_latency_ms_p50": aws["p50"],
        "moto_latency_ms_p95": aws["p95"],
        "update_bytes_p50": tacit["bytes"],
        "boardgame_io_update_bytes_p50": peer["bytes"],
    }
