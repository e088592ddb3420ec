"""Limits on how fast one connection may talk, and on what one address may try."""

from collections import OrderedDict
from functools import partial
from threading import Lock

from tacit import limits
from tacit.ports import Store
from tacit.refusal import Refusal
from tacit.tables.member import key_of
from tacit.text import spoken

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


class Tally:
    """How much of one thing somebody has used in the current window. Who is stored hashed."""

    def __init__(
        self, store: Store, of: str, who: object, now: int, ms: int = limits.ADDRESS_WINDOW_MS
    ) -> None:
        window = now // ms
        self._store, self._now = store, now
        self._counter = f"{of}#{key_of(f'{window} {who}')[:24]}"
        self.ends = (window + 1) * ms

    def total(self) -> int:
        return self._store.total(self._counter)

    def add(self, amount: int = 1) -> int:
        return self._store.add(self._counter, self.ends, amount)

    def left(self, unit_ms: int = 60_000) -> int:
        """Of the window, rounded up."""
        return -((self._now - self.ends) // unit_ms)


class Allowance:
    """What a source address may still try."""

    def __init__(self, store: Store, address: str, now: int) -> None:
        self._tally = partial(Tally, store, who=address, now=now)
        self.mark = int(key_of(address)[:5], 16)
        """Thousands of addresses have the same one, so a table can keep it and name nobody."""

    def spend_table(self) -> None:
        tables = self._tally("tables")
        if tables.add() > limits.TABLES_PER_ADDRESS:
            raise Refusal(
                "too_many_tables",
                "Too many new tables from here. Try again in {minutes} min.",
                minutes=tables.left(),
            )

    def spend_slow_table(self) -> None:
        tables = self._tally("slow", ms=limits.SLOW_TABLES_WINDOW_MS)
        if tables.add() > limits.SLOW_TABLES_PER_ADDRESS:
            raise Refusal(
                "too_many_tables",
                "Too many games over days from here. Play live, or try again in {hours} h.",
                "too_many_slow_tables",
                hours=tables.left(3_600_000),
            )

    def spend_kept_table(self) -> None:
        tables = self._tally("kept", ms=limits.KEPT_TABLES_WINDOW_MS)
        if tables.add() > limits.KEPT_TABLES_PER_ADDRESS:
            raise Refusal(
                "too_many_tables",
                "Too many tables have been kept from here. Try again in {days} d.",
                "too_many_kept_tables",
                days=tables.left(limits.TABLE_IDLE_MS),
            )

    def spend_par(self) -> None:
        pars = self._tally("pars")
        if pars.add() > limits.NEW_PARS_PER_ADDRESS:
            raise Refusal(
                "too_many_tries",
                "Too many new pars from here. Try again in {minutes} min.",
                "too_many_pars",
                minutes=pars.left(),
            )

    def check_passphrase(self, right: str, given: str | None) -> None:
        if not right:
            return
        if not given:
            raise Refusal("passphrase_needed", "Opening a table here needs the passphrase.")
        wrong = self._tally("passphrases")
        # The right one is refused too, or a guesser could go on.
        if wrong.total() >= limits.WRONG_PASSPHRASES_PER_ADDRESS:
            raise Refusal(
                "too_many_tries",
                "Too many wrong passphrases from here. Try again in {minutes} min.",
                "too_many_passphrases",
                minutes=wrong.left(),
            )
        if key_of(spoken(given) or given) != key_of(spoken(right) or right):
            wrong.add()
            raise Refusal("wrong_passphrase", "That is not the passphrase.")

    def check_guess(self) -> None:
        """Applies to right codes too, or a guesser would still learn which ones are."""
        wrong = self._tally("guesses")
        if wrong.total() >= limits.WRONG_CODES_PER_ADDRESS:
            raise Refusal(
                "too_many_tries",
                "Too many wrong codes from here. Try again in {minutes} min.",
                minutes=wrong.left(),
            )

    def spend_guess(self) -> None:
        self._tally("guesses").add()
