"""What a runtime gives the service: store, sender, timer and notifier. Times are ms since 1970."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, Protocol

from tacit.push import Notice, Subscription


class Stored(NamedTuple):
    version: int
    text: str
    expires: int


class Conflict(Exception):
    """The table was not at the version expected. `current` is what is there."""

    def __init__(self, current: Stored | None) -> None:
        super().__init__("the table has changed")
        self.current = current


class Unavailable(Exception):
    """A store or timer could not be reached. A write may or may not have been applied."""


class CannotSave(Unavailable):
    """Nor will trying again help, until its operator has acted: as when a disk is full."""


class Store(Protocol):
    """Anything may be forgotten once it expires, and may just as well still be returned.

    A runtime has it keep a table `limits.CLOSED_KEPT_MS` longer, to say when the table closed.
    """

    def load(self, code: str) -> Stored | None:
        """The latest write, never an older one."""

    def save(self, code: str, stored: Stored) -> None:
        """Write if the version before is there (no table, for version 1), else raise Conflict."""

    def shelve(self, key: str, record: str, expires: int) -> None:
        """Keep some JSON apart from its table: a game's record, or a kept table's paper."""

    def shelved(self, key: str) -> str | None: ...

    def unshelve(self, key: str) -> None: ...

    def link(self, connection: str, code: str, expires: int) -> str | None:
        """Note which table a connection is at. Returns the one that it was at before."""

    def unlink(self, connection: str) -> str | None:
        """Forget a connection. Returns the table that it was at."""

    def beat(self, code: str, member: int, now: int, expires: int) -> Mapping[int, int]:
        """Note a heartbeat, apart from the table. Returns every member's latest."""

    def beats(self, code: str) -> Mapping[int, int]: ...

    def add(self, counter: str, expires: int, amount: int = 1) -> int:
        """Add to a counter. Returns its new total."""

    def total(self, counter: str) -> int: ...


class Delivery(NamedTuple):
    gone: frozenset[str] = frozenset()
    """The connections that turned out to be closed."""
    failed: int = 0
    """How many posts failed for any other reason."""


class Sender(Protocol):
    def send(self, posts: Sequence[tuple[str, str]]) -> Delivery:
        """Post each text to its connection, in order per connection. None waits for another."""


class Timer(Protocol):
    def set(self, code: str, due: int) -> None:
        """Have `Service.wake(code, due)` called at about that time."""


class Pushed(NamedTuple):
    gone: frozenset[Subscription] = frozenset()
    """The subscriptions that will never work again."""
    faults: tuple[str, ...] = ()
    """For each notice that failed in another way, its service and the cause. They are logged."""
    later: tuple[tuple[int, int], ...] = ()
    """Those of them that are worth another try: each one's receipt, and the wait asked for."""


class Notifier(Protocol):
    def push(self, notices: Sequence[tuple[Subscription, Notice]]) -> Pushed:
        """Hand each notice to its push service. Called only on a wake, and raises nothing."""
