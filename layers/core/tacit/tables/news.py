"""What has happened in a turn game: its last few moves, and at a slow table all that a seat missed.

- `match.recent` has an entry for each move. `match.behind` says how many of the last are news to
  each seat. A bot that stands in does not bring its player up to date.
- The entries are kept for whoever is furthest behind, as far as `limits.NEWS_BYTES` allows.
- Only at a slow table can a game keep an event from a seat.
"""

from collections.abc import Collection, Sequence
from typing import Any

from pydantic_core import to_json

from tacit import limits
from tacit.codec import adapter, to_data
from tacit.games.abilities import PlayedApart
from tacit.games.moves import AnyEvent
from tacit.games.turns import RECALLED_MOVES
from tacit.protocol.frames import MatchView
from tacit.tables.match import Match
from tacit.tables.table import Table

Told = list[dict[str, Any]]
"""The events of one move, as JSON."""


def note(table: Table, match: Match, events: Sequence[AnyEvent], mover: int | None) -> None:
    """`mover` is the seat of the person who made the move, if one did."""
    if not events or not table.turns:
        return
    least = RECALLED_MOVES
    if table.slow:
        match.behind = {
            number: match.behind.get(number, 0) + 1
            for number, seat in enumerate(table.seats)
            if seat.owner is not None and number != mover
        }
    told = [to_data(table.game.event_type, event) for event in events]
    match.recent = [*match.recent, told][-max([least, *match.behind.values()]) :]
    while len(match.recent) > least and len(to_json(match.recent)) > limits.NEWS_BYTES:
        del match.recent[0]


def begin_counting(match: Match, seats: int) -> None:
    """For a game that began at a live table, which keeps no count."""
    latest_first = match.movers[::-1]
    match.behind = {seat: [*latest_first, seat].index(seat) for seat in range(seats)}


def strike(match: Match, places: Collection[int]) -> None:
    """Forget moves that were taken back. The last is at place -1."""
    match.recent = [
        told for place, told in enumerate(match.recent, -len(match.recent)) if place not in places
    ]
    match.behind = {
        seat: moves - sum(place >= -moves for place in places)
        for seat, moves in match.behind.items()
    }


def tell(table: Table, match: Match, seat: int | None, view: MatchView) -> None:
    """Put into a seat's view what it may know of the moves so far."""
    if not table.slow:
        view.recent = match.recent or ()
        return
    game, state = table.game, match.live.state
    read = adapter(game.event_type).validate_python

    def shown(told: Told) -> Told:
        return [
            event
            for event in told
            if not isinstance(game, PlayedApart) or game.is_shown(state, seat, read(event))
        ]

    moves = [shown(told) for told in match.recent]
    behind = 0 if seat is None else match.behind.get(seat, 0)
    view.events = shown(view.events) or ()
    view.recent = [told for told in moves if told][-RECALLED_MOVES:] or ()
    view.since = [told for told in moves[max(0, len(moves) - behind) :] if told] or ()
    view.forgotten = max(0, behind - len(moves))
