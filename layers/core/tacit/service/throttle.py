"""Limits on how fast one connection may talk, and on what one address may try."""

import hashlib
from collections import OrderedDict
from threading import Lock

from tacit import limits
from tacit.ports import Store
from tacit.refusal import Refusal

_REMEMBERED_CONNECTIONS = 10_000


class Throttle:
    """A token bucket per connection. Best effort: each process counts only what it sees."""

    def __init__(self) -> None:
        self._buckets: OrderedDict[str, tuple[float, int]] = OrderedDict()
        self._lock = Lock()

    def check(self, connection: str, now: int, cost: int = 1) -> None:
        with self._lock:
            left, since = self._buckets.pop(connection, (limits.COMMAND_BURST, now))
            earned = max(0, now - since) * limits.COMMANDS_PER_SECOND / 1000
            left = min(limits.COMMAND_BURST, left + earned)
            self._buckets[connection] = (left - cost if left >= cost else left, now)
            if len(self._buckets) > _REMEMBERED_CONNECTIONS:
                self._buckets.popitem(last=False)
        if left < cost:
            raise Refusal("too_fast", "Too many messages at once. Slow down.")

    def forget(self, connection: str) -> None:
        with self._lock:
            self._buckets.pop(connection, None)


class Allowance:
    """What a source address has used in the current window. The address is stored hashed."""

    def __init__(self, store: Store, address: str, now: int) -> None:
        window = now // limits.ADDRESS_WINDOW_MS
        self._store = store
        self._key = hashlib.sha256(f"{window} {address}".encode()).hexdigest()[:24]
        self._ends = (window + 1) * limits.ADDRESS_WINDOW_MS
        self._minutes = -((now - self._ends) // 60_000)

    def spend_table(self) -> None:
        if self._store.add(f"tables#{self._key}", self._ends) > limits.TABLES_PER_ADDRESS:
            raise Refusal(
                "too_many_tables",
                "Too many new tables from here. Try again in {minutes} min.",
                minutes=self._minutes,
            )

    def check_guess(self) -> None:
        """Applies to right codes too, or a guesser would still learn which ones are."""
        if self._store.total(f"guesses#{self._key}") >= limits.WRONG_CODES_PER_ADDRESS:
            raise Refusal(
                "too_many_tries",
                "Too many wrong codes from here. Try again in {minutes} min.",
                minutes=self._minutes,
            )

    def spend_guess(self) -> None:
        self._store.add(f"guesses#{self._key}", self._ends)
