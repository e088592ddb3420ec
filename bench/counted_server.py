"""`tacit serve`, which can be asked how many blocks of memory its Python objects hold."""

import runpy
import signal
import sys

from testkit.server import Server


class CountedServer(Server):
    module = "bench.counted_server"

    def live_blocks(self) -> int:
        assert self.process.stdout is not None
        self.process.send_signal(signal.SIGUSR1)
        return int(self.process.stdout.readline())


def _print_live_blocks(*_: object) -> None:
    print(sys.getallocatedblocks(), file=sys.__stdout__, flush=True)


if __name__ == "__main__":
    signal.signal(signal.SIGUSR1, _print_live_blocks)
    runpy.run_module(Server.module, run_name="__main__")
