"""Two close taps in The Mind, through the real service, over a "living room" network.

The delays are assumptions, not measurements of AWS.
"""

import statistics
from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from testkit.phone import Link, Phone, gather
from testkit.world import World

PAIRS = 10_000
_CLOCK_SAMPLES = 5


class LivingRoom(Link):
    def __init__(self, rng: Random) -> None:
        super().__init__(rng.uniform(10, 100))
        self._rng = rng

    def hop(self) -> Sequence[float]:
        """1% of packets are retransmitted."""
        stall = 300 if self._rng.random() < 0.01 else 0
        return (self.each_way_ms + self._rng.lognormvariate(2.08, 1.0) + stall,)

    def work(self) -> float:
        """1% of invocations start cold."""
        cold = self._rng.uniform(600, 900) if self._rng.random() < 0.01 else 0
        return self._rng.uniform(15, 40) + cold


class Pair(NamedTuple):
    life_lost: bool
    overtaken: bool
    """Whether the high card was handled first: a life lost, had arrival decided."""
    verdict_ms: float | None


def set_clock(phone: Phone) -> None:
    """Take the server's time from the fastest of a few exchanges, as the app does."""
    samples = []
    for _ in range(_CLOCK_SAMPLES):
        asked = phone.world.now
        pong = phone.ask("clock")
        up, down = pong["received"] - asked, phone.world.now - pong["sent"]
        samples.append((up + down, (up - down) / 2))
    phone.clock_error = min(samples)[1]


def play_pair(seed: int, low_after_high_ms: float) -> Pair:
    world = World(seed)
    phones = gather(world, 2)
    phones[0].ask("start")
    for phone in phones:
        phone.move("ready")
    lives = phones[0].view["lives"]
    for phone in phones:
        phone.link = LivingRoom(world.rng)
        set_clock(phone)
    world.run(max(0, phones[0].view["go_at"] - world.now) + 1000)

    low, high = sorted(phones, key=lambda phone: phone.view["hand"])
    taps: dict[Phone, str] = {}

    def play(phone: Phone) -> None:
        if phone.moves and phone.moves[0][0] == "play":
            taps[phone] = phone.tap(*phone.moves[0])

    world.later(500, lambda: play(high))
    world.later(500 + low_after_high_ms, lambda: play(low))
    world.run(5000)

    saved = high.handled_at[taps[high]]
    verdicts = [
        posted - saved
        for frame, posted in zip(high.frames, high.posted_at, strict=True)
        if frame.get("match", {}).get("view", {}).get("mistakes")
    ]
    return Pair(
        life_lost=high.view["lives"] < lives,
        overtaken=low not in taps or saved < low.handled_at[taps[low]],
        verdict_ms=min(verdicts, default=None),
    )


def measure(pairs: int = PAIRS) -> dict[str, float]:
    rng = Random(1)
    right = [play_pair(seed, -rng.uniform(20, 150)) for seed in range(pairs)]
    wrong = [play_pair(pairs + seed, rng.uniform(150, 400)) for seed in range(pairs)]
    return {
        "fairness_pairs": pairs,
        "unfair_life_rate": statistics.fmean(pair.life_lost for pair in right),
        "unfair_life_rate_arrival_order": statistics.fmean(pair.overtaken for pair in right),
        "mistakes_caught_rate": statistics.fmean(pair.life_lost for pair in wrong),
        "mistakes_caught_rate_arrival_order": statistics.fmean(pair.overtaken for pair in wrong),
        "verdict_ms_p50": statistics.median(
            pair.verdict_ms for pair in wrong if pair.verdict_ms is not None
        ),
    }
