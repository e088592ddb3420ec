"""What a table stores for a member who wants notices. `notices` has the rules."""

from dataclasses import dataclass

from tacit import limits
from tacit.push import NoticeKind, Subscription


@dataclass(frozen=True)
class Situation:
    """What the table wants of them, as the last step left it. The log has all other news."""

    awaited: bool = False
    nudged: int | None = None

    def bears_out(self, kind: NoticeKind) -> bool:
        return {"turn": self.awaited, "nudge": self.nudged is not None}.get(kind, True)


@dataclass(frozen=True)
class Owed:
    kind: NoticeKind
    since: int
    seemed_there: bool = False
    entry: int | None = None
    """The time of the entry in the log that it tells of."""
    failures: int = 0
    wait: int = 0
    """How often its service has turned it away, and how long it waits for that reason."""

    @property
    def due(self) -> int:
        return self.since + self.wait + (limits.SILENCE_MS + 1 if self.seemed_there else 0)


@dataclass(frozen=True)
class Sent:
    """The last notice, for as long as it would be owed again if its service turned it away."""

    owed: Owed
    at: int
    receipt: int


@dataclass
class Subscriber:
    subscription: Subscription
    situation: Situation
    owed: Owed | None = None
    sent: Sent | None = None
