"""One change to one table. It has the table to itself, so dropping a Step undoes it."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from random import Random
from typing import Any

from tacit.games.referee import Thought
from tacit.protocol import VERSION
from tacit.protocol.frames import Departure, Dismissed
from tacit.push import Notice, Subscription
from tacit.refusal import Refusal
from tacit.tables.member import Member
from tacit.tables.papers import Papers
from tacit.tables.table import Entry, Table


def sent_away(why: Departure) -> Refusal:
    if why == "replaced":
        return Refusal("replaced", "This table is now open in another tab or window.")
    if why == "removed":
        return Refusal("not_at_table", "The host removed you from the table.", "removed")
    if why == "deleted":
        return Refusal("not_at_table", "The host has deleted this table.", "deleted")
    return Refusal("not_at_table", "Your seat has moved to another device.", "seat_moved")


@dataclass
class Step:
    table: Table
    now: int
    rng: Random
    fetch: Callable[[str], str | None] = lambda key: None
    """Reads what is shelved."""
    woken_for: int | None = None
    """The time of the wake that this step runs, if it is not a command."""
    thought: Thought | None = None
    thinks_from: int = 0
    """When the table's bots may think again, if they have had their share."""
    events: list[dict[str, Any]] = field(default_factory=list)
    dismissals: list[tuple[str, Dismissed]] = field(default_factory=list)
    notices: list[tuple[Subscription, Notice]] = field(default_factory=list)
    logged: list[Entry] = field(default_factory=list)
    shelved: list[tuple[str, str]] = field(default_factory=list)
    """Records to store, each under its key, before the table that no longer has them."""
    unshelved: list[str] = field(default_factory=list)
    """Records to delete, once the table is saved."""
    counts: Counter[str] = field(default_factory=Counter)
    """For the metrics."""
    refusal: Refusal | None = None
    """The answer to a command that was refused though the moves that it carried were taken."""

    @cached_property
    def papers(self) -> Papers:
        return Papers(self.table, self.fetch)

    def dismiss(self, member: Member, why: Departure) -> None:
        if connection := member.device.connection:
            frame = Dismissed("dismissed", VERSION, self.table.code, why, sent_away(why).reason)
            self.dismissals.append((connection, frame))
