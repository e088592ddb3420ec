"""Whom a table is waiting for, and since when. The authority says what that allows.

In a game it waits for the seats that the referee awaits, and between games for the host.
A referee that awaits nobody, as while silence is the game itself, makes nobody idle.
"""

from tacit.tables import log
from tacit.tables.member import Member
from tacit.tables.step import Step
from tacit.tables.table import Table


def keep_time(table: Table, now: int) -> None:
    awaited = _awaited(table)
    for member in table.members:
        if member.id not in awaited:
            member.awaited_since = member.nudged = None
        elif member.awaited_since is None:
            member.awaited_since = now
        member.device.away_since = (member.device.away_since or now) if member.away else None


def hear_from(step: Step, member: Member, moving: bool = False) -> None:
    """A person who does anything at all has not wandered off. A game over days wants their move."""
    member.idle, member.device.heard = False, step.now
    step.table.note_visit(member, step.now)
    if member.device.presence == "silent":
        member.device.presence = "here"
    if moving or not (step.table.kind.is_played_apart and step.table.playing):
        member.awaited_since = member.nudged = None


def stand_in(step: Step, member: Member, person: Member) -> None:
    """Whoever passes over a host has shown that they are there, so the table waits only once."""
    table = step.table
    seat = table.seat_of(person)
    if table.goes_on_without(person):
        return
    if person is table.host and not table.playing:
        table.deputy_id = member.id
    person.idle = person.idle or table.kind.counts_on(person)
    if seat is not None:
        table.seats[seat].bot = True
    log.note(step, "passed_over" if seat is None else "stand_in", member, person)


def invite_back(table: Table) -> None:
    """As a game ends. Whoever plays in their own time gets the next one's whole wait."""
    for number, seat in enumerate(table.seats):
        if table.kind.is_played_apart or table.has_resigned(number):
            seat.bot = seat.owner is None


def _awaited(table: Table) -> list[int | None]:
    if not table.kind.several_phones:
        return []
    if table.playing:
        return [table.seats[seat].owner for seat in table.awaited_people]
    host = table.host
    return [host.id] if host and table.kind.counts_on(host) and len(table.people) > 1 else []
