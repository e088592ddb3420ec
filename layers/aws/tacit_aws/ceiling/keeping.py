"""Keeping tables through a rest, which would otherwise use up their lives and their waits.

If either function is cut short, running it again goes on with the tables that are left.
"""

from collections.abc import Callable
from random import SystemRandom

from tacit import limits
from tacit.ports import Conflict, Stored
from tacit.service.saving import save
from tacit.tables import clock
from tacit.tables.step import Step
from tacit.tables.storing import read_table, write_table
from tacit.tables.table import Table
from tacit_aws.store import DynamoStore

_LONGEST_MS = 2 * limits.KEPT_TABLE_MS
"""Longer than a rest and a table's life together."""


def keep_tables(store: DynamoStore, closed: int, reopens: int) -> None:
    """Each table that was open at `closed` lasts as if its life began again at `reopens`."""
    _change_all(store, closed, lambda table: clock.rest(table, closed, reopens))


def resume_tables(store: DynamoStore, now: int) -> None:
    _change_all(store, now, lambda table: clock.resume(table, now))


def _change_all(store: DynamoStore, open_at: int, change: Callable[[Table], None]) -> None:
    for _, found in store.expiring(open_at, open_at + _LONGEST_MS):
        stored: Stored | None = found
        while stored:
            table = read_table(stored.text)
            change(table)
            try:
                if write_table(table) != stored.text:
                    step = Step(table, open_at, SystemRandom(), store.shelved)
                    save(store, step, stored.version, at_least_until=stored.expires)
                break
            except Conflict as conflict:
                stored = conflict.current
