"""What has happened at a table, kept once. Screens, covers and take-backs all read it here.

- An entry's time is later than that of the one before, so a time is also a place in the log.
- The moves of the game are kept back to each person's own last one, as far as the limit allows.
  A bot that stands in does not bring its person up to date.
- A game that is played apart keeps from each seat what lies ahead of it.
"""

from typing import Any

from tacit import limits
from tacit.codec import adapter
from tacit.games.abilities import PlayedApart
from tacit.games.turns import RECALLED_MOVES
from tacit.tables.table import Entry, Table

Told = list[dict[str, Any]]
"""The events of one move, as JSON."""


def note_move(table: Table, entry: Entry, by_its_person: bool) -> None:
    entry.at = max(entry.at, table.log[-1].at + 1) if table.log else entry.at
    table.log.append(entry)
    if by_its_person and entry.seat is not None:
        table.seats[entry.seat].moved, table.seats[entry.seat].forgotten = entry.at, 0
    people = [seat for seat in table.seats if seat.owner is not None]
    wanted_from = min((seat.moved for seat in people), default=entry.at)
    kept = moves(table)
    for age, old in enumerate(reversed(kept)):
        if age >= (RECALLED_MOVES if old.at < wanted_from else limits.LOGGED_MOVES):
            table.log.remove(old)
            for seat in people:
                seat.forgotten += old.at > seat.moved


def forget_moves(table: Table) -> None:
    table.log = [entry for entry in table.log if not entry.events]
    for seat in table.seats:
        seat.moved = seat.forgotten = 0


def moves(table: Table) -> list[Entry]:
    return [entry for entry in table.log if entry.events]


def moves_told(table: Table, seat: int | None, after: int = 0) -> list[Told]:
    told = (shown(table, seat, entry.events) for entry in moves(table) if entry.at > after)
    return [events for events in told if events]


def shown(table: Table, seat: int | None, events: Told) -> Told:
    """Those that the seat may know of yet."""
    game, match = table.game, table.match
    if not (match and table.kind.is_played_apart and isinstance(game, PlayedApart)):
        return events
    read = adapter(game.event_type).validate_python
    return [event for event in events if game.is_shown(match.live.state, seat, read(event))]
