"""What a player may do in a game, beside moving."""

from tacit import limits
from tacit.refusal import Bar
from tacit.tables import one_phone, take_back
from tacit.tables.authority.wish import (
    ANSWERED,
    NEEDS_SEAT,
    Asker,
    Rule,
    Wish,
)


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
        return None if withdraws or (asked and seat in asked.awaited) else ANSWERED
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
    return None if asker.seated or asker.table.kept else NEEDS_SEAT


RULES: dict[str, Rule] = {
    "resign": _resign,
    "hint": _hint,
    "take_back": _take_back,
    "uncover": _uncover,
    "react": _react,
    "subscribe": _subscribe,
}
