"""Keeping tables through a rest, which would otherwise use up the time that they may lie idle."""

from tacit import limits
from tacit.ports import Conflict, Stored
from tacit.tables.storing import read_table, write_table
from tacit_aws.store import DynamoStore


def keep_tables(store: DynamoStore, closed: int, reopens: int) -> None:
    """Each table that was open at `closed` begins its life again at `reopens`.

    If this is cut short, running it again goes on with the tables that are left.
    """
    for code, found in store.expiring(closed, reopens + limits.SLOW_TABLE_IDLE_MS):
        stored: Stored | None = found
        while stored:
            table = read_table(stored.text)
            table.kept_until = table.kind.closes(reopens, reopens)
            kept = Stored(stored.version + 1, write_table(table), table.closes)
            try:
                if kept.expires > stored.expires:
                    store.save(code, kept)
                break
            except Conflict as conflict:
                stored = conflict.current
