"""Taking back one's last move.

- Only a move that revealed nothing can go, and only while nothing has been revealed since.
- Every other person who is playing must agree. Bots need not, and their replies go with it.
- A reply from a person's hand stays, even if a bot made it: it would show a card and hide it again.
- The record is left as if the move had never been made, and the position is replayed from it.
"""

from tacit.games.abilities import PlayedApart
from tacit.protocol.frames import Undoing
from tacit.records import Record, replay
from tacit.tables import log
from tacit.tables.member import Member
from tacit.tables.table import Entry, Table


def going(table: Table, seat: int | None) -> list[Entry]:
    """The moves that would go if this seat took its last back."""
    later: list[Entry] = []
    for entry in reversed(log.moves(table)):
        if not entry.quiet or entry.seat is None:
            break
        if entry.seat == seat:
            return [entry, *later]
        if not isinstance(table.game, PlayedApart):
            if (replier := table.seats[entry.seat]).owner is not None or replier.vacated:
                break
            later.append(entry)
    return []


def hear(table: Table, member: Member, allow: bool | None) -> None:
    match, seat = table.the_match, table.seat_of(member)
    assert seat is not None
    if match.take_back is None:
        others = [other for other in range(len(table.seats)) if other != seat]
        match.take_back = Undoing(seat, "asked", others)
    elif allow:
        match.take_back.awaited.remove(seat)
    else:
        match.take_back = Undoing(match.take_back.seat, "refused")


def grant_if_agreed(table: Table) -> None:
    match = table.match
    if match is None or (asked := match.take_back) is None or asked.state != "asked":
        return
    asked.awaited = [seat for seat in asked.awaited if not table.seats[seat].bot]
    if asked.awaited:
        return
    struck = going(table, asked.seat)
    match.take_back = Undoing(asked.seat, "done" if struck else "refused")
    if struck and table.turns:
        logged = log.moves(table)
        places = [place for place, entry in enumerate(logged, -len(logged)) if entry in struck]
        match.moves = [
            move for place, move in enumerate(match.moves, -len(match.moves)) if place not in places
        ]
        table.log = [entry for entry in table.log if entry not in struck]
        for entry in logged:
            entry.quiet = False  # One move goes back, and no more.
        record = match.record(table.game_id, [seat.name for seat in table.seats])
        table.turns.rewind(match.live, replay(Record.model_validate(record)).state)
