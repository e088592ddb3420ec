"""Where a play's latency goes: the latency benchmark, on a server that times its own stages."""

import json
import runpy
import sys
from collections import Counter
from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from statistics import median
from time import perf_counter
from typing import Any

from bench.disks import RAM, folder_on
from bench.latency import games_timed, timed
from bench.size import Size
from testkit.server import Server

_STAGES = {
    "reading_the_command": [
        "tacit.service.service:read_object",
        "tacit.service.service:read_command",
    ],
    "loading": ["tacit_local.sqlite_store:SqliteStore.load", "tacit.service.held:HeldTables.take"],
    "rules_and_referee": ["tacit.tables.commands:obey", "tacit.service.exchange:end_step"],
    "writing_the_table": ["tacit.service.saving:write_table"],
    "saving": [
        "tacit_local.sqlite_store:SqliteStore.save",
        "tacit_local.sqlite_store:SqliteStore._commit",
    ],
    "four_views": ["tacit.service.exchange:updates"],
}
_PLAYS_A_GAME = 32
_FILE = "stages.json"


class _StagedServer(Server):
    module = "bench.stages"


def measure(size: Size) -> dict[str, float]:
    with folder_on(RAM) as folder, _StagedServer(data=folder) as server:
        whole = timed(size, tacit=server)["tacit"]["p50"] * 1000
        server.stop()
        handled = json.loads((server.data / _FILE).read_text())
    # The last that the server handles are those that `latency.mjs` counts.
    plays = handled[-games_timed(size) * _PLAYS_A_GAME :]
    stages = {stage: median(play[stage] for play in plays) for stage in _STAGES}
    stages["client_and_sockets"] = whole - sum(stages.values())
    return {f"stage_us_{stage}": round(us) for stage, us in stages.items()}


def _serve() -> None:
    plays: list[Counter[str]] = []

    def timing(stage: str, function: Callable[..., Any]) -> Callable[..., Any]:
        def run(*args: Any) -> Any:
            if function.__name__ == "read_object":
                plays.append(Counter())
            began = perf_counter()
            result = function(*args)
            if plays:
                plays[-1][stage] += round((perf_counter() - began) * 1e6)
            return result

        return run

    for stage, places in _STAGES.items():
        for place in places:
            module, path = place.split(":")
            *within, name = path.split(".")
            owner = getattr(import_module(module), *within) if within else import_module(module)
            setattr(owner, name, timing(stage, getattr(owner, name)))
    try:
        runpy.run_module(Server.module, run_name="__main__")
    finally:
        Path(sys.argv[-1], _FILE).write_text(json.dumps(plays))


if __name__ == "__main__":
    _serve()
