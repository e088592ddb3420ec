"""When a table is to be woken.

- A table stores the times that wakes have been set for, so no time gets a second one.
- A wake that is overdue counts as lost. Any step then replaces it with one for the present.
"""

from tacit.tables.table import Table

_LOST_AFTER_MS = 2000
"""A timer that counts in whole seconds is up to one late by design."""


def pending(table: Table) -> frozenset[int]:
    """The times for which a wake has been set. Any that `plan` adds is set after the save."""
    return frozenset(time for time in (table.due, *table.superseded) if time is not None)


def lost(table: Table, now: int) -> bool:
    return table.due is not None and table.due < now - _LOST_AFTER_MS


def plan(table: Table, wanted: int | None, now: int, woken_for: int | None) -> None:
    """Count on a wake at `wanted`, or as soon as can be if that has passed."""
    coming = pending(table) - {woken_for}
    if wanted is not None and wanted <= now:
        imminent = table.due in coming and not lost(table, now) and (table.due or 0) <= now
        # Later than the wake that is running, whose own time cannot be told from a new one.
        wanted = table.due if imminent else now + (now == woken_for)
    table.due = wanted
    table.superseded = sorted(time for time in coming if now < time != wanted)
