"""`tacit serve` on a small machine: with little memory, and as few files as a test says."""

import os
import resource
import sys
from pathlib import Path

from tacit_local import cli
from testkit.server import Server

MEMORY_BYTES = 300_000_000


class CappedServer(Server):
    module = __name__


def children(pid):
    listed = Path(f"/proc/{pid}/task").glob("*/children")
    return {int(child) for file in listed for child in file.read_text().split()}


if __name__ == "__main__":
    resource.setrlimit(resource.RLIMIT_DATA, (MEMORY_BYTES, MEMORY_BYTES))
    if files := int(os.environ.get("TEST_FILES", 0)):
        resource.setrlimit(resource.RLIMIT_NOFILE, (files // 2, files))
    sys.exit(cli.main())
