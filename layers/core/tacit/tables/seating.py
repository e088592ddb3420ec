"""Who sits where: arriving, leaving, bots, and moving a seat to another device."""

from itertools import count

from tacit import limits
from tacit.names import clean_name, unique_name
from tacit.refusal import Refusal, stale
from tacit.tables.step import Step
from tacit.tables.table import Member, Seat, Table

_BOT_NAMES = ("Pebble", "Maple", "Comet", "Juniper", "Tinker", "Clover", "Ember", "Moss")


def admit(table: Table, key: str, name: str | None, now: int) -> Member:
    """Seat a newcomer if the lobby has room, else let them watch."""
    if table.locked or (table.one_phone and table.members):
        why = "is played on one phone" if table.one_phone else "is locked. Ask its host to open it"
        raise Refusal("locked", f"This table {why}.")
    if name is None:
        raise Refusal("name_needed", "Type a name to join this table.")
    name = clean_name(name)
    seated = _has_room(table)
    if not seated and len(table.watchers) >= limits.WATCHERS:
        gone = next((watcher for watcher in table.watchers if watcher.away), None)
        if gone is None:
            raise Refusal("table_full", f"This table already has {limits.WATCHERS} watchers.")
        table.members.remove(gone)
    numbers = {member.number for member in table.members}
    number = next(n for n in count() if n not in numbers)
    member = Member(key, number, unique_name(name, table.names), now)
    table.members.append(member)
    if seated:
        _seat(table, member)
    return member


def add_guest(table: Table, owner: Member, name: str) -> None:
    table.seats.append(Seat(unique_name(clean_name(name), table.names), owner.number))


def add_bot(table: Table) -> None:
    if table.match:
        raise Refusal("not_in_lobby", "Bots can be added in the lobby, between games.")
    _check_room(table)
    name = next((name for name in _BOT_NAMES if name not in table.names), "Bot")
    table.seats.append(Seat(unique_name(name, table.names), bot=True))


def sit(table: Table, member: Member) -> None:
    own = table.seat_of(member)
    if own is not None:
        table.seats[own].bot = False
    elif table.match:
        member.queued = True
    else:
        _check_room(table)
        _seat(table, member)


def reseat(table: Table) -> None:
    """Between games: seats that were given up go, and those who were waiting sit down."""
    table.match = None
    table.seats = [seat for seat in table.seats if not seat.vacated]
    for seat in table.seats:
        seat.bot = seat.bot and (seat.owner is None or table.is_away(seat))
    for watcher in table.watchers:
        if watcher.queued and _has_room(table):
            _seat(table, watcher)


def leave(table: Table, member: Member) -> None:
    table.members.remove(member)
    for seat in table.seats:
        if seat.owner == member.number:
            seat.owner, seat.bot, seat.vacated = None, True, True
    if table.match is None or (table.host is None and not table.playing):
        reseat(table)


def remove(step: Step, name: str, host: Member) -> None:
    table = step.table
    member = next((member for member in table.members if member.name == name), None)
    if member is host:
        raise Refusal("not_allowed", "To give up your own seat, leave the table.")
    if member:
        step.dismiss(member, "removed")
        leave(table, member)
        return
    seat = _seat_named(table, name)
    if table.match:
        raise Refusal("not_in_lobby", "That seat can be removed in the lobby, between games.")
    table.seats.remove(seat)
    reseat(table)


def stand_in(table: Table, name: str) -> None:
    seat = _seat_named(table, name)
    if not table.is_away(seat):
        raise Refusal("not_away", "A bot can take only the seat of a player who is away.")
    seat.bot = True


def claim(table: Table, member: Member, name: str | None) -> None:
    if table.seat_of(member) is not None:
        raise Refusal("not_allowed", "You already have a seat.")
    if name is not None:
        _seat_named(table, name)
    member.claims = name


def approve(step: Step, name: str, seat_name: str, allow: bool) -> None:
    table = step.table
    asker = next((w for w in table.watchers if (w.name, w.claims) == (name, seat_name)), None)
    if asker is None:
        raise stale("That request has been answered or withdrawn.")
    if allow:
        seat = _seat_named(table, seat_name)
        if before := table.owner(seat):
            step.dismiss(before, "seat_moved")
            table.members.remove(before)
        seat.owner, seat.bot, seat.vacated = asker.number, False, False
        asker.name, asker.queued = seat.name, False
    asker.claims = None


def _seat(table: Table, member: Member) -> None:
    table.seats.append(Seat(member.name, member.number))
    member.queued, member.claims = False, None


def _seat_named(table: Table, name: str) -> Seat:
    seat = next((seat for seat in table.seats if seat.name == name), None)
    if seat is None:
        raise Refusal("no_such_player", "Nobody of that name is at the table.")
    return seat


def _has_room(table: Table) -> bool:
    return table.match is None and len(table.seats) < table.game.info.max_seats


def _check_room(table: Table) -> None:
    if not _has_room(table):
        info = table.game.info
        raise Refusal("table_full", f"{info.name} has only {info.max_seats} seats.")
