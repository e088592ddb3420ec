"""`make dev`: the app from its sources, reloading as they are edited, against a running server."""

import os
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

from testkit.server import Server

ROOT = Path(__file__).parents[1]
DATA = ROOT / "build" / "dev"
"""Tables outlast a restart, so a position that took a while to reach is still there."""


def main(vite_flags: list[str]) -> int:
    with Server(data=DATA) as server, suppress(KeyboardInterrupt):
        vite = ["node_modules/.bin/vite", *vite_flags]
        return subprocess.call(
            vite, cwd=ROOT / "pwa", env=os.environ | {"TACIT_SERVER": server.url}
        )
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
