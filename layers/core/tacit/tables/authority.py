"""Who may do what at a table. `bar` guards every command, and makes every offer.

It reads a table, and neither changes it nor knows the time: what will open by itself says when.

- There is one host. Powers that are only lent cannot be used to keep them.
- A hand goes to another device only if its holder agrees, has left, or has outstayed the wait.
- While a holder is there, only they can give their seat away.
- Whoever is there can go on without whoever is not.
"""

from collections.abc import Callable
from typing import Any, NamedTuple

from tacit import limits
from tacit.games.abilities import PlayedApart
from tacit.games.registry import AnyGame, find_game
from tacit.protocol.commands import TablePace
from tacit.refusal import Bar
from tacit.tables import line_up, one_phone, take_back
from tacit.tables.kinds import KINDS, Kind
from tacit.tables.member import Member
from tacit.tables.table import Seat, Table


class Wish(NamedTuple):
    """The fields of a command that bear on whether it is allowed."""

    type: str
    match: int | None = None
    name: str | None = None
    seat: int | str | None = None
    allow: bool | None = None
    encore: bool | None = None
    game: str | None = None
    pace: TablePace | None = None
    turn_seconds: int | None = None
    code_hidden: bool | None = None
    display: int | None = None


class Asker:
    """A member at a table, with what most rules want to know of the two."""

    def __init__(self, table: Table, member: Member) -> None:
        self.table, self.member = table, member
        self.playing = table.playing
        self.seated = table.seat_of(member) is not None
        self.hosts = table.host is member
        self.holds_role = table.host_id == member.id
        self.has_say = self.seated or self.holds_role
        self.bar_to_moving = _bar_to_moving(table, member) if self.playing else _NOT_PLAYING


def guard(table: Table, member: Member, fields: dict[str, Any], now: int) -> None:
    """Refuse a command, given by its fields, that is not open to this member now."""
    wish = Wish._make(map(fields.get, Wish._fields))
    if (barred := bar(Asker(table, member), wish)) and (barred.until is None or now < barred.until):
        raise barred.refusal()


def bar(asker: Asker, wish: Wish) -> Bar | None:
    """What stands in the way, if anything."""
    return bar_to_all(asker, wish.type) or bar_to_this(asker, wish)


def bar_to_this(asker: Asker, wish: Wish) -> Bar | None:
    """The part of `bar` that is left once `bar_to_all` has found nothing."""
    if wish.match not in (None, asker.table.matches):
        return _NOT_PLAYING
    rule = _RULES.get(wish.type)
    return rule(asker, wish) if rule else None


def bar_to_all(asker: Asker, kind: str) -> Bar | None:
    """The part of `bar` that needs no more than a command's type."""
    if asker.member.display and kind != "leave":
        return Bar("not_allowed", "A big screen only shows the table.", "display_only")
    if kind in _THE_HOSTS and not asker.hosts:
        return _NOT_HOST
    if kind in ("start", "choose") and asker.playing:
        return _RUNNING
    return asker.bar_to_moving if kind in ("move", "resign", "hint", "take_back") else None


_THE_HOSTS = {
    "start", "choose", "configure", "lock", "add_bot", "set_strength", "remove", "place",
    "hand_over", "teach",
}  # fmt: skip
_NOT_HOST = Bar("not_host", "Only the host can do that.")
_ONLY_LENT = Bar("not_host", "You are only filling in for the host, and cannot do that.", "lent")
_NEEDS_SEAT = Bar("not_seated", "Only a player with a seat can do that.", "needs_seat")
_NOBODY = Bar("no_such_player", "Nobody of that name is at the table.")
_RUNNING = Bar("game_running", "A game is being played. Finish or end it first.")
_NOT_PLAYING = Bar("stale", "That game is not being played.", "match_over")
_ANSWERED = Bar("stale", "That request has been answered or withdrawn.", "claim_closed")
_OWN_SEAT = Bar("not_allowed", "That is your own seat.", "own_seat")
_RESIGNED = Bar("not_allowed", "You have resigned from this game.", "resigned")
ONE_PHONE = Bar("locked", "This table is played on one phone.", "one_phone")


# Arranging the table


def bar_to_game(game: AnyGame, kind: Kind, passed_round: bool) -> Bar | None:
    name = game.info.name
    if passed_round and not game.info.pass_round:
        return Bar("phone_each", "{game} needs a phone for each person.", game=name)
    if not kind.can_play(game):
        return Bar(
            "live_only",
            "{game} cannot be played over days: everyone must be there at the same time.",
            game=name,
        )
    return None


def _start(asker: Asker, wish: Wish) -> Bar | None:
    table = asker.table
    if wish.encore:
        return None if table.encore else Bar("no_encore", "There is no won game to continue.")
    seats = line_up.wanted_seats(table) + (not asker.has_say and not asker.member.queued)
    return table.game.info.bar_to_seats(min(seats, table.game.info.max_seats))


def _choose(asker: Asker, wish: Wish) -> Bar | None:
    table, game = asker.table, find_game(wish.game or "")
    if table.passed_round and len(table.players) > game.info.max_seats:
        return game.info.bar_to_seats(len(table.players))
    return bar_to_game(game, table.kind, table.passed_round)


def _configure(asker: Asker, wish: Wish) -> Bar | None:
    table = asker.table
    kind = table.kind if wish.pace in (None, table.kind.pace) else KINDS[wish.pace or "live"]
    if kind is not table.kind:
        if not table.kind.several_phones:
            return ONE_PHONE
        # Or a host could have a bot take the seat of anyone who is out for the day.
        if asker.playing and table.kind.is_played_apart:
            return _RUNNING
        if asker.playing and not asker.has_say:
            return _ONLY_LENT
        if barred := bar_to_game(table.game, kind, table.passed_round):
            return barred
    if wish.turn_seconds and not kind.has_turn_clock:
        return Bar("not_allowed", "A game over days has no turn clock.", "no_clock")
    return ONE_PHONE if wish.turn_seconds is not None and table.passed_round else None


def _teach(asker: Asker, wish: Wish) -> Bar | None:
    table = asker.table
    if table.match is None and (table.displays or table.lesson):
        return None
    return Bar("not_allowed", "A lesson is taught in the lobby, on a big screen.", "no_lesson")


def _add_bot(asker: Asker, wish: Wish) -> Bar | None:
    table, info = asker.table, asker.table.game.info
    if table.match:
        return Bar("not_in_lobby", "Bots can be added in the lobby, between games.")
    if len(table.seats) >= info.max_seats:
        return Bar(
            "table_full", "{game} has only {most} seats.", game=info.name, most=info.max_seats
        )
    return None


def _set_strength(asker: Asker, wish: Wish) -> Bar | None:
    if (seat := asker.table.seat_named(wish.name)) is None:
        return _NOBODY
    if seat.owner is not None:
        return Bar("not_allowed", "That player is not a bot.", "not_a_bot")
    return _RUNNING if asker.playing else None


def _remove(asker: Asker, wish: Wish) -> Bar | None:
    table = asker.table
    if wish.display is not None:
        shown = wish.display and any(each.display == wish.display for each in table.members)
        return None if shown else Bar("no_such_player", "That big screen has gone.", "no_display")
    if (person := table.person_named(wish.name)) is None:
        if table.seat_named(wish.name) is None:
            return _NOBODY
        if table.match:
            return Bar(
                "not_in_lobby",
                "That seat can be removed in the lobby, between games.",
                "remove_later",
            )
        return None
    if person is asker.member:
        return Bar("not_allowed", "To give up your own seat, leave the table.", "remove_self")
    if asker.playing and not asker.has_say and person in table.players:
        return _NEEDS_SEAT
    return _ONLY_LENT if person.id == table.host_id else None


def _place(asker: Asker, wish: Wish) -> Bar | None:
    if asker.table.match and asker.table.kind.several_phones:
        return Bar("not_in_lobby", "Choose who plays in the lobby, between games.", "place_later")
    return _sit_out(asker, wish) or (None if asker.table.person_named(wish.name) else _NOBODY)


def _sit_out(asker: Asker, wish: Wish) -> Bar | None:
    return None if asker.table.kind.several_phones else ONE_PHONE


def _hand_over(asker: Asker, wish: Wish) -> Bar | None:
    if not asker.holds_role:
        return _ONLY_LENT
    return None if asker.table.person_named(wish.name) else _NOBODY


# Going on without someone


def _absent_from(table: Table, person: Member) -> int | None:
    """When the others need wait no longer for them. None if they are not being waited for."""
    seat = table.seat_of(person)
    if table.playing and table.has_resigned(seat):
        return None
    if table.goes_on_without(person) or (seat is not None and table.kind.misses(person)):
        return 0
    return _after(person.awaited_since, table.kind.stand_in_after_ms)


def _after(moment: int | None, ms: int) -> int | None:
    return None if moment is None else moment + ms


def _first(*moments: int | None) -> int | None:
    return min((moment for moment in moments if moment is not None), default=None)


def _last(*moments: int | None) -> int | None:
    return None if None in moments else max((moment or 0 for moment in moments), default=0)


def _another(asker: Asker, name: str | None) -> Member | Bar:
    table, seat = asker.table, asker.table.seat_named(name)
    person = table.person(seat.owner) if seat else table.person_named(name)
    return _OWN_SEAT if person is asker.member else person or _NOBODY


def _nudge(asker: Asker, wish: Wish) -> Bar | None:
    kind, person = asker.table.kind, _another(asker, wish.name)
    if isinstance(person, Bar):
        return person
    if person.nudged is not None:
        again = person.nudged + kind.nudge_every_ms
        return Bar("too_soon", "That player has only just been nudged.", "nudged", until=again)
    opens = _after(person.awaited_since, kind.nudge_after_ms)
    return Bar("too_soon", "The table has not waited long enough for a nudge.", until=opens)


def _stand_in(asker: Asker, wish: Wish) -> Bar | None:
    table, person = asker.table, _another(asker, wish.name)
    if isinstance(person, Bar):
        return person
    opens = _absent_from(table, person)
    if not asker.has_say:
        # The players decide how long to wait for one another, unless they have all wandered off.
        all_absent = _last(*(_absent_from(table, player) for player in table.players))
        theirs = _first(all_absent, _after(person.awaited_since, limits.WATCHERS_WAIT_MS))
        if _last(opens, theirs) != opens or theirs is None:
            return _NEEDS_SEAT.lifted_at(_last(opens, theirs))
    return _too_soon_to_pass_over(table, opens)


def _too_soon_to_pass_over(table: Table, opens: int | None) -> Bar:
    if table.kind.is_played_apart:
        return Bar(
            "not_away",
            "This game is played over days. A seat is kept until {days} days pass with no move.",
            "not_away_for_days",
            until=opens,
            days=table.kind.stand_in_after_ms // 86_400_000,
        )
    return Bar("not_away", "That seat is kept for its player a while longer.", until=opens)


def _end(asker: Asker, wish: Wish) -> Bar | None:
    table = asker.table
    if not asker.has_say and not (table.deserted and all(seat.bot for seat in table.seats)):
        return _NEEDS_SEAT
    if not asker.playing:
        return _NOT_PLAYING
    if table.kind.several_phones and table.has_resigned(table.seat_of(asker.member)):
        return _RESIGNED
    if asker.hosts or not asker.has_say:
        return None
    others = (player for player in table.players if player is not asker.member)
    return Bar(
        "not_host",
        "Only the host can end the game while everyone is here.",
        "host_ends",
        until=_first(*(_absent_from(table, other) for other in others)),
    )


# Moving a seat


def _claim(asker: Asker, wish: Wish) -> Bar | None:
    if wish.name is None:
        return None
    if (seat := asker.table.seat_named(wish.name)) is None:
        return _NOBODY
    if asker.seated and (asker.playing or seat.owner in (None, asker.member.id)):
        return Bar("not_allowed", "You already have a seat.", "already_seated")
    return bar_to_taking_over(asker.table, seat) if seat.owner is None else None


def bar_to_taking_over(table: Table, seat: Seat) -> Bar | None:
    """Without its holder's word. The new device may belong to any of the other players."""
    if not table.playing:
        return None
    rivals = [n for n, other in enumerate(table.seats) if other.owner not in (None, seat.owner)]
    apart = table.kind.is_played_apart and isinstance(table.game, PlayedApart)
    if apart and not set(rivals).isdisjoint(table.awaited):
        return Bar(
            "not_allowed",
            "That seat would show cards that others have yet to see. It can move once they finish.",
            "seat_ahead",
        )
    a_bots_own = seat.owner is None and not seat.vacated
    if seat.vacated == "removed" or (a_bots_own and len(rivals) > 1):
        return Bar("not_allowed", "That hand stays hidden until this game is over.", "hand_hidden")
    return None


def _approve(asker: Asker, wish: Wish) -> Bar | None:
    table, member = asker.table, asker.member
    claimant, seat = table.person_named(wish.name), table.seat_named(wish.seat)
    if not (claimant and seat and claimant.claims == seat.name):
        return _ANSWERED if asker.seated else _NEEDS_SEAT
    if not (asker.seated or member is claimant):
        return _NEEDS_SEAT
    holder = table.person(seat.owner)
    if not wish.allow or holder is member:
        return None
    if holder and not holder.away:
        return Bar(
            "not_allowed",
            "{name} is here, and nobody else can give that seat away.",
            "holder_present",
            name=seat.name,
        )
    opens = _seat_moves_from(table, holder) if holder else 0
    if member is claimant:
        others = [player for player in table.players if player not in (claimant, holder)]
        if not holder or (others if asker.playing else any(map(table.kind.counts_on, others))):
            own = Bar("not_allowed", "Another player must agree to that.", "own_claim")
            return own if asker.seated else _NEEDS_SEAT
        opens = _last(opens, _after(holder.device.away_since, limits.WATCHERS_WAIT_MS))
    return bar_to_taking_over(table, seat) or _too_soon_to_pass_over(table, opens)


def _seat_moves_from(table: Table, holder: Member) -> int | None:
    """Whoever went away from a table over days counted on its wait, whatever its pace is now."""
    left = holder.device.away_since
    left_for_days = table.kind.is_played_apart or (left or 0) < table.renewed
    if table.playing and table.kind.is_played_apart:
        return _absent_from(table, holder)
    return _after(left, limits.SLOW_STAND_IN_AFTER_MS) if left_for_days else 0


# Playing


def _bar_to_moving(table: Table, member: Member) -> Bar | None:
    seat = one_phone.playing_seat(table, member)
    if seat is None and table.passed_round:
        return Bar("covered", "Pass the phone on, and let the next player uncover it.")
    if seat is None:
        return Bar("not_seated", "You are watching this game.")
    if table.has_resigned(seat):
        return _RESIGNED
    if table.seats[seat].bot:
        return Bar("bot_playing", "A bot is playing your seat. Take it back first.")
    return None


def _resign(asker: Asker, wish: Wish) -> Bar | None:
    if asker.table.turns and len(asker.table.seats) > 1:
        return None
    return Bar("not_allowed", "This game has no opponent to resign to.", "no_opponent")


def _hint(asker: Asker, wish: Wish) -> Bar | None:
    table = asker.table
    if not table.turns or len(table.players) > 1:
        return Bar(
            "not_allowed", "Hints are for turn games played alone or against bots.", "no_hints"
        )
    if table.seat_of(asker.member) not in table.awaited:
        return Bar("stale", "That turn has already been played.", "turn_played")
    return None


def _take_back(asker: Asker, wish: Wish) -> Bar | None:
    table, seat = asker.table, asker.table.seat_of(asker.member)
    asked = table.match and table.match.take_back
    if wish.allow is not None:
        withdraws = asked and asked.state == "asked" and asked.seat == seat and not wish.allow
        return None if withdraws or (asked and seat in asked.awaited) else _ANSWERED
    if asked or table.passed_round or not take_back.going(table, seat):
        return Bar(
            "not_allowed",
            "That move cannot be taken back: it has shown something, or the game has gone on.",
            "no_take_back",
        )
    return None


def _uncover(asker: Asker, wish: Wish) -> Bar | None:
    if asker.table.passed_round and wish.seat == one_phone.next_holder(asker.table):
        return None
    return Bar("stale", "The phone is not waiting for that player.", "wrong_holder")


def _react(asker: Asker, wish: Wish) -> Bar | None:
    if asker.table.hushed:
        return Bar("not_allowed", "No signals just now: they are against the rules.", "hushed")
    again = asker.member.reacted and asker.member.reacted + limits.REACT_EVERY_MS
    return Bar(
        "too_fast", "One reaction at a time. Wait a moment.", "reacting_too_fast", until=again
    )


def _subscribe(asker: Asker, wish: Wish) -> Bar | None:
    return None if asker.seated else _NEEDS_SEAT


_RULES: dict[str, Callable[[Asker, Wish], Bar | None]] = {
    "start": _start,
    "choose": _choose,
    "configure": _configure,
    "teach": _teach,
    "add_bot": _add_bot,
    "set_strength": _set_strength,
    "remove": _remove,
    "place": _place,
    "sit_out": _sit_out,
    "hand_over": _hand_over,
    "nudge": _nudge,
    "stand_in": _stand_in,
    "end": _end,
    "claim": _claim,
    "approve": _approve,
    "resign": _resign,
    "hint": _hint,
    "take_back": _take_back,
    "uncover": _uncover,
    "react": _react,
    "subscribe": _subscribe,
}
"""A command that is not here needs no more than `bar_to_all`."""
