"""Who plays the next game, when there are more people than seats.

- People come before bots.
- Those who do not fit sit out in a queue, which is in the order of the table's members.
- After each finished game, those who have sat out longest play next.
"""

from functools import partial

from tacit.refusal import Refusal
from tacit.tables.table import Member, Seat, Table


def bots(table: Table) -> list[Seat]:
    """Not those that only stand in."""
    return [seat for seat in table.seats if seat.owner is None]


def has_room(table: Table) -> bool:
    return table.match is None and len(table.players) < table.game.info.max_seats


def enqueue(table: Table, watcher: Member) -> None:
    if not watcher.queued:
        watcher.queued = True
        table.members.sort(key=lambda member: member is watcher)


def seat(table: Table, member: Member) -> None:
    table.seats.append(Seat(member.name, member.number))
    member.queued = False
    _drop_spare_bots(table)


def fill(table: Table) -> None:
    for watcher in sorted(_queue(table), key=partial(_claim, table)):
        if has_room(table):
            seat(table, watcher)


def draw_up(table: Table, take_turns: bool) -> None:
    """Fit the seats to the table's game. In the lobby."""
    for player in table.players:
        if player.resting:
            _unseat(table, player, queued=False)
    if not table.one_phone:
        rivals = table.players + (_queue(table) if take_turns else [])
        for person in sorted(rivals, key=partial(_claim, table))[table.game.info.max_seats :]:
            if not person.queued:
                _unseat(table, person, queued=True)
    fill(table)
    _drop_spare_bots(table)


def sit_out(table: Table, member: Member) -> None:
    _check_several_phones(table)
    member.queued, member.resting = False, member in table.players
    if table.match is None:
        draw_up(table, take_turns=False)


def place(table: Table, name: str, playing: bool) -> None:
    _check_several_phones(table)
    if table.match:
        raise Refusal(
            "not_in_lobby", "Choose who plays in the lobby, between games.", "place_later"
        )
    person = table.person_named(name)
    if playing and person not in table.players:
        if not has_room(table):
            # Not the host, who is choosing; and the earliest seated, not one who was just placed.
            guests = [player for player in table.players if not table.hosted_by(player)]
            _unseat(table, max(guests, key=partial(_claim, table)), queued=True)
        seat(table, person)
    elif not playing and person in table.players:
        _unseat(table, person, queued=False)
        waiting = bool(_queue(table))
        fill(table)
        if waiting:
            enqueue(table, person)


def hand_over(table: Table, name: str) -> None:
    heir = table.person_named(name)
    for person in table.people:
        person.leads = person is heir


def _queue(table: Table) -> list[Member]:
    return [watcher for watcher in table.watchers if watcher.queued]


def _claim(table: Table, person: Member) -> tuple[bool, int, int]:
    """Lowest first: who is there, played longest ago, and has played the fewest in a row."""
    return not table.counts_on(person), person.last_game, person.streak


def _unseat(table: Table, player: Member, queued: bool) -> None:
    player.leads |= table.hosted_by(player) and not any(person.leads for person in table.people)
    table.seats = [seat for seat in table.seats if seat.owner != player.number]
    player.resting = player.idle = False
    if queued:
        enqueue(table, player)


def _drop_spare_bots(table: Table) -> None:
    while len(table.seats) > table.game.info.max_seats and (spare := bots(table)):
        table.seats.remove(spare[-1])


def _check_several_phones(table: Table) -> None:
    if table.one_phone:
        raise Refusal("locked", "This table is played on one phone.", "one_phone")
