"""`tacit serve` with its luck fixed, so that a test meets the same deals in every run."""

import sys
from random import Random

from tacit_local import cli
from testkit.server import Server


class SeededServer(Server):
    module = __name__


class _SameDeals(Random):
    """A shuffle depends on its size alone, not on what other tests have drawn before it."""

    def __init__(self):
        super().__init__(0)

    def sample(self, population, k):
        return Random(f"{len(population)} {k}").sample(population, k)


if __name__ == "__main__":
    sys.exit(cli.main(rng=_SameDeals()))
