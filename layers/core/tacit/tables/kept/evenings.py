"""When a kept table's evening is over, who has gone home, and whether its code admits anyone.

No wake is set for any of this. It is settled at the start of the table's next step.
"""

from collections.abc import Callable, Mapping
from dataclasses import replace

from tacit import limits
from tacit.tables import log, news, seating
from tacit.tables.kept import book, roll, standings
from tacit.tables.member import Member
from tacit.tables.step import Step
from tacit.tables.table import Entry, Table

Heartbeats = Callable[[], Mapping[int, int]]
"""Reads the time of each device's last, by its slot."""


def review(step: Step, heartbeats: Heartbeats) -> bool:
    """Whether that changes the table."""
    table, now = step.table, step.now
    if (kept := table.kept) is None:
        return False
    changed = now - kept.visited >= limits.GONE_HOME_MS and _notice_lull(step, heartbeats)
    if over := is_over(table, now):
        close(step)
    gone = _gone_home(table, now)
    for member in gone:
        roll.send_home(step, member)
    if gone and not table.people:
        _clear(step)
        table.locked = False  # Or a table that every phone had forgotten could never be opened.
    elif gone and table.match is None:
        seating.reseat(step)
    return changed or over or bool(gone)


def is_over(table: Table, now: int) -> bool:
    """A live game that was left lying is given as long as at any table. One over days stays."""
    if table.playing:
        lapses = max(table.kept_until, table.the_kept.visited + limits.TABLE_IDLE_MS)
        return not table.kind.is_played_apart and now >= lapses
    last = max((entry.at for entry in log.results(table)), default=0)
    return table.finished > 0 and now - last >= table.kind.evening_gap_ms


def admits(step: Step, key: str | None, heartbeats: Heartbeats) -> bool:
    """Whether a stranger who has the table's code may learn that it is one."""
    table, kept = step.table, step.table.kept
    if kept is None or key == kept.key:
        return True
    if step.now - kept.visited >= limits.EVENING_GAP_MS:
        return False
    under_way = not table.kind.is_played_apart and (table.match or table.finished)
    since = step.now - (limits.GONE_HOME_MS if under_way else limits.DOOR_CLOSES_MS)
    beats = heartbeats()
    return any(_last_sign(person, beats) > since for person in table.people)


def adjourn(step: Step) -> None:
    kept = step.table.the_kept
    parts = [each for each in book.catch_up(step).evenings if each.number == kept.evening]
    close(step)
    if parts:
        tonight = replace(parts[0], games=[game for part in parts for game in part.games])
        kept.podium = standings.podium(tonight, standings.names_of(step.papers.people))


def new_season(step: Step) -> None:
    """A season with no evening yet is new already."""
    close(step)
    pages = step.papers.book
    pages.season += any(evening.season == pages.season for evening in pages.evenings)


def close(step: Step) -> None:
    """The table is left with no more than it still owes to someone."""
    table, kept = step.table, step.table.the_kept
    book.catch_up(step)
    _clear(step)
    kept.evening += 1
    table.finished, table.wins, table.bests = 0, [], []
    for member in table.members:
        member.last_game = member.streak = 0
    recently = step.now - limits.RECORD_KEPT_MS
    table.departed = [e for e in table.departed if max(e.until or 0, e.device.heard) > recently]
    log.drop(step, [e for e in table.log if e.at <= recently or not _is_owed(table, e)])


def _gone_home(table: Table, now: int) -> list[Member]:
    """A finished game keeps its players for as long as anyone may be looking at it."""
    gone = [each for each in table.people if each.has_been_away(table.kind.gone_home_ms, now)]
    if table.playing:
        return []
    stay = table.players if table.match and gone != table.people else []
    return [each for each in gone if each not in stay]


def _clear(step: Step) -> None:
    table = step.table
    seating.reseat(step)
    table.seats = [seat for seat in table.seats if seat.owner is not None]
    table.lesson, table.the_kept.podium = 0, None


def _is_owed(table: Table, entry: Entry) -> bool:
    unread_by = (each for each in table.people + table.departed if each.read < entry.at)
    return bool(entry.held) or any(news.is_theirs(each, entry) for each in unread_by)


def _notice_lull(step: Step, heartbeats: Heartbeats) -> bool:
    """The podium comes down. Nobody hears the last phone fall silent, so that is dated here."""
    kept, seeming = step.table.the_kept, [each for each in step.table.people if not each.away]
    beats, changed = heartbeats() if seeming else {}, kept.podium is not None
    kept.podium = None
    for person in seeming:
        if step.now - (sign := _last_sign(person, beats)) >= limits.GONE_HOME_MS:
            person.device.presence, person.device.away_since, changed = "silent", sign, True
    return changed


def _last_sign(person: Member, beats: Mapping[int, int]) -> int:
    device = person.device
    return device.away_since or max(device.heard, beats.get(device.slot, 0))
