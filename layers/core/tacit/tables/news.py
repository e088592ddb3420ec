"""What of the log is news to one member. The table, the home screen and notices all tell this.

Each member has a cursor, `read`, which only their phone's word moves on. One who has gone can
still read what had happened by then.
"""

from collections.abc import Iterable

from tacit.protocol.frames import News
from tacit.tables import log
from tacit.tables.member import Member
from tacit.tables.step import Step
from tacit.tables.table import Entry, Table

_ONLY_FOR_WHOM = ("benched", "invited")


def mark_read(table: Table, member: Member, read: int | None) -> bool:
    """Whether that moves their cursor."""
    before, member.read = member.read, max(member.read, min(read or 0, table.logged))
    return member.read > before


def unread(table: Table, member: Member) -> list[Entry]:
    """Without the moves."""
    return [
        e for e in table.log if e.at > member.read and not e.events and concerns(table, member, e)
    ]


def concerns(table: Table, member: Member, entry: Entry) -> bool:
    if (entry.by and entry.by.id == member.id) or entry.at > (member.until or entry.at):
        return False
    if entry.what == "joined":
        return member.id == table.host_id
    if entry.what == "finished" and table.kept:
        return member.id in entry.players
    if entry.what == "closing":
        return table.warned_of == table.closes
    if entry.what == "seat_moved" and is_about(member, entry):
        return member.gone is not None
    return entry.what not in _ONLY_FOR_WHOM or is_about(member, entry)


def is_about(member: Member, entry: Entry) -> bool:
    return entry.whom is not None and entry.whom.id == member.id


def is_theirs(member: Member, entry: Entry) -> bool:
    return is_about(member, entry) or member.id in entry.players


def headline(member: Member, entries: Iterable[Entry]) -> Entry | None:
    """What was done to them comes first, then how a game ended, then whatever is latest."""

    def weight(entry: Entry) -> tuple[bool, bool, int]:
        return is_about(member, entry), entry.what in ("finished", "ended"), entry.at

    return max(entries, key=weight, default=None)


def waits_for(table: Table, member: Member) -> bool:
    seat, kinds = table.seat_of(member), {entry.what for entry in unread(table, member)}
    if member.gone or not table.kind.several_phones:
        return False
    closing = "closing" in kinds and seat is not None
    return seat in table.awaited_people or closing or ("joined" in kinds and table.match is None)


def all_told(table: Table, member: Member) -> list[News]:
    """With the moves that their seat has missed."""
    told = [tell(member, entry) for entry in unread(table, member)]
    if not member.gone and (seat := table.seat_of(member)) is not None and not table.passed_round:
        after = max(member.read, table.seats[seat].moved)
        for entry in log.moves(table):
            if entry.at > after and (events := log.shown(table, seat, entry.events)):
                told.append(News(entry.at, "move", table.game_id, events=events))
    return sorted(told, key=lambda news: news.at)


def tell(member: Member, entry: Entry) -> News:
    by, whom = (who.name if who else None for who in (entry.by, entry.whom))
    seats = tuple(seat for seat, player in enumerate(entry.players) if player == member.id)
    yours = is_about(member, entry)
    return News(entry.at, entry.what, entry.game or "", by, whom, yours, (), entry.result, seats)


def closing_is_news(table: Table, now: int) -> bool:
    return table.kind.is_played_apart and table.closes_soon(now) and table.warned_of != table.closes


def warn_of_closing(step: Step) -> None:
    if closing_is_news(step.table, step.now):
        step.table.warned_of = step.table.closes
        log.note(step, "closing")
