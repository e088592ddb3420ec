"""`tacit serve` as a subprocess."""

import re
import subprocess
import sys
import tempfile
from pathlib import Path


class Server:
    """Keeps its port and its data across `stop` or `kill` and `start`."""

    def __init__(self, *flags, data=None, env=None):
        self._scratch = None if data else tempfile.TemporaryDirectory(prefix="tacit-")
        self.data = Path(data or self._scratch.name)
        self.flags = flags
        self.env = env
        self.port = 0
        self.process = None
        self.banner = ""

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def socket_url(self):
        return f"ws://127.0.0.1:{self.port}/socket"

    @property
    def log(self):
        return (self.data / "server.log").read_text()

    def start(self):
        command = [sys.executable, "-m", "tacit_local", "serve", *self.flags]
        command += ["--port", str(self.port), "--data", str(self.data)]
        self.process = subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=self.env)
        self.banner = ""
        for line in self.process.stdout:
            self.banner += line
            if line.startswith("Tables are kept"):
                self.port = int(re.search(r"http://127\.0\.0\.1:(\d+)", self.banner)[1])
                return self
        raise RuntimeError(f"tacit serve ended with status {self.process.wait()}")

    def stop(self):
        self.process.terminate()
        return self._reap()

    def kill(self):
        self.process.kill()
        return self._reap()

    def _reap(self):
        try:
            return self.process.wait(timeout=20)
        finally:
            self.process.kill()
            self.process.stdout.close()

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()
        if self._scratch:
            self._scratch.cleanup()
