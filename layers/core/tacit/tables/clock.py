"""Time that does not count: a server's clock that steps back, and a server that rests."""

from dataclasses import replace

from tacit.tables.table import Table

SKEW_MS = 2000
"""How far the clocks of the server's machines may differ, before that is taken for a step."""


def follow_back(table: Table, now: int) -> bool:
    """If the clock has stepped back, so does every time at the table. Whether it has."""
    ms = table.changed - now
    if ms <= SKEW_MS:
        return False
    _move_waits(table, -ms, now)
    table.reaction, table.due, table.superseded = None, None, []
    if table.match:
        table.match.live = table.referee.set_back(table.match.live, ms)
    for member in table.members:
        member.device.heard, member.reacted = now, 0
        if (subscriber := member.device.subscriber) and subscriber.owed:
            subscriber.owed = replace(subscriber.owed, since=now)
    return True


def rest(table: Table, since: int, at_most_until: int) -> None:
    table.resting_since = table.resting_since or since
    table.kept_until = table.kind.closes(at_most_until, at_most_until)


def resume(table: Table, now: int) -> None:
    """Nobody could move during the rest, so its life and each wait go on from where they stood."""
    _move_waits(table, now - (table.resting_since or now), now)
    table.resting_since = None


def _move_waits(table: Table, ms: int, now: int) -> None:
    def moved(moment: int | None) -> int | None:
        return None if moment is None else min(moment + ms, now)

    table.renewed = min(table.renewed + ms, now)
    if kept := table.kept:
        kept.visited = min(kept.visited + ms, now)
        kept.regular_visited = min(kept.regular_visited + ms, now)
    for member in table.members:
        member.awaited_since, member.nudged = moved(member.awaited_since), moved(member.nudged)
        member.device.away_since = moved(member.device.away_since)
