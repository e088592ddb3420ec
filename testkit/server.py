"""`tacit serve` as a subprocess, for the benchmarks and the tests."""

import re
import subprocess
import sys
import tempfile
from collections.abc import Mapping
from pathlib import Path
from typing import Self

from testkit.waiting import PATIENCE_S, wait_until


class Server:
    """Keeps its port and its data across `stop` or `kill` and `start`."""

    module = "tacit_local"
    python = sys.executable
    checkout = Path(__file__).parents[1]
    process: subprocess.Popen[str]

    def __init__(
        self, *flags: str, data: Path | None = None, env: Mapping[str, str] | None = None
    ) -> None:
        self._scratch = tempfile.TemporaryDirectory(prefix="tacit-")
        self.data = Path(data or self._scratch.name)
        self.flags = flags
        self.env = env
        self.port = 0
        self.banner = ""

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.port}"

    @property
    def socket_url(self) -> str:
        return f"ws://127.0.0.1:{self.port}/socket"

    @property
    def log(self) -> str:
        return (self.data / "server.log").read_text()

    def resident_mb(self) -> float:
        command = ["ps", "-o", "rss=", "-p", str(self.process.pid)]
        return int(subprocess.check_output(command)) / 1024

    def wait_for_log(self, message: str) -> None:
        """A handler logs after it has sent, so its line can come later than its frames."""
        wait_until(lambda: f'"message":"{message}"' in self.log, lambda: self.log)

    def start(self) -> Self:
        command = [self.python, "-m", self.module, "serve", *self.flags]
        command += ["--port", str(self.port), "--data", str(self.data)]
        self.process = subprocess.Popen(
            command, stdout=subprocess.PIPE, text=True, env=self.env, cwd=self.checkout
        )
        self.banner = ""
        for line in self.process.stdout or ():
            self.banner += line
            if address := re.fullmatch(r"Tacit is at http://\S+:(\d+)\n", line):
                self.port = int(address[1])
            if line.startswith("Tables are kept"):
                return self
        raise RuntimeError(f"tacit serve ended with status {self.process.wait()}")

    def stop(self) -> int:
        self.process.terminate()
        return self._reap()

    def kill(self) -> int:
        self.process.kill()
        return self._reap()

    def _reap(self) -> int:
        try:
            return self.process.wait(timeout=PATIENCE_S)
        finally:
            self.process.kill()
            if self.process.stdout:
                self.process.stdout.close()

    def __enter__(self) -> Self:
        return self.start()

    def __exit__(self, *_: object) -> None:
        self.stop()
        self._scratch.cleanup()
