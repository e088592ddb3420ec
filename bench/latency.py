"""From a play to the last of four sockets having it, beside boardgame.io."""

import json
import subprocess
from pathlib import Path

from bench.disks import DISK, RAM, folder_on
from bench.size import Size
from testkit.server import Server

SCRIPTS = Path(__file__).parent / "sockets"


def games_timed(size: Size) -> int:
    return size.pick(20, quick=4)


def timed(size: Size, **servers: Server) -> dict[str, dict[str, float]]:
    """The figures of each, and of the `peer` and `saving_peer` that took turns with them."""
    with folder_on(RAM) as folder:
        command = ["node", str(SCRIPTS / "latency.mjs"), str(folder), str(games_timed(size))]
        command += [f"{name}={server.socket_url}" for name, server in servers.items()]
        printed = subprocess.check_output(command, timeout=600)
    figures: dict[str, dict[str, float]] = json.loads(printed)
    return figures


def measure(size: Size) -> dict[str, float]:
    with (
        folder_on(RAM) as ram,
        folder_on(DISK) as disk,
        Server(data=ram) as server,
        Server(data=disk) as durable,
    ):
        run = timed(size, tacit=server, durable=durable)
    peer, saving, tacit = run["peer"], run["saving_peer"], run["tacit"]
    return {
        "latency_ratio_to_boardgame_io": tacit["p50"] / peer["p50"],
        "latency_p95_ratio_to_boardgame_io": tacit["p95"] / peer["p95"],
        "latency_ratio_to_boardgame_io_on_disk": tacit["p50"] / saving["p50"],
        "latency_ms_p50": tacit["p50"],
        "latency_ms_p95": tacit["p95"],
        "latency_ms_p50_real_disk": run["durable"]["p50"],
        "latency_ms_p95_real_disk": run["durable"]["p95"],
        "boardgame_io_latency_ms_p50": peer["p50"],
        "boardgame_io_latency_ms_p95": peer["p95"],
        "boardgame_io_on_disk_latency_ms_p50": saving["p50"],
        "boardgame_io_on_disk_latency_ms_p95": saving["p95"],
        "update_bytes_p50": tacit["bytes"],
        "boardgame_io_update_bytes_p50": peer["bytes"],
    }
