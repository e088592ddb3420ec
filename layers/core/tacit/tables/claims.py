"""Taking a seat, and moving one to another device. A claim that fails leaves the reason."""

from dataclasses import replace
from typing import Literal

from tacit import limits
from tacit.names import is_numbered
from tacit.protocol.frames import Declined
from tacit.tables import authority, line_up, log, night, seating
from tacit.tables.authority import seats
from tacit.tables.authority.wish import Asker, Wish
from tacit.tables.kept import book, roll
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


def reclaim(step: Step, member: Member, name: str) -> None:
    """At a kept table. A name that has a seat is claimed with it."""
    if step.table.seat_named(name):
        claim(step, member, name)
    else:
        member.claims, member.declined = name, None


def answer(step: Step, member: Member, asker: Member, allow: bool) -> None:
    if allow and not step.table.seat_named(asker.claims):
        _restore(step, member, asker)
    elif allow:
        seat = step.table.the_seat(asker.claims)
        if holder := step.table.person(seat.owner):
            _note_move(step, member, holder)
        _grant(step, asker, seat)
    else:
        _decline(asker, "refused", step.now)


def review(step: Step) -> None:
    """End the claims that could no longer be made, and grant those that need nobody's consent."""
    table = step.table
    for asker in [member for member in table.members if member.claims is not None]:
        if asker.claims is None:
            continue
        if table.kept and not table.seat_named(asker.claims):
            if not (table.playing or _unseated(step, asker)):
                _decline(asker, "gone", step.now)
        elif authority.bar(Asker(table, asker), Wish("claim", name=asker.claims)):
            started = table.playing and table.seat_named(asker.claims)
            _decline(asker, "started" if started else "gone", step.now)
        elif table.playing and not table.players:
            _grant(step, asker, table.the_seat(asker.claims))


def _unseated(step: Step, asker: Member) -> Member | None:
    """The member of a kept table whom the asker claims to be."""
    named = step.table.person_named(asker.claims) or roll.named(step, asker.claims)
    return None if named is asker else named


def _restore(step: Step, voucher: Member, asker: Member) -> None:
    """Whatever the asker has at the table, a seat in a running game too, is now the holder's."""
    table, holder = step.table, _unseated(step, asker)
    if holder is None:
        _decline(asker, "gone", step.now)
        return
    if holder not in table.members:
        roll.fetch(step, holder)
    _note_move(step, voucher, holder)
    _decline_rivals(step, asker)
    for seat in table.seats:
        if seat.owner == asker.id:
            seat.id, seat.owner, seat.name = holder.id, holder.id, holder.name
    holder.queued = asker.queued
    _move_person(step, holder, asker)


def _note_move(step: Step, voucher: Member, holder: Member) -> None:
    table = step.table
    log.note(step, "seat_moved", voucher, holder)
    if table.kept and voucher is not holder and voucher.tie != "regular":
        table.kept.probation = step.now + limits.PROBATION_MS


def _decline_rivals(step: Step, asker: Member) -> None:
    for rival in step.table.members:
        if rival is not asker and rival.claims == asker.claims:
            _decline(rival, "taken", step.now)


def _grant(step: Step, asker: Member, seat: Seat) -> None:
    table, holder = step.table, step.table.person(seat.owner)
    _decline_rivals(step, asker)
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
    holder.habit = asker.habit or holder.habit  # A borrowed phone stores the one that it is sent.
    for entry in table.log:
        if holder.id not in entry.players:
            entry.players = [holder.id if each == asker.id else each for each in entry.players]
    night.merge(table, asker, holder)
    if table.kept:
        book.merge(step, asker.id, holder.id)
    if table.host_id == asker.id:
        table.host_id = holder.id


def _give(seat: Seat, member: Member) -> None:
    seat.id = seat.owner = member.id
    seat.name, seat.bot, seat.vacated, seat.strength = member.name, False, None, "medium"
    member.awaited_since = member.nudged = member.claims = None
    member.queued = False


def _decline(asker: Member, why: Literal["refused", "gone", "taken", "started"], now: int) -> None:
    asker.claims, asker.declined = None, Declined(asker.claims or "", why, now)
