"""Whose link is poor or silent, while a game is being played against the clock.

- The phones then take turns to send their heartbeats, one every `TURN_MS`, so each is missed by the
  next and a table's heartbeats cost the same at any size. A pong tells a phone when its turn is.
- Only heartbeats are judged. They depend on no card, so the sign cannot tell of one.
- The sign changes nothing in the game: that is for `presence`.
"""

from collections.abc import Mapping

from tacit.games.referee import AgainstTheClock
from tacit.protocol.commands import Ping
from tacit.tables.member import Member
from tacit.tables.step import Step
from tacit.tables.table import Table

TURN_MS = 2250
"""Heartbeats are half of what a game costs on AWS, so this weighs that against a quick sign."""
MISSED_MS = 1200
POOR_TRIP_MS = 250
GOOD_TRIP_MS = 200


def hear_heartbeat(member: Member, ping: Ping, arrived: int) -> bool:
    """Whether its sign changes. One odd round trip changes nothing until a second agrees."""
    before = member.device.link
    if member.device.link == "silent":
        member.device.link = "good"
    elif _disagrees(member, ping, arrived) and not _in_turn(ping):
        member.device.link = "poor" if member.device.link == "good" else "good"
    return member.device.link != before


def notice_missed_turns(table: Table, heartbeats: Mapping[int, int], now: int) -> bool:
    """Whether anyone has newly missed one."""
    since, callers = _roll(table)
    missed = [
        member
        for member in callers
        if member.device.link != "silent"
        and not member.away
        and now - _turn(callers, member, max(since, heartbeats.get(member.device.slot, 0)))
        > MISSED_MS
    ]
    for member in missed:
        member.device.link = "silent"
    return bool(missed)


def next_heartbeat(step: Step, member: Member, ping: Ping, arrived: int) -> int | None:
    """When this phone's next is due, if that is not the usual time."""
    _, callers = _roll(step.table)
    if member not in callers:
        return None
    if _disagrees(member, ping, arrived) and _in_turn(ping):
        return step.now
    return _turn(callers, member, step.now)


def _roll(table: Table) -> tuple[int, list[Member]]:
    """Since when phones have been taking turns, and which. One alone has nobody to tell."""
    referee, match = table.referee, table.match
    if not (match and isinstance(referee, AgainstTheClock) and table.playing):
        return 0, []
    since = referee.timed_from(match.live)
    owners = [table.person(seat.owner) for seat in table.seats if not seat.bot]
    callers = [owner for owner in owners if owner and owner.device.paced]
    return (0, []) if since is None or len(callers) < 2 else (since, callers)


def _turn(callers: list[Member], member: Member, after: int) -> int:
    round_ms = len(callers) * TURN_MS
    return after + round_ms - (after - callers.index(member) * TURN_MS) % round_ms


def _in_turn(ping: Ping) -> bool:
    """As against a second try, asked for at once."""
    return ping.due is not None and ping.due % TURN_MS == 0


def _disagrees(member: Member, ping: Ping, arrived: int) -> bool:
    """A phone counts from when the pong reached it, so its ping is late by one round trip."""
    if ping.due is None:
        return False
    trip = arrived - ping.due
    return trip < GOOD_TRIP_MS if member.device.link == "poor" else trip > POOR_TRIP_MS
