"""Links to play The Mind over. The delays are assumptions, not measurements of AWS."""

from collections.abc import Callable, Sequence

from testkit.phone import Link
from testkit.world import World


class Steady(Link):
    def __init__(self, up_ms: float, down_ms: float) -> None:
        self.up_ms, self.down_ms = up_ms, down_ms

    def up(self) -> Sequence[float]:
        return (self.up_ms,)

    def down(self) -> Sequence[float]:
        return (self.down_ms,)


class LivingRoom(Link):
    def __init__(self, world: World) -> None:
        super().__init__(world.rng.uniform(10, 100))
        self._world, self._rng = world, world.rng

    def hop(self) -> Sequence[float]:
        """1% of packets are retransmitted."""
        stall = 300 if self._rng.random() < 0.01 else 0
        return (self.each_way_ms + self._jitter() + stall,)

    def work(self) -> float:
        """1% of invocations start cold."""
        cold = self._rng.uniform(600, 900) if self._rng.random() < 0.01 else 0
        return self._rng.uniform(15, 40) + cold

    def _jitter(self) -> float:
        return self._rng.lognormvariate(2.08, 1.0)


class Erratic(LivingRoom):
    """Each frame takes its own time, so many overtake each other."""

    def hop(self) -> Sequence[float]:
        return (self._rng.uniform(20, 300),)


class Lopsided(LivingRoom):
    """Up and down differ for good, which no exchange with the server can show."""

    def __init__(self, world: World) -> None:
        super().__init__(world)
        self._up_ms, self._down_ms = self._rng.uniform(20, 300), self._rng.uniform(20, 300)

    def up(self) -> Sequence[float]:
        return (self._up_ms + self._jitter(),)

    def down(self) -> Sequence[float]:
        return (self._down_ms + self._jitter(),)


class Dropping(LivingRoom):
    """A living room's link that `drop` silences. Nothing tells either end."""

    _back_at: float = 0
    _keeps = False

    def drop(self) -> None:
        """For 0.5 to 20 s. Half the time its frames are lost, and half the time they come after."""
        self._back_at = self._world.now + 500 * 40 ** self._rng.random()
        self._keeps = self._rng.random() < 0.5

    def hop(self) -> Sequence[float]:
        left = max(0, self._back_at - self._world.now)
        return () if left and not self._keeps else [left + delay for delay in super().hop()]


NETWORKS: dict[str, Callable[[World], Link]] = {
    "living_room": LivingRoom,
    "erratic": Erratic,
    "lopsided": Lopsided,
    "dropping": Dropping,
}
