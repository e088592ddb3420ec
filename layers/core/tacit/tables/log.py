"""What has happened at a table, kept once. Screens, covers, notices and results all read it here.

- An entry's time is later than that of the one before, so a time is also a place in the log.
- The game's moves are kept back to each person's own last one. A bot that stands in does not bring
  its person up to date.
- Results are kept, for the book that the table may come to have. Once it has one, only the night's
  last are, and older ones until their players have read them.
- Anything else is kept until everyone has read it.
- Each of the three has a limit, past which the oldest goes.
"""

from collections.abc import Callable
from typing import Any

from tacit import limits
from tacit.codec import adapter
from tacit.games.abilities import PlayedApart
from tacit.games.turns import RECALLED_MOVES
from tacit.protocol.frames import Happening
from tacit.tables.member import Member
from tacit.tables.step import Step
from tacit.tables.table import Entry, Seat, Table, Who

Told = list[dict[str, Any]]
"""The events of one move, as JSON."""

NIGHTS_RESULTS = 12
_PLAIN_TO_SEE = ("joined", "claimed", "invited")
"""To people who are at the table together."""


def note(
    step: Step, what: Happening, by: Member | Seat | None = None, whom: Member | None = None
) -> None:
    if step.table.kind.is_played_apart or what not in _PLAIN_TO_SEE:
        doer, done_to = (Who(each.id, each.name) if each else None for each in (by, whom))
        add(step, Entry(what, step.now, step.table.game_id, doer, done_to))


def add(step: Step, entry: Entry) -> None:
    table = step.table
    entry.at = table.logged = max(step.now, table.logged + 1)
    table.log.append(entry)
    step.logged.append(entry)


def trim(step: Step) -> None:
    table = step.table
    if not table.log:
        return
    everyone = table.members + table.departed
    seats = [seat for seat in table.seats if seat.owner is not None]

    wanted_from = min((seat.moved for seat in seats), default=table.logged)
    dropped = _past(
        moves(table), RECALLED_MOVES, limits.LOGGED_MOVES, lambda e: e.at >= wanted_from
    )
    for seat in seats:
        seat.forgotten += sum(entry.at > seat.moved for entry in dropped)

    def owed(entry: Entry) -> bool:
        unread = (each.id in entry.players and each.read < entry.at for each in everyone)
        return bool(entry.held) or any(unread)

    least = NIGHTS_RESULTS if table.kept else limits.LOGGED_RESULTS
    dropped += _past(results(table), least, limits.LOGGED_RESULTS, owed)

    def personal(entry: Entry) -> bool:
        whom = entry.whom
        unread = whom and any(each.id == whom.id and each.read < entry.at for each in everyone)
        return bool(entry.held or unread)

    others = sorted((e for e in table.log if not (e.events or e.result)), key=personal)
    read_by_all = min((member.read for member in table.members), default=table.logged)
    dropped += _past(
        others, 0, limits.LOGGED_HAPPENINGS, lambda e: e.at > read_by_all or personal(e)
    )
    if dropped:
        drop(step, dropped)


def drop(step: Step, entries: list[Entry]) -> None:
    """A kept table's records go with their results, so that none outlasts its deletion."""
    table = step.table
    table.log = [entry for entry in table.log if entry not in entries]
    step.unshelved += (shelf_key(table, e) for e in entries if e.result and table.kept)


def shelf_key(table: Table, entry: Entry) -> str:
    """Of a result's record."""
    return f"{table.code}#{entry.at}"


def _past(
    entries: list[Entry], least: int, most: int, wanted: Callable[[Entry], bool]
) -> list[Entry]:
    """All but the last `least`, and those of the last `most` that are wanted."""
    aged = enumerate(reversed(entries))
    return [entry for age, entry in aged if age >= most or (age >= least and not wanted(entry))]


def forget_moves(table: Table) -> None:
    table.log = [entry for entry in table.log if not entry.events]
    for seat in table.seats:
        seat.moved = seat.forgotten = 0


def moves(table: Table) -> list[Entry]:
    return [entry for entry in table.log if entry.events]


def results(table: Table) -> list[Entry]:
    return [entry for entry in table.log if entry.result]


def result_of(table: Table, match: int) -> Entry | None:
    return next((e for e in reversed(table.log) if e.result and e.result.match == match), None)


def moves_told(table: Table, seat: int | None, after: int = 0) -> list[Told]:
    told = (shown(table, seat, entry.events) for entry in moves(table) if entry.at > after)
    return [events for events in told if events]


def shown(table: Table, seat: int | None, events: Told) -> Told:
    """A game that is played apart keeps from each seat what lies ahead of it."""
    game, match = table.game, table.match
    if not (match and table.kind.is_played_apart and isinstance(game, PlayedApart)):
        return events
    read = adapter(game.event_type).validate_python
    return [event for event in events if game.is_shown(match.live.state, seat, read(event))]
