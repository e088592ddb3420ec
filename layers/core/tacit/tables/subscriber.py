"""What a table stores for a member who wants notices. `notices` has the rules."""

from dataclasses import dataclass

from tacit import limits
from tacit.push import NoticeKind, Subscription


@dataclass(frozen=True)
class Situation:
    """All that a notice could tell of, as the last step left it."""

    awaited: bool = False
    nudged: int | None = None
    over: bool = False

    def bears_out(self, kind: NoticeKind) -> bool:
        return {"turn": self.awaited, "nudge": self.nudged is not None, "result": True}[kind]


@dataclass(frozen=True)
class Owed:
    kind: NoticeKind
    since: int
    seemed_there: bool = False

    @property
    def due(self) -> int:
        return self.since + (limits.SILENCE_MS + 1 if self.seemed_there else 0)


@dataclass
class Subscriber:
    subscription: Subscription
    situation: Situation
    owed: Owed | None = None
    receipt: int = 0
    """Drawn for each notice sent. Without it, two copies of a wake would write the same table, and
    each would take the other's write for its own."""
