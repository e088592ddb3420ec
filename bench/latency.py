"""From a play to the last of four sockets having it, beside boardgame.io."""

import json
import subprocess
import tempfile
from pathlib import Path

from testkit.server import Server

SCRIPTS = Path(__file__).parent / "sockets"


def timed(server: Server) -> dict[str, dict[str, float]]:
    """The figures of `tacit`, and of the `peer` and `saving_peer` that took turns with it."""
    with tempfile.TemporaryDirectory() as folder:
        command = ["node", str(SCRIPTS / "latency.mjs"), folder, f"tacit={server.socket_url}"]
        printed = subprocess.check_output(command, timeout=600)
    figures: dict[str, dict[str, float]] = json.loads(printed)
    return figures


def measure() -> dict[str, float]:
    with Server() as server:
        run = timed(server)
    peer, saving, tacit = run["peer"], run["saving_peer"], run["tacit"]
    return {
        "latency_ratio_to_boardgame_io": tacit["p50"] / peer["p50"],
        "latency_p95_ratio_to_boardgame_io": tacit["p95"] / peer["p95"],
        "latency_ratio_to_boardgame_io_on_disk": tacit["p50"] / saving["p50"],
        "latency_ms_p50": tacit["p50"],
        "latency_ms_p95": tacit["p95"],
        "boardgame_io_latency_ms_p50": peer["p50"],
        "boardgame_io_latency_ms_p95": peer["p95"],
        "boardgame_io_on_disk_latency_ms_p50": saving["p50"],
        "boardgame_io_on_disk_latency_ms_p95": saving["p95"],
        "update_bytes_p50": tacit["bytes"],
        "boardgame_io_update_bytes_p50": peer["bytes"],
    }
