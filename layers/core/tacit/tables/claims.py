"""Moving a seat to another device: one person claims it, and another grants it.

- While a seat's holder is there, only they can give it away.
- During a game nobody grants their own claim to a person's seat, and no player sees a second hand.
- A claim that comes to nothing leaves its asker the reason.
"""

from typing import Literal

from tacit.names import is_numbered
from tacit.protocol.frames import Declined
from tacit.refusal import Refusal, stale
from tacit.tables import seating
from tacit.tables.step import Step
from tacit.tables.table import Member, Seat, Table


def claim(table: Table, member: Member, name: str | None) -> None:
    seat = None if name is None else table.seat_named(name)
    if seat and member in table.players and (table.playing or seat.owner in (None, member.number)):
        raise Refusal("not_allowed", "You already have a seat.", "already_seated")
    member.claims, member.declined = name, None


def approve(step: Step, member: Member, name: str, seat_name: str, allow: bool) -> None:
    table = step.table
    asker = next((m for m in table.members if (m.name, m.claims) == (name, seat_name)), None)
    if member in table.watchers and not (asker and may_grant(table, member, asker)):
        raise Refusal("not_seated", "Only a player with a seat can do that.", "needs_seat")
    if asker is None:
        raise stale("That request has been answered or withdrawn.", "claim_closed")
    seat = table.seat_named(seat_name)
    if not allow:
        _decline(asker, "refused", step.now)
    elif may_grant(table, member, asker):
        _grant(step, asker, seat)
    elif _holder_present(table, seat):
        raise Refusal(
            "not_allowed",
            "{name} is here, and nobody else can give that seat away.",
            "holder_present",
            name=seat.name,
        )
    else:
        raise Refusal("not_allowed", "Another player must agree to that.", "own_claim")


def may_grant(table: Table, member: Member, asker: Member) -> bool:
    seat = next((seat for seat in table.seats if seat.name == asker.claims), None)
    if seat is None:
        return False
    if _holder_present(table, seat):
        return seat.owner == member.number
    others = [player for player in table.players if player is not asker]
    # Between games there is no hand to see, so with nobody to ask there is no need to.
    return member in others or not (table.playing or any(map(table.counts_on, others)))


def review(step: Step) -> None:
    """End the claims that can no longer be granted, and grant those that need nobody's consent."""
    table, now = step.table, step.now
    for asker in table.members:
        if asker.claims is None:
            continue
        seat = next((seat for seat in table.seats if seat.name == asker.claims), None)
        seated = asker in table.players
        if seat is None or (seated and seat.owner is None):
            _decline(asker, "gone", now)
        elif seated and table.playing:
            _decline(asker, "started", now)
        elif seat.owner is None and table.left_to_bots:
            _grant(step, asker, seat)


def _holder_present(table: Table, seat: Seat) -> bool:
    return seat.owner is not None and not table.is_away(seat)


def _grant(step: Step, asker: Member, seat: Seat) -> None:
    table, holder = step.table, step.table.owner(seat)
    for rival in table.members:
        if rival is not asker and rival.claims == seat.name:
            _decline(rival, "taken", step.now)
    if holder:
        step.dismiss(holder, "seat_moved")
        table.members.remove(holder)
        asker.leads, asker.last_game, asker.streak = holder.leads, holder.last_game, holder.streak
    seating.vacate(table, asker)
    same_person = holder is not None or is_numbered(asker.name, seat.name)
    seating.give(seat, asker, seat.name if same_person else asker.name)
    if table.match is None:
        seating.reseat(table)


def _decline(asker: Member, why: Literal["refused", "gone", "taken", "started"], now: int) -> None:
    asker.claims, asker.declined = None, Declined(asker.claims or "", why, now)
