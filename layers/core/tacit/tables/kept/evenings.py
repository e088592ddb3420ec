"""When a kept table's evening is over, who has gone home, and whether its code admits anyone.

No wake is set for any of this. It is settled at the start of the table's next step.
"""

from collections.abc import Callable, Mapping

from tacit import limits
from tacit.tables import log, news, seating
from tacit.tables.kept import book, roll, standings
from tacit.tables.member import Member
from tacit.tables.step import Step
from tacit.tables.table import Entry, Table


def review(step: Step, heartbeats: Callable[[], Mapping[int, int]]) -> bool:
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


def admits(table: Table, key: str | None, now: int) -> bool:
    """Whether a stranger who has the table's code may learn that it is one."""
    if (kept := table.kept) is None or key == kept.key:
        return True
    company = any(not each.has_been_away(limits.GONE_HOME_MS, now) for each in table.people)
    return kept.open and company and now - kept.visited < limits.EVENING_GAP_MS


def adjourn(step: Step) -> None:
    close(step)
    for tonight in step.papers.book.evenings[-1:]:
        names = standings.names_of(step.papers.people)
        step.table.the_kept.podium = standings.podium(tonight, names)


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
    kept.evening, kept.open = kept.evening + 1, False
    table.finished, table.wins, table.bests = 0, [], []
    for member in table.members:
        member.last_game = member.streak = 0
    recently = step.now - limits.RECORD_KEPT_MS
    table.departed = [e for e in table.departed if max(e.until or 0, e.device.heard) > recently]
    table.log = [entry for entry in table.log if entry.at > recently and _is_owed(table, entry)]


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


def _notice_lull(step: Step, heartbeats: Callable[[], Mapping[int, int]]) -> bool:
    """The podium comes down. Nobody hears the last phone fall silent, so that is dated here."""
    seeming = [person.device for person in step.table.people if not person.away]
    beats, changed = heartbeats() if seeming else {}, step.table.the_kept.podium is not None
    step.table.the_kept.podium = None
    for device in seeming:
        sign = max(device.heard, beats.get(device.slot, 0))
        if step.now - sign >= limits.GONE_HOME_MS:
            device.presence, device.away_since, changed = "silent", sign, True
    return changed
