"""A table's end: the warning before it, and what its members are told afterwards."""

from tacit.protocol.commands import AtTable, Command, Join
from tacit.refusal import Refusal
from tacit.service.exchange import Change, Exchange, NoTable
from tacit.tables.member import key_of
from tacit.tables.step import sent_away
from tacit.tables.storing import read_table


def warning(change: Change) -> int | None:
    """When the table closes, if that is soon."""
    return change.closes if change.step.table.closes_soon(change.step.now) else None


def tell_members(exchange: Exchange, missing: NoTable, command: Command) -> None:
    """Refuse a member with the time. Anyone else must not learn that there was a table."""
    if not (missing.remains and isinstance(command, AtTable | Join)):
        return
    table, key = read_table(missing.remains.text), key_of(command.token)
    if not (table.member(key) or exchange.step_at(table).papers.roll.member(key)):
        return
    if any(entry.what == "deleted" for entry in table.log):
        raise sent_away("deleted")
    closed = missing.remains.expires
    if isinstance(command, Join):
        raise Refusal("no_table", "This table has closed.", "closed", at=closed)
    raise Refusal("not_at_table", "This table has closed.", "closed", at=closed)
