"""One phone passed round. A hand stays on the server until its player has uncovered the phone."""

from collections.abc import Sequence

from tacit.games.game import AnyEvent
from tacit.names import fenced
from tacit.protocol.frames import Cover
from tacit.refusal import stale
from tacit.tables.match import Match
from tacit.tables.table import Member, Table

_MOST_MISSED = 40


def playing_seat(table: Table, member: Member) -> int | None:
    """The seat whose secrets this member may see now."""
    if table.match and table.passed_round:
        return table.match.holder
    return table.seat_of(member)


def cover(table: Table, match: Match) -> Cover | None:
    """What the phone shows while nobody holds it."""
    seat = _next_holder(table) if table.passed_round else None
    return None if seat is None else Cover(seat, tuple(match.missed.get(seat, ())))


def uncover(table: Table, seat: int) -> None:
    if not table.match or not table.passed_round or seat != _next_holder(table):
        raise stale("The phone is not waiting for that player.")
    table.match.holder = seat


def pass_on(table: Table, match: Match, events: Sequence[AnyEvent], mover: int | None) -> None:
    """Keep the events for those who did not see them, and cover the phone if its turn is over."""
    names = [fenced(seat.name) for seat in table.seats]
    told = [table.game.tell(event, names) for event in events]
    for number, seat in enumerate(table.seats):
        if number == mover:
            match.missed.pop(number, None)
        elif told and not seat.bot:
            match.missed[number] = [*match.missed.get(number, ()), *told][-_MOST_MISSED:]
    if match.holder != _next_holder(table):
        match.holder = None


def _next_holder(table: Table) -> int | None:
    return next((seat for seat in table.awaited if not table.seats[seat].bot), None)
