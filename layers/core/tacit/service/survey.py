"""How a phone's tables stand, for its home screen.

- It saves nothing, so it takes no seat and marks nobody present.
- A wrong token looks the same as a wrong code, so it tests no code.
- It tells nothing that a watcher could not see.
"""

from tacit.protocol import VERSION
from tacit.protocol.commands import Survey
from tacit.protocol.frames import Standing, Standings
from tacit.service.exchange import Exchange
from tacit.tables import wakes
from tacit.tables.codes import read_code
from tacit.tables.member import Member, key_of
from tacit.tables.storing import read_table
from tacit.tables.table import Table


def survey(exchange: Exchange, command: Survey) -> Standings:
    found = []
    for code, token in {read_code(each.table): each.token for each in command.tables}.items():
        stored = exchange.runtime.store.load(code)
        table = read_table(stored.text) if stored else None
        if stored and table and (member := table.member(key_of(token))):
            closed = exchange.has_closed(stored)
            found.append(_standing(table, member, stored.expires, closed))
            # With everyone away, no heartbeat would notice that the bots have stopped.
            if table.due and wakes.lost(table, exchange.runtime.clock()) and not closed:
                exchange.set_wake(code, table.due)
    return Standings("standings", VERSION, command.id, tuple(found))


def _standing(table: Table, member: Member, closes: int, closed: bool) -> Standing:
    return Standing(
        table=table.code,
        game=table.game_id,
        stage=table.stage,
        names=tuple(seat.name for seat in table.seats),
        closes=closes,
        closed=closed,
        pace=table.kind.pace,
        one_phone=not table.kind.several_phones,
        seat=table.seat_of(member),
        awaited=tuple(table.awaited_people),
    )
