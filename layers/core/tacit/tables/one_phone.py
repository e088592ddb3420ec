"""One phone passed round. A hand stays on the server until its player has uncovered the phone."""

from collections.abc import Sequence

from tacit.games.abilities import PlaysOpen, ShowsRound
from tacit.games.moves import AnyEvent
from tacit.protocol.frames import Cover
from tacit.tables import log
from tacit.tables.member import Member
from tacit.tables.table import Table


def playing_seat(table: Table, member: Member) -> int | None:
    """The seat whose secrets this member may see now."""
    if not (table.match and table.passed_round):
        return table.seat_of(member)
    if isinstance(table.game, PlaysOpen) and table.game.is_played_open(table.match.live.state):
        return next_holder(table)
    return table.match.holder


def next_holder(table: Table) -> int | None:
    return next(iter(table.awaited_people), None)


def cover(table: Table) -> Cover | None:
    """What the phone shows while nobody holds it."""
    seat = next_holder(table) if table.passed_round else None
    if seat is None:
        return None
    # Their own move is no news, but the cover may have come too soon for what followed from it.
    own = table.seats[seat].moved
    told = (entry.events[entry.at == own :] for entry in log.moves(table) if entry.at >= own)
    return Cover(seat, tuple(event for events in told for event in events))


def pass_on(table: Table, events: Sequence[AnyEvent]) -> None:
    """Cover the phone if it changes hands."""
    game, match = table.game, table.the_match
    shown_round = isinstance(game, ShowsRound) and any(map(game.is_shown_round, events))
    if shown_round or match.holder != next_holder(table):
        match.holder = None
