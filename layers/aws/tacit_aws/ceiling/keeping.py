"""Keeping tables through a rest, which would otherwise outlast their day of idleness."""

from dataclasses import replace

from tacit import limits
from tacit.ports import Conflict, Stored
from tacit.tables.table import read_table, write_table
from tacit_aws.store import DynamoStore


def keep_tables(store: DynamoStore, closed: int, reopens: int) -> None:
    """Each table that was open at `closed` begins its life again at `reopens`.

    If this is cut short, running it again goes on with the tables that are left.
    """
    expires = reopens + limits.TABLE_IDLE_MS
    for code, found in store.expiring(closed, expires):
        stored: Stored | None = found
        while stored:
            text = write_table(replace(read_table(stored.text), created=reopens))
            try:
                store.save(code, Stored(stored.version + 1, text, expires))
                break
            except Conflict as conflict:
                stored = conflict.current
