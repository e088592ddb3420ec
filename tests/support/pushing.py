"""`tacit serve` with its notices diverted to a push service on loopback."""

import json
import os
import sys
from pathlib import Path
from random import Random
from urllib.request import urlopen

from tacit_local import cli
from testkit.push_service import diverted
from testkit.server import Server


class PushingServer(Server):
    module = __name__

    def __init__(self, service, *flags, env=os.environ, data=None):
        where = {"TEST_PUSH_PORT": str(service.server_port), "TEST_PUSH_CA": str(service.authority)}
        super().__init__(*flags, env={**env, **where}, data=data)

    @property
    def push_key(self):
        with urlopen(f"{self.url}/push.json") as published:
            return json.load(published)["key"]


if __name__ == "__main__":
    with diverted(int(os.environ["TEST_PUSH_PORT"]), Path(os.environ["TEST_PUSH_CA"])):
        sys.exit(cli.main(rng=Random(1)))
