"""Letting someone in: a newcomer, a display, or a kept table's member who was at home."""

from itertools import count

from tacit import limits
from tacit.names import clean_name, unique_name
from tacit.protocol.commands import Create, Join
from tacit.refusal import Refusal
from tacit.tables import line_up, log, seating
from tacit.tables.authority.wish import ONE_PHONE
from tacit.tables.kept import roll
from tacit.tables.member import Device, Member, key_of
from tacit.tables.step import Step
from tacit.tables.table import Table
from tacit.text import plain


def check_open(table: Table) -> None:
    if not table.kind.several_phones:
        raise ONE_PHONE.refusal()
    if table.locked:
        raise Refusal("locked", "This table is locked. Ask its host to open it.")


def admit(step: Step, arrival: Create | Join) -> Member:
    table = step.table
    if arrival.display:
        return _admit_display(step, arrival)
    if arrival.name is None:
        raise Refusal("name_needed", "Type a name to join this table.")
    name, plays = clean_name(arrival.name), _plays(arrival)
    _find_room(step, plays)
    at_home = step.papers.roll.at_home
    namesake = next((each for each in step.papers.people if plain(each.name) == plain(name)), None)
    if table.kept:
        roll.make_room(step, namesake is not None)
    member = _add(step, arrival, unique_name(name, table.names + [each.name for each in at_home]))
    # Far more often than a second Sam, this is the Sam whose phone has forgotten the table.
    if table.kept and namesake and namesake.away and namesake not in table.players:
        member.claims = namesake.name
    if plays:
        log.note(step, "joined", member)
    _show_in(table, member, plays)
    return member


def welcome_back(step: Step, member: Member, arrival: Create | Join) -> None:
    """One of a kept table's members, from home."""
    _find_room(step, _plays(arrival))
    roll.fetch(step, member)
    if member not in step.table.players:
        _show_in(step.table, member, _plays(arrival))


def _plays(arrival: Create | Join) -> bool:
    return not (isinstance(arrival, Join) and arrival.watch)


def _find_room(step: Step, plays: bool) -> None:
    table = step.table
    crowded = len(table.watchers) >= limits.WATCHERS and not (plays and line_up.has_room(table))
    if (crowded or len(table.people) >= limits.PEOPLE) and not _make_room(step, table.watchers):
        raise Refusal(
            "table_full",
            "This table already has {most} watchers.",
            "too_many_watchers",
            most=limits.WATCHERS,
        )


def _show_in(table: Table, member: Member, plays: bool) -> None:
    """To join is to want to play: they get a seat if the lobby has one, or else queue."""
    member.queued = plays
    if plays and line_up.has_room(table):
        line_up.seat(table, member)
    if not table.playing and (host := table.host):
        host.awaited_since = host.nudged = None  # While guests arrive, nobody is kept waiting.


def _admit_display(step: Step, arrival: Create | Join) -> Member:
    displays = [member for member in step.table.members if member.display]
    if len(displays) >= limits.DISPLAYS and not _make_room(step, displays):
        raise Refusal(
            "table_full",
            "This table already has {most} big screens.",
            "too_many_displays",
            most=limits.DISPLAYS,
        )
    display = _add(step, arrival, "")
    numbers = {other.display for other in displays if other in step.table.members}
    display.display = next(number for number in count(1) if number not in numbers)
    return display


def _make_room(step: Step, among: list[Member]) -> bool:
    gone = next((each for each in among if each.away and each.id != step.table.host_id), None)
    if gone and step.table.kept and not gone.display:
        roll.send_home(step, gone)
    elif gone:
        seating.part(step.table, gone, "left")
    return gone is not None


def _add(step: Step, arrival: Create | Join, name: str) -> Member:
    """A device that was here before comes back as the same person, unless another now is."""
    table, key = step.table, key_of(arrival.token)
    if former := table.former(key):
        table.departed.remove(former)
    known = former and former.gone != "seat_moved"
    person, read = (former.id, former.read) if former and known else (table.new_id(), table.logged)
    device = Device(key, table.free_slot(), step.now)
    table.members.append(Member(person, name, device, read=read))
    return table.members[-1]
