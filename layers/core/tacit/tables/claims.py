"""Taking a seat, and moving one to another device. A claim that fails leaves the reason."""

from dataclasses import replace
from typing import Literal

from tacit.names import is_numbered
from tacit.protocol.frames import Declined
from tacit.tables import authority, line_up, log, night, seating
from tacit.tables.authority import seats
from tacit.tables.authority.wish import Asker, Wish
from tacit.tables.member import Member
from tacit.tables.step import Step
from tacit.tables.table import Seat


def sit(step: Step, member: Member) -> None:
    table, own = step.table, step.table.seat_of(member)
    member.declined, member.resting = None, False
    if own is not None:
        table.seats[own].bot = table.playing and table.has_resigned(own)
        return
    left_to_bots = table.seats if table.playing and not table.players else []
    if free := [seat for seat in left_to_bots if not seats.bar_to_taking_over(table, seat)]:
        _give(max(free, key=lambda seat: bool(seat.vacated)), member)
    else:
        line_up.enqueue(table, member)
        line_up.fill(table)


def claim(step: Step, member: Member, name: str | None) -> None:
    table = step.table
    holder = table.person(table.the_seat(name).owner) if name else None
    if holder and name != member.claims:
        log.note(step, "claimed", member, holder)
    member.claims, member.declined = name, None


def answer(step: Step, member: Member, asker: Member, allow: bool) -> None:
    if allow:
        seat = step.table.the_seat(asker.claims)
        if holder := step.table.person(seat.owner):
            log.note(step, "seat_moved", member, holder)
        _grant(step, asker, seat)
    else:
        _decline(asker, "refused", step.now)


def review(step: Step) -> None:
    """End the claims that could no longer be made, and grant those that need nobody's consent."""
    table = step.table
    for asker in [member for member in table.members if member.claims is not None]:
        if asker.claims is None:
            continue
        if authority.bar(Asker(table, asker), Wish("claim", name=asker.claims)):
            started = table.playing and table.seat_named(asker.claims)
            _decline(asker, "started" if started else "gone", step.now)
        elif table.playing and not table.players:
            _grant(step, asker, table.the_seat(asker.claims))


def _grant(step: Step, asker: Member, seat: Seat) -> None:
    table, holder = step.table, step.table.person(seat.owner)
    for rival in table.members:
        if rival is not asker and rival.claims == seat.name:
            _decline(rival, "taken", step.now)
    if holder:
        _move_person(step, holder, asker)
    else:
        asker.name = seat.name if is_numbered(asker.name, seat.name) else asker.name
    _give(seat, holder or asker)
    seat.bot = table.playing and table.has_resigned(table.seats.index(seat))
    if table.match is None:
        seating.reseat(step)


def _move_person(step: Step, holder: Member, asker: Member) -> None:
    """The asker was the holder all along, on a new device."""
    table = step.table
    step.dismiss(holder, "seat_moved")
    seating.part(table, replace(holder), "seat_moved")
    table.members.remove(asker)
    seating.vacate(table, asker, "left")
    holder.device, holder.idle = asker.device, False
    for entry in table.log:
        if holder.id not in entry.players:
            entry.players = [holder.id if each == asker.id else each for each in entry.players]
    night.merge(table, asker, holder)
    if table.host_id == asker.id:
        table.host_id = holder.id


def _give(seat: Seat, member: Member) -> None:
    seat.id = seat.owner = member.id
    seat.name, seat.bot, seat.vacated, seat.strength = member.name, False, None, "medium"
    member.awaited_since = member.nudged = member.claims = None
    member.queued = False


def _decline(asker: Member, why: Literal["refused", "gone", "taken", "started"], now: int) -> None:
    asker.claims, asker.declined = None, Declined(asker.claims or "", why, now)
