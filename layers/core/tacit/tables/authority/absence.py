"""Going on without someone."""

from tacit import limits
from tacit.refusal import Bar
from tacit.tables.authority.wish import (
    NEEDS_SEAT,
    NOBODY,
    NOT_PLAYING,
    OWN_SEAT,
    RESIGNED,
    Asker,
    Rule,
    Wish,
)
from tacit.tables.member import Member
from tacit.tables.table import Table


def absent_from(table: Table, person: Member) -> int | None:
    """When the others need wait no longer for them. None if they are not being waited for."""
    seat = table.seat_of(person)
    if table.playing and table.has_resigned(seat):
        return None
    if table.goes_on_without(person) or (seat is not None and table.kind.misses(person)):
        return 0
    return after(person.awaited_since, table.kind.stand_in_after_ms)


def after(moment: int | None, ms: int) -> int | None:
    return None if moment is None else moment + ms


def first(*moments: int | None) -> int | None:
    return min((moment for moment in moments if moment is not None), default=None)


def last(*moments: int | None) -> int | None:
    return None if None in moments else max((moment or 0 for moment in moments), default=0)


def _another(asker: Asker, name: str | None) -> Member | Bar:
    table, seat = asker.table, asker.table.seat_named(name)
    person = table.person(seat.owner) if seat else table.person_named(name)
    return OWN_SEAT if person is asker.member else person or NOBODY


def _nudge(asker: Asker, wish: Wish) -> Bar | None:
    kind, person = asker.table.kind, _another(asker, wish.name)
    if isinstance(person, Bar):
        return person
    if person.nudged is not None:
        again = person.nudged + kind.nudge_every_ms
        return Bar("too_soon", "That player has only just been nudged.", "nudged", until=again)
    opens = after(person.awaited_since, kind.nudge_after_ms)
    return Bar("too_soon", "The table has not waited long enough for a nudge.", until=opens)


def _stand_in(asker: Asker, wish: Wish) -> Bar | None:
    table, person = asker.table, _another(asker, wish.name)
    if isinstance(person, Bar):
        return person
    opens = absent_from(table, person)
    if not asker.has_say:
        # The players decide how long to wait for one another, unless they have all wandered off.
        all_absent = last(*(absent_from(table, player) for player in table.players))
        theirs = first(all_absent, after(person.awaited_since, limits.WATCHERS_WAIT_MS))
        if last(opens, theirs) != opens or theirs is None:
            return NEEDS_SEAT.lifted_at(last(opens, theirs))
    return too_soon_to_pass_over(table, opens)


def too_soon_to_pass_over(table: Table, opens: int | None) -> Bar:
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
        return NEEDS_SEAT
    if not asker.playing:
        return NOT_PLAYING
    if table.kind.several_phones and table.has_resigned(table.seat_of(asker.member)):
        return RESIGNED
    if asker.hosts or not asker.has_say:
        return None
    others = (player for player in table.players if player is not asker.member)
    return Bar(
        "not_host",
        "Only the host can end the game while everyone is here.",
        "host_ends",
        until=first(*(absent_from(table, other) for other in others)),
    )


RULES: dict[str, Rule] = {
    "nudge": _nudge,
    "stand_in": _stand_in,
    "end": _end,
}
