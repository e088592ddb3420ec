"""Who sits where: arriving, the queue, bots and leaving. People come before bots."""

from itertools import count

from tacit import limits
from tacit.names import clean_name, unique_name
from tacit.refusal import Refusal
from tacit.tables.step import Step
from tacit.tables.table import Member, Seat, Table

_BOT_NAMES = ("Pebble", "Maple", "Comet", "Juniper", "Tinker", "Clover", "Ember", "Moss")


def check_open(table: Table) -> None:
    if table.one_phone and table.members:
        raise Refusal("locked", "This table is played on one phone.", "one_phone")
    if table.locked:
        raise Refusal("locked", "This table is locked. Ask its host to open it.")


def admit(table: Table, key: str, name: str | None, now: int) -> Member:
    """Seat a newcomer if the lobby has room, else let them watch."""
    check_open(table)
    if name is None:
        raise Refusal("name_needed", "Type a name to join this table.")
    name = clean_name(name)
    seated = _has_room_for_a_person(table)
    if not seated and len(table.watchers) >= limits.WATCHERS:
        gone = next((watcher for watcher in table.watchers if watcher.away), None)
        if gone is None:
            raise Refusal(
                "table_full",
                "This table already has {most} watchers.",
                "too_many_watchers",
                most=limits.WATCHERS,
            )
        table.members.remove(gone)
    numbers = {member.number for member in table.members}
    number = next(n for n in count() if n not in numbers)
    member = Member(key, number, unique_name(name, table.names), now)
    table.members.append(member)
    table.departed.pop(key, None)
    if seated:
        _seat(table, member)
    return member


def add_guest(table: Table, owner: Member, name: str) -> None:
    table.seats.append(Seat(unique_name(clean_name(name), table.names), owner.number))


def add_bot(table: Table) -> None:
    info = table.game.info
    if table.match:
        raise Refusal("not_in_lobby", "Bots can be added in the lobby, between games.")
    if len(table.seats) >= info.max_seats:
        raise Refusal(
            "table_full", "{game} has only {most} seats.", game=info.name, most=info.max_seats
        )
    name = next((name for name in _BOT_NAMES if name not in table.names), "Bot")
    table.seats.append(Seat(unique_name(name, table.names), bot=True))


def sit(table: Table, member: Member) -> None:
    own, bots = table.seat_of(member), _bots(table)
    member.declined = None
    if own is not None:
        table.seats[own].bot = False
    elif table.left_to_bots and bots:
        give(max(bots, key=lambda seat: seat.vacated), member, member.name)
    else:
        enqueue(table, member)
        _seat_the_queue(table)


def enqueue(table: Table, watcher: Member) -> None:
    """The queue is in the order of the table's members."""
    if not watcher.queued:
        watcher.queued = True
        table.members.sort(key=lambda member: member is watcher)


def give(seat: Seat, member: Member, name: str) -> None:
    seat.owner, seat.bot, seat.vacated = member.number, False, False
    seat.awaited_since = seat.nudged = member.claims = None
    seat.name = member.name = name
    member.queued = False


def reseat(table: Table) -> None:
    """Between games: seats that were given up go, and those who were waiting sit down."""
    table.match = None
    table.seats = [seat for seat in table.seats if not seat.vacated]
    for seat in table.seats:
        owner = table.owner(seat)
        seat.bot = seat.bot and not (owner and owner.active)
    _seat_the_queue(table)
    _drop_spare_bots(table)


def leave(table: Table, member: Member) -> None:
    table.members.remove(member)
    vacate(table, member)
    if table.match is None or (table.host is None and not table.playing):
        reseat(table)


def vacate(table: Table, member: Member) -> None:
    for seat in table.seats:
        if seat.owner == member.number:
            seat.owner, seat.bot, seat.vacated = None, True, True


def remove(step: Step, name: str, remover: Member) -> None:
    table = step.table
    member = next((member for member in table.members if member.name == name), None)
    if member is remover:
        raise Refusal("not_allowed", "To give up your own seat, leave the table.", "remove_self")
    if member in table.players and remover in table.watchers and table.playing:
        raise Refusal("not_seated", "Only a player with a seat can do that.", "needs_seat")
    if member:
        step.dismiss(member, "removed")
        leave(table, member)
        return
    seat = table.seat_named(name)
    if table.match:
        raise Refusal(
            "not_in_lobby", "That seat can be removed in the lobby, between games.", "remove_later"
        )
    table.seats.remove(seat)
    reseat(table)


def _seat_the_queue(table: Table) -> None:
    for watcher in table.watchers:
        if watcher.queued and _has_room_for_a_person(table):
            _seat(table, watcher)


def _seat(table: Table, member: Member) -> None:
    table.seats.append(Seat(member.name, member.number))
    member.queued = False
    _drop_spare_bots(table)


def _drop_spare_bots(table: Table) -> None:
    while len(table.seats) > table.game.info.max_seats and (bots := _bots(table)):
        table.seats.remove(bots[-1])


def _bots(table: Table) -> list[Seat]:
    """Not those that only stand in."""
    return [seat for seat in table.seats if seat.owner is None]


def _has_room_for_a_person(table: Table) -> bool:
    return table.match is None and len(table.players) < table.game.info.max_seats
