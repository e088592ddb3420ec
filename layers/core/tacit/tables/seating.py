"""Who is at a table: arriving, bots and leaving."""

from collections.abc import Sequence
from itertools import count
from typing import Literal

from tacit import limits
from tacit.games.game import Strength
from tacit.names import clean_name, unique_name
from tacit.protocol.commands import Create, Join
from tacit.refusal import Refusal
from tacit.tables import authority, line_up, log, news, results
from tacit.tables.member import Device, Member, Parting, key_of
from tacit.tables.step import Step
from tacit.tables.table import Seat, Table

_BOT_NAMES = ("Pebble", "Maple", "Comet", "Juniper", "Tinker", "Clover", "Ember", "Moss")


def check_open(table: Table) -> None:
    if not table.kind.several_phones:
        raise authority.ONE_PHONE.refusal()
    if table.locked:
        raise Refusal("locked", "This table is locked. Ask its host to open it.")


def admit(step: Step, arrival: Create | Join) -> Member:
    """To join is to want to play: a newcomer gets a seat if the lobby has one, or else queues."""
    table = step.table
    if arrival.display:
        return _admit_display(step, arrival)
    if arrival.name is None:
        raise Refusal("name_needed", "Type a name to join this table.")
    name, plays = clean_name(arrival.name), not (isinstance(arrival, Join) and arrival.watch)
    seated = plays and line_up.has_room(table)
    crowded = len(table.watchers) >= limits.WATCHERS and not seated
    if (crowded or len(table.people) >= limits.PEOPLE) and not _make_room(step, table.watchers):
        raise Refusal(
            "table_full",
            "This table already has {most} watchers.",
            "too_many_watchers",
            most=limits.WATCHERS,
        )
    member = _add(step, arrival, unique_name(name, table.names))
    member.queued = plays
    if plays:
        log.note(step, "joined", member)
    if seated:
        line_up.seat(table, member)
    if not table.playing and (host := table.host):
        host.awaited_since = host.nudged = None  # While guests arrive, nobody is kept waiting.
    return member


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
    if gone:
        part(step.table, gone, "left")
    return gone is not None


def _add(step: Step, arrival: Create | Join, name: str) -> Member:
    """A device that was here before comes back as the same person, unless another now is."""
    table, key = step.table, key_of(arrival.token)
    if former := table.former(key):
        table.departed.remove(former)
    known = former and former.gone != "seat_moved"
    person, read = (former.id, former.read) if former and known else (table.new_id(), table.logged)
    slots = {member.device.slot for member in table.members}
    device = Device(key, next(slot for slot in count() if slot not in slots), step.now)
    table.members.append(Member(person, name, device, read=read))
    return table.members[-1]


def add_guest(table: Table, owner: Member, name: str) -> None:
    table.seats.append(Seat(table.new_id(), unique_name(clean_name(name), table.names), owner.id))


def add_bot(table: Table, strength: Strength = "medium", names: Sequence[str] = ()) -> None:
    free = (name for name in map(clean_name, (*names, *_BOT_NAMES)) if name not in table.names)
    name = unique_name(next(free, "Bot"), table.names)
    table.seats.append(Seat(table.new_id(), name, bot=True, strength=strength))


def hand_over(step: Step, host: Member, heir: Member) -> None:
    if heir is not host:
        step.table.host_id = heir.id
        log.note(step, "host", host, heir)


def find_host(step: Step) -> None:
    """A role that nobody holds goes to a player, and a loan ends with its cause."""
    table = step.table
    if table.person(table.host_id) is None:
        heir = max(table.players, key=table.kind.counts_on, default=None)
        if heir and table.host_id is not None:
            log.note(step, "host", whom=heir)
        table.host_id = heir.id if heir else None
    if (host := table.host) is None or host.id != table.deputy_id:
        table.deputy_id = None


def reseat(step: Step, choice: tuple[str, str] | None = None) -> None:
    """Between games: seats that were given up go, and those who were waiting sit down.

    `choice` is the next game and its mode, if they change.
    """
    table, finished = step.table, step.table.outcome is not None
    results.put_away(step)
    table.game_id, table.mode = choice or (table.game_id, table.mode)
    table.seats = [seat for seat in table.seats if not seat.vacated]
    for seat in table.seats:
        owner = table.person(seat.owner)
        seat.bot = seat.bot and not (owner and table.kind.counts_on(owner))
    line_up.draw_up(table, take_turns=finished)


def remove(step: Step, remover: Member, name: str | None, display: int | None) -> None:
    table = step.table
    if display:
        screen = next(member for member in table.members if member.display == display)
        step.dismiss(screen, "removed")
        part(table, screen, "removed")
    elif person := table.person_named(name):
        step.dismiss(person, "removed")
        log.note(step, "removed", remover, person)
        _go(step, person, "removed")
    else:
        table.seats.remove(table.the_seat(name))
        reseat(step)


def leave(step: Step, member: Member) -> None:
    table = step.table
    if member in table.players and (table.playing or table.kind.is_played_apart):
        log.note(step, "left", member)
    _go(step, member, "left")


def _go(step: Step, member: Member, how: Literal["left", "removed"]) -> None:
    table = step.table
    part(table, member, how)
    vacate(table, member, how)
    if not member.display and (table.match is None or not (table.players or table.playing)):
        reseat(step)


def part(table: Table, member: Member, how: Parting) -> None:
    """Those who have gone are remembered for what they are owed: the reason, and their results."""
    if member in table.members:
        table.members.remove(member)
    device = Device(member.device.key, 0, member.device.heard)
    device.subscriber = None if how == "left" else member.device.subscriber
    former = Member(member.id, member.name, device, read=member.read, gone=how, until=table.logged)
    table.departed.append(former)
    if len(table.departed) > limits.DEPARTED:
        table.departed.remove(
            min(table.departed[:-1], key=lambda each: _is_owed_a_result(table, each))
        )


def _is_owed_a_result(table: Table, former: Member) -> bool:
    return any(former.id in entry.players for entry in news.unread(table, former))


def vacate(table: Table, member: Member, how: Literal["left", "removed"]) -> None:
    for seat in table.seats:
        if seat.owner == member.id:
            seat.owner, seat.bot, seat.vacated = None, True, how
