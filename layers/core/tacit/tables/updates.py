"""The one place where a table becomes something that a phone is sent."""

from collections.abc import Sequence

from tacit.codec import to_json
from tacit.games.moves import AnyEvent
from tacit.protocol import VERSION
from tacit.protocol.frames import Glimpse, MatchView, Request, SeatView, Update, WatcherView
from tacit.tables import bots, claims, news, one_phone, reactions, take_back, waiting
from tacit.tables.match import Match, match_views
from tacit.tables.table import Member, Table


def updates(
    table: Table, version: int, members: Sequence[Member], events: Sequence[AnyEvent] = ()
) -> list[tuple[str, str]]:
    """A connection and a frame for each of `members` that has a connection."""
    told = [(m, m.connection, one_phone.playing_seat(table, m)) for m in members if m.connection]
    if not told:
        return []
    watchers, match = table.watchers, table.match
    places = {watcher.number: place for place, watcher in enumerate(watchers)}
    askers = [(member, member.claims) for member in table.members if member.claims is not None]
    matches = _match_views(table, match, {seat for *_, seat in told}, events) if match else {}
    update = Update(
        type="update",
        v=VERSION,
        table=table.code,
        version=version,
        game=table.game_id,
        mode=match.mode if match else table.mode,
        seats=_seat_views(table),
        options=table.options,
        host=table.host,
        deserted=bool(watchers) and table.deserted,
        watchers=tuple(WatcherView(w.name, w.away, w.queued, w.claims, w.leads) for w in watchers),
        locked=table.locked,
        one_phone=table.one_phone,
        displays=sum(member.display and not member.away for member in table.members),
        code_hidden=table.code_hidden,
        turn_seconds=table.turn_seconds,
        may_react=len(table.people) > 1 and not reactions.hushed(table),
        reaction=table.reaction,
        pace=table.pace,
        closes=table.expires(table.moved) if table.slow else None,
    )
    posts, night, playing = [], table.night if table.night.games else None, table.playing
    for member, connection, seat in told:
        update.seat, update.match = seat, matches.get(seat)
        update.watcher, update.declined = places.get(member.number), member.declined
        update.display, update.subscribed = member.display, member.subscriber is not None
        update.night = night if member.display or not playing else None
        update.requests = tuple(
            Request(asker.name, wanted)
            for asker, wanted in askers
            if not member.display and claims.may_grant(table, member, asker)
        )
        posts.append((connection, to_json(Update, update)))
    return posts


def glimpse(table: Table, command_id: str) -> Glimpse:
    """For someone who has the code and has not joined."""
    host = None if table.host is None else table.seats[table.host].name
    players = tuple(player.name for player in table.players)
    mode = table.match.mode if table.match and table.playing else table.mode
    return Glimpse(
        "glimpse",
        VERSION,
        command_id,
        table.code,
        table.game_id,
        mode,
        host,
        players,
        table.playing,
    )


def _seat_views(table: Table) -> tuple[SeatView, ...]:
    since, views = waiting.since(table), []
    deadlines = table.match.live.clocks if table.match and table.turns else {}
    for number, seat in enumerate(table.seats):
        view = SeatView(
            seat.name, bot=seat.bot, deadline=deadlines.get(number), strength=seat.strength
        )
        if owner := table.owner(seat):
            view.away, view.idle, view.reserved = owner.away, owner.idle, seat.bot
            view.claims, view.resting = owner.claims, owner.resting
            view.link = None if owner.link == "good" or owner.away or seat.bot else owner.link
            view.awaited_since, view.nudged = since.get(seat.name), seat.nudged
        views.append(view)
    return tuple(views)


def _match_views(
    table: Table, match: Match, seats: set[int | None], events: Sequence[AnyEvent]
) -> dict[int | None, MatchView]:
    views = match_views(table.game, match.live, list(seats), events, table.matches)
    for seat, view in views.items():
        view.hinted = match.hinted
        view.deck = match.deck_name(table.game) if view.outcome else match.deck
        news.tell(table, match, seat, view)
        view.take_back = match.take_back
        if view.outcome and table.mode != match.mode:
            view.again = table.mode
        if seat is None:
            view.cover = one_phone.cover(table, match)
        elif table.seats[seat].bot:
            view.moves = ()
        else:
            view.may_take_back = bool(take_back.places(table, match, seat))
            view.may_hint = seat in view.awaited and bots.may_hint(table, seat)
    return views
