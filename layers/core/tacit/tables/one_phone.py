"""One phone passed round. A hand stays on the server until its player has uncovered the phone."""

from collections.abc import Sequence

from tacit.codec import adapter, to_data
from tacit.games.abilities import PlaysOpen, ShowsRound
from tacit.games.moves import AnyEvent
from tacit.protocol.frames import Cover
from tacit.refusal import stale
from tacit.tables.match import Match
from tacit.tables.table import Member, Table
from tacit.text import fenced

_MOST_MISSED = 40


def playing_seat(table: Table, member: Member) -> int | None:
    """The seat whose secrets this member may see now."""
    if table.match and table.passed_round:
        played_open = isinstance(table.game, PlaysOpen) and table.game.is_played_open(
            table.match.live.state
        )
        return _next_holder(table) if played_open else table.match.holder
    return table.seat_of(member)


def cover(table: Table, match: Match) -> Cover | None:
    """What the phone shows while nobody holds it."""
    seat = _next_holder(table) if table.passed_round else None
    if seat is None:
        return None
    game, missed = table.game, match.missed.get(seat, [])
    names = [fenced(each.name) for each in table.seats]
    read = adapter(game.event_type).validate_python
    since = (item if isinstance(item, str) else game.tell(read(item), names) for item in missed)
    return Cover(seat, tuple(since), tuple(item for item in missed if not isinstance(item, str)))


def uncover(table: Table, seat: int) -> None:
    if not table.match or not table.passed_round or seat != _next_holder(table):
        raise stale("The phone is not waiting for that player.", "wrong_holder")
    table.match.holder = seat


def pass_on(table: Table, match: Match, events: Sequence[AnyEvent], mover: int | None) -> None:
    """Keep the events for each person's next cover, and cover the phone if it changes hands."""
    game = table.game
    told = [to_data(game.event_type, event) for event in events]
    for number, seat in enumerate(table.seats):
        if number == mover:
            # The first is their own move. The cover may come too soon for them to see the rest.
            match.missed[number] = told[1:]
        elif told and not seat.bot:
            match.missed[number] = [*match.missed.get(number, ()), *told][-_MOST_MISSED:]
    if match.holder != _next_holder(table) or (
        isinstance(game, ShowsRound) and any(map(game.is_shown_round, events))
    ):
        match.holder = None


def _next_holder(table: Table) -> int | None:
    return next((seat for seat in table.awaited if not table.seats[seat].bot), None)
