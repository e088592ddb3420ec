"""The writes that end a step. What the table points to is stored first, and let go of last."""

from collections.abc import Iterable
from contextlib import suppress

from tacit import limits
from tacit.ports import Conflict, Store, Stored, Unavailable
from tacit.tables.step import Step
from tacit.tables.storing import write_table


def save(store: Store, step: Step, version: int, at_least_until: int = 0) -> Stored:
    """Write the table over that version of it, or raise Conflict."""
    table, copies = step.table, step.papers.file(step.rng)
    written = Stored(version + 1, write_table(table), max(table.closes, at_least_until))
    for key, record in step.shelved:
        store.shelve(key, record, step.now + limits.RECORD_KEPT_MS)
    for copy in copies:
        store.shelve(*copy)
    try:
        store.save(table.code, written)
    except Conflict as conflict:
        # A write that is retried after its reply was lost collides with itself, or with its heir.
        if (current := conflict.current) is None or current[:2] != written[:2]:
            _discard(store, (c.key for c in copies if not (current and c.key in current.text)))
            raise
    _discard(store, [*step.papers.replaced(), *step.unshelved])
    return written


def _discard(store: Store, keys: Iterable[str]) -> None:
    with suppress(Unavailable):  # They expire in the end.
        for key in keys:
            store.unshelve(key)
