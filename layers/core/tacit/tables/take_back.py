"""Taking back one's last move.

- Only a move that revealed nothing can go, and only while nothing has been revealed since.
- Every other person who is playing must agree. Bots need not, and their replies go with it.
- The record is left as if the move had never been made, and the position is replayed from it.
"""

from collections.abc import Sequence

from tacit.games.abilities import PlayedApart, TakesBack
from tacit.games.moves import AnyEvent
from tacit.protocol.frames import Undoing
from tacit.records import Record, replay
from tacit.refusal import Refusal, stale
from tacit.tables import news
from tacit.tables.match import Match
from tacit.tables.table import Table

_REMEMBERED_MOVES = 16


def note_moves(table: Table, match: Match, seats: list[int], events: Sequence[AnyEvent]) -> None:
    revealing = (
        not events or not isinstance(table.game, TakesBack) or any(map(table.game.reveals, events))
    )
    match.unrevealing = [] if revealing else [*match.unrevealing, *seats][-_REMEMBERED_MOVES:]
    match.take_back = None


def places(table: Table, match: Match, seat: int) -> range:
    """The moves that would go if this seat took its last back, counted from the record's end."""
    if table.passed_round or match.take_back or seat not in match.unrevealing:
        return range(0)
    later = match.unrevealing[::-1].index(seat)
    if isinstance(table.game, PlayedApart):
        return range(-later - 1, -later)
    replies = match.unrevealing[len(match.unrevealing) - later :]
    return range(-later - 1, 0) if all(table.seats[other].bot for other in replies) else range(0)


def ask(table: Table, match: Match, seat: int) -> None:
    if not places(table, match, seat):
        raise Refusal(
            "not_allowed",
            "That move cannot be taken back: it has shown something, or the game has gone on.",
            "no_take_back",
        )
    others = [
        number for number, other in enumerate(table.seats) if number != seat and not other.bot
    ]
    match.take_back = Undoing(seat, "asked", others)


def answer(match: Match, seat: int, allow: bool) -> None:
    asked = match.take_back
    if asked is None or seat not in asked.awaited:
        raise stale("That request has been answered or withdrawn.", "claim_closed")
    asked.awaited.remove(seat)
    if not allow:
        match.take_back = Undoing(asked.seat, "refused")


def grant_if_agreed(table: Table) -> None:
    match = table.match
    if match is None or (asked := match.take_back) is None or asked.state != "asked":
        return
    asked.awaited = [seat for seat in asked.awaited if not table.seats[seat].bot]
    if asked.awaited:
        return
    match.take_back = None
    if not (going := places(table, match, asked.seat)):
        match.take_back = Undoing(asked.seat, "refused")
        return
    match.strike(going)
    news.strike(match, going)
    record = match.record(table.game_id, [seat.name for seat in table.seats])
    assert table.turns
    table.turns.rewind(match.live, replay(Record.model_validate(record)).state)
    match.unrevealing, match.take_back = [], Undoing(asked.seat, "done")
