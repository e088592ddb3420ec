"""A person whom the table is waiting for: first a nudge, then a bot that stands in.

In a game the table waits for the seats that the referee awaits, and between games for the host.
A referee that awaits nobody, as while silence is the game itself, makes nobody idle.
At a slow table only the length of the wait counts, not whether the person is there.
"""

from tacit import limits
from tacit.refusal import Refusal
from tacit.tables.table import Member, Seat, Table


def keep_time(table: Table, now: int) -> None:
    awaited = _awaited(table)
    for seat in table.seats:
        if seat not in awaited:
            seat.awaited_since = seat.nudged = None
        elif seat.awaited_since is None:
            seat.awaited_since = now


def hear_from(table: Table, member: Member, moving: bool) -> None:
    """A person who does anything at all has not wandered off. A slow game wants their move."""
    member.idle = False
    for seat in () if table.slow and table.playing and not moving else table.seats:
        if seat.owner == member.number:
            seat.awaited_since = seat.nudged = None


def welcome(table: Table) -> None:
    """While guests are still arriving, a host who has not started is keeping nobody waiting."""
    for seat in () if table.playing else table.seats:
        seat.awaited_since = seat.nudged = None


def since(table: Table) -> dict[str, int]:
    """By the seat's name. The first release kept no such time, so its last command stands in."""
    earliest = table.created if table.slow else 0
    return {
        seat.name: max(seat.awaited_since or owner.heard, earliest)
        for seat in _awaited(table)
        if (owner := table.owner(seat))
    }


def is_absent(table: Table, seat: Seat, now: int) -> bool:
    """Whether its person is away, or there but not playing."""
    owner = table.owner(seat)
    patience = limits.SLOW_STAND_IN_AFTER_MS if table.slow else limits.STAND_IN_AFTER_MS
    return owner is not None and (
        not table.counts_on(owner) or _waited(table, seat, now) >= patience
    )


def nudge(table: Table, member: Member, name: str, now: int) -> None:
    seat = _anothers_seat(table, member, name)
    if table.slow and _waited(table, seat, now) < limits.SLOW_NUDGE_AFTER_MS:
        raise Refusal(
            "too_soon",
            "A player can be nudged once the table has waited {minutes} minutes for them.",
            "too_soon_for_days",
            minutes=limits.SLOW_NUDGE_AFTER_MS // 60_000,
        )
    if _waited(table, seat, now) < limits.NUDGE_AFTER_MS:
        raise Refusal(
            "too_soon",
            "A player can be nudged once the table has waited {seconds} seconds for them.",
            seconds=limits.NUDGE_AFTER_MS // 1000,
        )
    pause = limits.SLOW_NUDGE_EVERY_MS if table.slow else limits.NUDGE_EVERY_MS
    if seat.nudged is None or now - seat.nudged >= pause:
        seat.nudged = now


def stand_in(table: Table, member: Member, name: str, now: int) -> None:
    seat = _anothers_seat(table, member, name)
    if member in table.watchers and not _falls_to_watchers(table, seat, now):
        raise Refusal("not_seated", "Only a player with a seat can do that.", "needs_seat")
    owner = table.owner(seat)
    if owner is None or not is_absent(table, seat, now):
        raise _not_absent(table)
    seat.bot, owner.idle = True, owner.idle or table.counts_on(owner)


def _not_absent(table: Table) -> Refusal:
    if table.slow:
        return Refusal(
            "not_away",
            "This game is played over days. A bot can take a seat after {days} days with no move.",
            "not_away_for_days",
            days=limits.SLOW_STAND_IN_AFTER_MS // 86_400_000,
        )
    return Refusal(
        "not_away",
        "A bot can take the seat only of a player who is away, or awaited {seconds} seconds.",
        seconds=limits.STAND_IN_AFTER_MS // 1000,
    )


def _falls_to_watchers(table: Table, seat: Seat, now: int) -> bool:
    """The players decide how long to wait for one another, unless they have all wandered off."""
    people = [other for other in table.seats if other.owner is not None]
    return _waited(table, seat, now) >= limits.WATCHERS_STAND_IN_AFTER_MS or all(
        is_absent(table, other, now) for other in people
    )


def _awaited(table: Table) -> list[Seat]:
    if table.one_phone:
        return []
    if table.playing:
        return [table.seats[number] for number in table.awaited if not table.seats[number].bot]
    host = table.host
    return [] if host is None or table.deserted or len(table.people) < 2 else [table.seats[host]]


def _waited(table: Table, seat: Seat, now: int) -> int:
    return now - since(table).get(seat.name, now)


def _anothers_seat(table: Table, member: Member, name: str) -> Seat:
    seat = table.seat_named(name)
    if seat.owner == member.number:
        raise Refusal("not_allowed", "That is your own seat.", "own_seat")
    return seat
