"""How many tables of four one process holds, beside boardgame.io with its own on-disk store."""

import json
import subprocess
from pathlib import Path

from bench.disks import DISK, RAM, folder_on
from bench.latency import SCRIPTS
from bench.size import Size
from testkit.server import Server


def _held(kind: str, where: str, size: Size) -> int:
    climb = json.dumps(size.pick((1.2, 5000, 12_000), quick=(1.5, 500, 2000)))
    return int(subprocess.check_output(["node", str(SCRIPTS / "hold.mjs"), kind, where, climb]))


def _held_by_tacit(disk: Path, size: Size) -> int:
    with folder_on(disk) as folder, Server(data=folder) as server:
        return _held("tacit", server.socket_url, size)


def measure(size: Size) -> dict[str, float]:
    with folder_on(RAM) as folder:
        peer = _held("peer", str(folder), size)
    disks = size.pick({"": RAM, "_real_disk": DISK}, quick={"": RAM})
    held = {f"tables_held{suffix}": _held_by_tacit(disk, size) for suffix, disk in disks.items()}
    return {
        "tables_ratio_to_boardgame_io": held["tables_held"] / peer,
        **held,
        "boardgame_io_tables_held": peer,
    }
