"""The app's way of knowing the server's time: pwa/src/net/clock.ts, for a phone that never sleeps.

Both are held to the cases in pwa/src/net/clock.cases.json.
"""

from math import ceil, floor
from typing import NamedTuple

RECENT = 12
DRIFT = 0.0005


class Sample(NamedTuple):
    """The server's clock was ahead by between `least` and `most`, at the local time `taken`."""

    least: float
    most: float
    taken: float

    def at(self, local: float) -> tuple[float, float]:
        slack = abs(local - self.taken) * DRIFT
        return self.least - slack, self.most + slack


class ServerClock:
    def __init__(self) -> None:
        self.samples: list[Sample] = []

    def sample(self, asked: float, received: int, sent: int, answered: float) -> None:
        new = Sample(sent - answered, received + 1 - asked, asked)
        agreeing = [
            old
            for old in self.samples
            if old.at(asked)[0] <= new.most and new.least <= old.at(asked)[1]
        ]
        self.samples = [*agreeing, new][-RECENT:]

    def stamp(self, local: float) -> dict[str, int]:
        least, most = zip(*(sample.at(local) for sample in self.samples), strict=True)
        earliest, latest = sorted((local + max(least), local + min(most)))
        return {
            "at": floor((earliest + latest) / 2),
            "earliest": floor(earliest),
            "latest": ceil(latest),
        }
