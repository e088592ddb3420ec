"""How many tables of four one process holds, beside boardgame.io with its own on-disk store."""

import subprocess
import tempfile

from bench.latency import SCRIPTS
from testkit.server import Server


def _held(kind: str, where: str) -> int:
    return int(subprocess.check_output(["node", str(SCRIPTS / "hold.mjs"), kind, where]))


def measure() -> dict[str, float]:
    with tempfile.TemporaryDirectory() as folder:
        peer = _held("peer", folder)
    with Server() as server:
        tacit = _held("tacit", server.socket_url)
    return {
        "tables_ratio_to_boardgame_io": tacit / peer,
        "tables_held": tacit,
        "boardgame_io_tables_held": peer,
    }
