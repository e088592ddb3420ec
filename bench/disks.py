"""Where a server keeps its file while it is measured."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

RAM = Path("/dev/shm")
"""For the ratios: the peer never waits for its disk, and Tacit does."""
DISK = Path(__file__).parents[1] / "build"


@contextmanager
def folder_on(disk: Path) -> Iterator[Path]:
    if not disk.is_dir():
        raise SystemExit(f"This benchmark needs {disk}, which this machine does not have.")
    with tempfile.TemporaryDirectory(prefix="tacit-", dir=disk) as folder:
        yield Path(folder)
