"""The one place where a table becomes something that a phone is sent."""

from collections.abc import Sequence

from tacit.codec import to_json
from tacit.games.game import AnyEvent
from tacit.protocol import VERSION
from tacit.protocol.frames import MatchView, SeatView, Update, WatcherView
from tacit.tables import one_phone
from tacit.tables.match import Match, match_views
from tacit.tables.table import Member, Table


def updates(
    table: Table, version: int, members: Sequence[Member], events: Sequence[AnyEvent] = ()
) -> list[tuple[str, str]]:
    """A connection and a frame for each of `members` that has a connection."""
    seats = {m.connection: one_phone.playing_seat(table, m) for m in members if m.connection}
    if not seats:
        return []
    watchers, match = table.watchers, table.match
    places = {watcher.connection: place for place, watcher in enumerate(watchers)}
    matches = _match_views(table, match, set(seats.values()), events) if match else {}
    update = Update(
        type="update",
        v=VERSION,
        table=table.code,
        version=version,
        game=table.game_id,
        mode=match.mode if match else table.mode,
        seats=tuple(
            SeatView(seat.name, table.is_away(seat), seat.bot, seat.bot and seat.owner is not None)
            for seat in table.seats
        ),
        host=table.host,
        watchers=tuple(WatcherView(w.name, w.away, w.queued, w.claims) for w in watchers),
        locked=table.locked,
        one_phone=table.one_phone,
    )
    posts = []
    for connection, seat in seats.items():
        update.seat, update.watcher, update.match = seat, places.get(connection), matches.get(seat)
        posts.append((connection, to_json(Update, update)))
    return posts


def _match_views(
    table: Table, match: Match, seats: set[int | None], events: Sequence[AnyEvent]
) -> dict[int | None, MatchView]:
    views = match_views(table.game, match.live, list(seats), events, table.matches)
    for seat, view in views.items():
        if seat is None:
            view.cover = one_phone.cover(table, match)
        elif table.seats[seat].bot:
            view.moves = ()
    return views
