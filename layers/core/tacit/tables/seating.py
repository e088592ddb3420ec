"""Who is at a table: bots, the host, and leaving."""

from collections.abc import Sequence
from typing import Literal

from tacit import limits
from tacit.games.game import Strength
from tacit.names import clean_name, unique_name
from tacit.tables import line_up, log, news, results
from tacit.tables.member import Device, Member, Parting
from tacit.tables.step import Step
from tacit.tables.table import Seat, Table

_BOT_NAMES = ("Pebble", "Maple", "Comet", "Juniper", "Tinker", "Clover", "Ember", "Moss")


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
    if table.person(table.host_id) is None and not _waits_for_host(table):
        heir = _heir(step)
        if heir and table.host_id is not None:
            log.note(step, "host", whom=heir)
        table.host_id = heir.id if heir else None
    host = table.host
    if host and table.kept and table.kept.host_home is not None:
        # For the whole evening, or the powers would pass round with the first seat.
        table.deputy_id = (table.person(table.deputy_id) or host).id
    elif host is None or host.id != table.deputy_id:
        table.deputy_id = None


def _heir(step: Step) -> Member | None:
    """At a kept table a regular comes first, even one who is at home."""
    table = step.table
    regulars = [each for each in table.players + table.watchers if each.tie == "regular"]
    if not regulars:
        for regular in (each for each in step.papers.roll.at_home[::-1] if each.tie == "regular"):
            table.the_kept.host_home = step.now
            return regular
    return max(regulars or table.players, key=table.kind.counts_on, default=None)


def _waits_for_host(table: Table) -> bool:
    """A kept table does, until regulars are still playing long after the host last came."""
    if (kept := table.kept) is None or kept.host_home is None:
        return False
    overdue = kept.host_home + limits.HOST_MISSED_MS
    played_on = any(entry.counts and entry.at >= overdue for entry in log.results(table))
    if played_on and any(player.tie == "regular" for player in table.players):
        kept.host_home = None
    return kept.host_home is not None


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
    if table.kept and how != "seat_moved":
        _take_name_off(table, former)
    if len(table.departed) > limits.DEPARTED:
        table.departed.remove(
            min(table.departed[:-1], key=lambda each: _is_owed_a_result(table, each))
        )


def _take_name_off(table: Table, former: Member) -> None:
    table.wins = [each for each in table.wins if each.id != former.id]
    for best in table.bests:
        best.winners = [name for name in best.winners if name != former.name]
    if podium := table.the_kept.podium:
        podium.wins.pop(former.name, None)
        podium.teams = tuple(team for team in podium.teams if former.name not in team.names)
    former.name = ""


def _is_owed_a_result(table: Table, former: Member) -> bool:
    return any(former.id in entry.players for entry in news.unread(table, former))


def vacate(table: Table, member: Member, how: Literal["left", "removed"]) -> None:
    for seat in table.seats:
        if seat.owner == member.id:
            seat.owner, seat.bot, seat.vacated = None, True, how
