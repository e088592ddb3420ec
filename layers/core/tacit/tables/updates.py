"""The one place where a table becomes something that a phone is sent."""

from collections.abc import Sequence
from typing import Any

from tacit.codec import to_data, to_json
from tacit.protocol import VERSION
from tacit.protocol.frames import Cover, MatchView, SeatView, Update, WatcherView
from tacit.tables import play
from tacit.tables.table import Match, Member, Table


def updates(
    table: Table, version: int, members: Sequence[Member], events: Sequence[Any] = ()
) -> list[tuple[str, str]]:
    """A connection and a frame for each of `members` that has a connection."""
    seats = {m.connection: play.playing_seat(table, m) for m in members if m.connection}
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
    table: Table, match: Match, seats: set[int | None], events: Sequence[Any]
) -> dict[int | None, MatchView]:
    game, outcome = table.game, table.outcome
    told = [to_data(game.event_type, event) for event in events] or ()
    awaited = () if outcome else tuple(game.referee.awaited(match.live))
    encore = game.encore(match.live.state) if outcome else None
    waiting = play.next_holder(table) if table.passed_round else None
    cover = None if waiting is None else Cover(waiting, tuple(match.missed.get(waiting, ())))

    views = {}
    for seat in seats:
        sight = game.referee.sight(match.live, seat)
        views[seat] = MatchView(
            number=table.matches,
            turn=sight.turn,
            view=to_data(game.view_type, sight.view),
            moves=() if seat is None or table.seats[seat].bot else tuple(sight.moves),
            events=told,
            awaited=awaited,
            cover=cover if seat is None else None,
            outcome=outcome,
            encore=encore.mode if encore else None,
        )
    return views
