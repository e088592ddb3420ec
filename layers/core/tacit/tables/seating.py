"""Who sits where: arriving, bots and leaving."""

from itertools import count

from tacit import limits
from tacit.games.game import Strength
from tacit.names import clean_name, unique_name
from tacit.refusal import Refusal
from tacit.tables import line_up
from tacit.tables.step import Step
from tacit.tables.table import Member, Seat, Table

_BOT_NAMES = ("Pebble", "Maple", "Comet", "Juniper", "Tinker", "Clover", "Ember", "Moss")


def check_open(table: Table) -> None:
    if table.one_phone and table.members:
        raise Refusal("locked", "This table is played on one phone.", "one_phone")
    if table.locked:
        raise Refusal("locked", "This table is locked. Ask its host to open it.")


def admit(table: Table, key: str, name: str | None, now: int, watch: bool = False) -> Member:
    """Seat a newcomer if the lobby has room, else let them watch."""
    check_open(table)
    if name is None:
        raise Refusal("name_needed", "Type a name to join this table.")
    name = clean_name(name)
    seated = line_up.has_room(table) and not watch
    crowded = len(table.watchers) >= limits.WATCHERS and not seated
    if (crowded or len(table.people) >= limits.PEOPLE) and not _make_room(table, table.watchers):
        raise Refusal(
            "table_full",
            "This table already has {most} watchers.",
            "too_many_watchers",
            most=limits.WATCHERS,
        )
    member = _add(table, key, unique_name(name, table.names), now)
    if seated:
        line_up.seat(table, member)
    return member


def admit_display(table: Table, key: str, now: int) -> Member:
    check_open(table)
    displays = [member for member in table.members if member.display]
    if len(displays) >= limits.DISPLAYS and not _make_room(table, displays):
        raise Refusal(
            "table_full",
            "This table already has {most} big screens.",
            "too_many_displays",
            most=limits.DISPLAYS,
        )
    display = _add(table, key, "", now)
    display.display = True
    return display


def _make_room(table: Table, among: list[Member]) -> bool:
    gone = next((member for member in among if member.away), None)
    if gone:
        table.members.remove(gone)
    return gone is not None


def _add(table: Table, key: str, name: str, now: int) -> Member:
    numbers = {member.number for member in table.members}
    table.members.append(Member(key, next(n for n in count() if n not in numbers), name, now))
    table.departed.pop(key, None)
    return table.members[-1]


def add_guest(table: Table, owner: Member, name: str) -> None:
    table.seats.append(Seat(unique_name(clean_name(name), table.names), owner.number))


def add_bot(table: Table, strength: Strength = "medium") -> None:
    info = table.game.info
    if table.match:
        raise Refusal("not_in_lobby", "Bots can be added in the lobby, between games.")
    if len(table.seats) >= info.max_seats:
        raise Refusal(
            "table_full", "{game} has only {most} seats.", game=info.name, most=info.max_seats
        )
    name = next((name for name in _BOT_NAMES if name not in table.names), "Bot")
    table.seats.append(Seat(unique_name(name, table.names), bot=True, strength=strength))


def sit(table: Table, member: Member) -> None:
    own, bots = table.seat_of(member), line_up.bots(table)
    member.declined, member.resting = None, False
    if own is not None:
        table.seats[own].bot = False
    elif table.left_to_bots and bots:
        give(max(bots, key=lambda seat: seat.vacated), member, member.name)
    else:
        line_up.enqueue(table, member)
        line_up.fill(table)


def give(seat: Seat, member: Member, name: str) -> None:
    seat.owner, seat.bot, seat.vacated = member.number, False, False
    seat.awaited_since = seat.nudged = member.claims = None
    seat.name = member.name = name
    seat.strength = "medium"
    member.queued = False


def reseat(table: Table, choice: tuple[str, str] | None = None) -> None:
    """Between games: seats that were given up go, and those who were waiting sit down.

    `choice` is the next game and its mode, if they change.
    """
    finished, table.match = table.outcome is not None, None
    table.game_id, table.mode = choice or (table.game_id, table.mode)
    table.seats = [seat for seat in table.seats if not seat.vacated]
    for seat in table.seats:
        owner = table.owner(seat)
        seat.bot = seat.bot and not (owner and table.counts_on(owner))
    line_up.draw_up(table, take_turns=finished)


def leave(table: Table, member: Member) -> None:
    table.members.remove(member)
    if member.display:
        return
    vacate(table, member)
    if table.match is None or (table.host is None and not table.playing):
        reseat(table)


def vacate(table: Table, member: Member) -> None:
    for seat in table.seats:
        if seat.owner == member.number:
            seat.owner, seat.bot, seat.vacated = None, True, True


def remove(step: Step, name: str, remover: Member) -> None:
    table = step.table
    member = next((member for member in table.people if member.name == name), None)
    if member is remover:
        raise Refusal("not_allowed", "To give up your own seat, leave the table.", "remove_self")
    if (
        member in table.players
        and table.playing
        and not (remover.leads or remover in table.players)
    ):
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
