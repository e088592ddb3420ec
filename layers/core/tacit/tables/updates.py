"""The one place where a table becomes something that a phone is sent."""

from collections.abc import Sequence

from tacit.codec import to_json
from tacit.games.turns import RECALLED_MOVES
from tacit.protocol import VERSION
from tacit.protocol.frames import Glimpse, MatchView, Request, SeatView, Update, WatcherView
from tacit.tables import line_up, log, news, night, one_phone, results
from tacit.tables.match import match_views
from tacit.tables.member import Member
from tacit.tables.offers import offers
from tacit.tables.table import Table


def updates(
    table: Table, version: int, members: Sequence[Member], events: log.Told | None = None
) -> list[tuple[str, str]]:
    """A connection and a frame for each of `members` that has a connection."""
    told = [
        (member, connection, one_phone.playing_seat(table, member))
        for member in members
        if (connection := member.device.connection)
    ]
    if not told:
        return []
    watchers, host, match, playing = table.watchers, table.host, table.match, table.playing
    matches = _match_views(table, {seat for *_, seat in told}, events or []) if match else {}
    update = Update(
        type="update",
        v=VERSION,
        table=table.code,
        version=version,
        game=table.game_id,
        mode=match.mode if match else table.mode,
        seats=_seat_views(table),
        options=table.options,
        host=table.seat_of(host) if host else None,
        deserted=bool(watchers) and table.deserted,
        watchers=tuple(
            WatcherView(w.name, w.away, w.queued, w.claims, w is host, w.awaited_since, w.nudged)
            for w in watchers
        ),
        locked=table.locked,
        one_phone=not table.kind.several_phones,
        displays=table.displays,
        code_hidden=table.code_hidden,
        lesson=table.lesson,
        left_out={} if playing else line_up.left_out(table),
        turn_seconds=table.turn_seconds,
        may_react=len(table.people) > 1 and not table.hushed,
        reaction=table.reaction,
        pace=table.kind.pace,
        closes=table.closes if table.kind.is_played_apart else None,
        title=table.title,
        podium=table.kept.podium if table.kept else None,
    )
    posts, offered, speaker, hushed = [], offers(table), table.speaker, table.hushed
    score = night.night(table) if update.displays or not playing else None
    for member, connection, seat in told:
        update.seat, update.match = seat, matches.get(seat)
        update.watcher = watchers.index(member) if member in watchers else None
        update.declined, update.display = member.declined, bool(member.display)
        update.display_number = member.display
        update.key = table.kept.key if table.kept and not member.display else None
        update.logged = table.logged if table.logged > member.read else None
        update.news = max((entry.at for entry in news.unread(table, member)), default=None)
        update.subscribed = member.device.subscriber is not None
        update.speaks, update.habit = member is speaker, () if hushed else member.habit
        update.night = score if member.display or not playing else None
        update.offers = offered[member.id]
        _spell_out_offers(update)
        posts.append((connection, to_json(Update, update)))
    return posts


def _spell_out_offers(update: Update) -> None:
    """Three of them have fields of their own."""
    update.requests, plain = (), set()
    for offer in update.offers:
        if len(offer) == 1:
            plain.add(offer["type"])
        elif offer["type"] == "approve" and "opens" not in offer and True in offer["allow"]:
            update.requests += (Request(offer["name"][0], str(offer["seat"][0])),)
    if update.match:
        update.match.may_hint, update.match.may_take_back = "hint" in plain, "take_back" in plain


def glimpse(table: Table, command_id: str) -> Glimpse:
    """For someone who has the code and has not joined."""
    host = table.person(table.host_id)
    return Glimpse(
        "glimpse",
        VERSION,
        command_id,
        table.code,
        table.game_id,
        table.the_match.mode if table.playing else table.mode,
        host.name if host else None,
        tuple(player.name for player in table.players),
        table.playing,
        table.title,
    )


def _seat_views(table: Table) -> tuple[SeatView, ...]:
    deadlines, views = table.the_match.live.clocks if table.turns and table.playing else {}, []
    for number, seat in enumerate(table.seats):
        view = SeatView(
            seat.name, bot=seat.bot, deadline=deadlines.get(number), strength=seat.strength
        )
        if owner := table.person(seat.owner):
            link = owner.device.link
            view.away, view.idle, view.resigned = owner.away, owner.idle, table.has_resigned(number)
            view.reserved = seat.bot and not view.resigned
            view.claims, view.resting = owner.claims, owner.resting
            view.link = None if link == "good" or owner.away or seat.bot else link
            view.awaited_since, view.nudged = owner.awaited_since, owner.nudged
        views.append(view)
    return tuple(views)


def _match_views(
    table: Table, seats: set[int | None], events: log.Told
) -> dict[int | None, MatchView]:
    match, deck, encore = table.the_match, results.deck_name(table), table.encore
    views = match_views(table.game, match.live, list(seats), (), table.matches, table.outcome)
    result = None if table.playing else log.result_of(table, table.matches)
    for seat, view in views.items():
        view.hinted, view.deck, view.take_back = match.hinted, deck, match.take_back
        view.ended = result.at if result else None
        view.best = match.to_beat
        if result and view.best is None:
            view.best = results.best_before(table, result)
        view.encore = encore.mode if encore else None
        view.again = table.mode if view.outcome and table.mode != match.mode else None
        view.events = log.shown(table, seat, events) or ()
        if table.turns:
            view.recent = log.moves_told(table, seat)[-RECALLED_MOVES:] or ()
        if seat is None:
            view.cover = one_phone.cover(table)
            continue
        own = table.seats[seat]
        if own.bot:
            view.moves = ()
        if table.kind.is_played_apart:
            view.since, view.forgotten = log.moves_told(table, seat, own.moved) or (), own.forgotten
    return views
