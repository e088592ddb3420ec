"""A table's end: the warning before it, and what its members are told afterwards."""

from tacit.protocol.commands import AtTable, Command, Join
from tacit.refusal import Refusal
from tacit.service.exchange import Change, NoTable
from tacit.tables.member import key_of
from tacit.tables.storing import read_table


def warning(change: Change) -> int | None:
    """When the table closes, if that is soon."""
    return change.closes if change.step.table.closes_soon(change.step.now) else None


def tell_members(missing: NoTable, command: Command) -> None:
    """Refuse a member with the time. Anyone else must not learn that there was a table."""
    if not (missing.remains and isinstance(command, AtTable | Join)):
        return
    if read_table(missing.remains.text).member(key_of(command.token)) is None:
        return
    closed = missing.remains.expires
    if isinstance(command, Join):
        raise Refusal("no_table", "This table has closed.", "closed", at=closed)
    raise Refusal("not_at_table", "This table has closed.", "closed", at=closed)
