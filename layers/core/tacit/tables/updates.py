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
    watchers, host, match = table.watchers, table.host, table.match
    seat_views = tuple(
        SeatView(seat.name, table.is_away(seat), seat.bot, seat.bot and seat.owner is not None)
        for seat in table.seats
    )
    watcher_views = tuple(WatcherView(w.name, w.away, w.queued, w.claims) for w in watchers)
    told = [to_data(table.game.event_type, event) for event in events] or ()
    by_seat: dict[int | None, MatchView] = {}

    posts = []
    for member in members:
        if member.connection is None:
            continue
        seat = play.playing_seat(table, member)
        if match and seat not in by_seat:
            by_seat[seat] = _match_view(table, match, seat, told)
        update = Update(
            type="update",
            v=VERSION,
            table=table.code,
            version=version,
            game=table.game_id,
            mode=match.mode if match else table.mode,
            seats=seat_views,
            host=host,
            seat=seat,
            watcher=watchers.index(member) if member in watchers else None,
            watchers=watcher_views,
            locked=table.locked,
            one_phone=table.one_phone,
            match=by_seat.get(seat),
        )
        posts.append((member.connection, to_json(Update, update)))
    return posts


def _match_view(table: Table, match: Match, seat: int | None, events: Any) -> MatchView:
    game, outcome = table.game, table.outcome
    sight = game.referee.sight(match.live, seat)
    encore = game.encore(match.live.state) if outcome else None
    waiting = play.next_holder(table) if table.passed_round and seat is None else None
    return MatchView(
        number=table.matches,
        turn=sight.turn,
        view=to_data(game.view_type, sight.view),
        moves=() if seat is None or table.seats[seat].bot else tuple(sight.moves),
        events=events,
        awaited=() if outcome else tuple(game.referee.awaited(match.live)),
        cover=None if waiting is None else Cover(waiting, tuple(match.missed.get(waiting, ()))),
        outcome=outcome,
        encore=encore.mode if encore else None,
    )
