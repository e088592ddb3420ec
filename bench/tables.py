"""How many tables of four one process holds, beside boardgame.io with its own on-disk store."""

import subprocess
from pathlib import Path

from bench.disks import DISK, RAM, folder_on
from bench.latency import SCRIPTS
from testkit.server import Server


def _held(kind: str, where: str) -> int:
    return int(subprocess.check_output(["node", str(SCRIPTS / "hold.mjs"), kind, where]))


def _held_by_tacit(disk: Path) -> int:
    with folder_on(disk) as folder, Server(data=folder) as server:
        return _held("tacit", server.socket_url)


def measure() -> dict[str, float]:
    with folder_on(RAM) as folder:
        peer = _held("peer", str(folder))
    tacit = _held_by_tacit(RAM)
    return {
        "tables_ratio_to_boardgame_io": tacit / peer,
        "tables_held": tacit,
        "tables_held_real_disk": _held_by_tacit(DISK),
        "boardgame_io_tables_held": peer,
    }
