"""Starts ministack, in its own Python, with two corrections. They wrap its own names: it is pinned.

- Its socket keeps a warm process for each alias, so would go on running the old version after an
  alias has moved. Lambda keeps them for each version.
- It kills a function's processes when that is updated, even in the middle of a call. Lambda lets
  such a call finish on the old code.
"""

import time
from threading import Thread

from ministack.app import main
from ministack.core import lambda_runtime

key, kill = lambda_runtime._worker_key, lambda_runtime.kill_workers


def kill_once_idle(workers):
    def wait_and_kill():
        while any(worker.in_use for worker in workers):
            time.sleep(0.05)
        kill(workers)

    Thread(target=wait_and_kill, daemon=True).start()


lambda_runtime._worker_key = lambda name, config, _: key(name, config, config["Version"])
lambda_runtime.kill_workers = kill_once_idle
lambda_runtime.Worker.kill = lambda worker: kill([worker])  # One that has failed goes at once.
main()
