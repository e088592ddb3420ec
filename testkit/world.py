"""A runtime whose clock, sender and timer are one queue of events, so a run repeats exactly."""

import heapq
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import count
from math import ceil
from random import Random

from tacit.memory import MemoryStore
from tacit.ports import Delivery, Pushed, Store, Stored
from tacit.push import Notice, Subscription
from tacit.service import Runtime, Service
from tacit.tables.storing import read_table, write_table
from tacit.tables.table import Table

START_MS = 1_800_000_000_000


class Stuck(Exception):
    """What was waited for did not come."""


class World:
    def __init__(self, seed: int = 0, store: Store | None = None) -> None:
        self.now: float = START_MS
        self.rng = Random(f"phones {seed}")
        self.store = store or MemoryStore()
        self.service = Service(
            Runtime(self.store, self, self, self.clock, Random(seed), notifier=self)
        )
        self.notices: list[tuple[Subscription, Notice]] = []
        self.sockets: dict[str, Callable[[str], None]] = {}
        self.wakes: list[int] = []
        """Every time that a wake was set for."""
        self.timer_step_ms = 0
        """Delays are rounded up to this. On AWS it is a second."""
        self.serial = count(1)
        self._queue: list[tuple[float, int, Callable[[], object]]] = []

    def clock(self) -> int:
        return int(self.now)

    def send(self, posts: Sequence[tuple[str, str]]) -> Delivery:
        for connection, text in posts:
            if connection in self.sockets:
                self.sockets[connection](text)
        return Delivery(frozenset(to for to, _ in posts if to not in self.sockets))

    def push(self, notices: Sequence[tuple[Subscription, Notice]]) -> Pushed:
        self.notices += notices
        return Pushed()

    def set(self, code: str, due: int) -> None:
        self.wakes.append(due)
        delay = due - self.now
        if self.timer_step_ms:
            delay = ceil(delay / self.timer_step_ms) * self.timer_step_ms
        self.later(delay, lambda: self.wake(code, due))

    def receive(self, connection: str, text: str, arrived: int, address: str) -> None:
        self.service.receive(connection, text, arrived, address)

    def disconnect(self, connection: str) -> None:
        self.service.disconnect(connection)

    def wake(self, code: str, due: int) -> None:
        self.service.wake(code, due)

    def table(self, code: str) -> Table:
        """The truth, secrets and all."""
        stored = self.store.load(code)
        if stored is None:
            raise KeyError(code)
        return read_table(stored.text)

    def rig(self, code: str, **changes: object) -> None:
        """Change the rules' state in the store, as if the game had come to that."""
        stored, table = self.store.load(code), self.table(code)
        assert stored is not None
        assert table.match is not None
        table.match.live.state = replace(table.match.live.state, **changes)
        self.store.save(code, Stored(stored.version + 1, write_table(table), stored.expires))

    def later(self, ms: float, action: Callable[[], object]) -> None:
        heapq.heappush(self._queue, (self.now + max(ms, 0), next(self.serial), action))

    def step(self, until: float) -> bool:
        """Run the next event, if there is one by then."""
        if not self._queue or self._queue[0][0] > until:
            return False
        moment, _, action = heapq.heappop(self._queue)
        self.now = max(self.now, moment)
        action()
        return True

    def run(self, ms: float = 0) -> None:
        until = self.now + ms
        while self.step(until):
            pass
        self.now = max(self.now, until)

    def skip(self, ms: float) -> None:
        """Days pass in one step: whatever fell due in them, such as a heartbeat, happens once."""
        self.now += ms
        self.run()

    def run_until(self, condition: Callable[[], object], within_ms: float = 60_000) -> None:
        until = self.now + within_ms
        while not condition():
            if not self.step(until):
                raise Stuck
        self.run()
