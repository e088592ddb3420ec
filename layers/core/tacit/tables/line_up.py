"""Who plays the next game, when there are more people than seats.

- People come before bots.
- Those who do not fit sit out in a queue, which is in the order of the table's members.
- After each finished game, those who have sat out longest play next.
- Whether someone is there counts only at the moment that the game starts.
"""

from copy import copy
from dataclasses import replace

from tacit.games.registry import GAME_IDS, find_game
from tacit.tables import log
from tacit.tables.member import Member
from tacit.tables.step import Step
from tacit.tables.table import Seat, Table


def has_room(table: Table) -> bool:
    return table.match is None and len(table.players) < table.game.info.max_seats


def wanted_seats(table: Table) -> int:
    """For the next game, by people and bots, whether or not it has that many."""
    kept = sum(not seat.vacated for seat in table.seats)
    return kept - sum(player.resting for player in table.players) + len(_queue(table))


def enqueue(table: Table, watcher: Member) -> None:
    if not watcher.queued:
        watcher.queued = True
        table.members.sort(key=lambda member: member is watcher)


def seat(table: Table, member: Member) -> None:
    table.seats.append(Seat(member.id, member.name, member.id))
    member.queued = False
    _drop_spare_bots(table)


def fill(table: Table) -> None:
    for watcher in _queue(table):
        if has_room(table):
            seat(table, watcher)


def draw_up(table: Table, take_turns: bool) -> None:
    """Fit the seats to the table's game. In the lobby."""
    for player in table.players:
        if player.resting:
            _unseat(table, player, queued=False)
    rivals = table.players + (_queue(table) if take_turns else [])
    for person in sorted(rivals, key=_claim)[table.game.info.max_seats :]:
        if not person.queued:
            _unseat(table, person, queued=True)
    fill(table)
    _drop_spare_bots(table)


def seat_those_here(table: Table) -> None:
    """As a game starts, those who are missed give way to those in the queue who are not."""
    missed = [player for player in table.players if not table.kind.counts_on(player)]
    here = filter(table.kind.counts_on, _queue(table))
    for player, watcher in zip(reversed(missed), here, strict=False):
        _unseat(table, player, queued=True)
        table.members.sort(key=lambda member: member is not player)
        seat(table, watcher)


def left_out(table: Table) -> dict[str, tuple[str, ...]]:
    """Who would sit out each game that is too small, found by drawing it up on a copy."""
    found = {}
    for game_id in GAME_IDS:
        if len(table.people) <= find_game(game_id).info.max_seats:
            continue
        seats = [seat for seat in table.seats if not seat.vacated]
        members = list(map(copy, table.members))
        trial = replace(table, game_id=game_id, match=None, seats=seats, members=members)
        draw_up(trial, take_turns=table.match is not None)
        seat_those_here(trial)
        if queue := _queue(trial):
            found[game_id] = tuple(person.name for person in queue)
    return found


def sit_out(table: Table, member: Member) -> None:
    member.queued, member.resting = False, member in table.players
    if table.match is None:
        draw_up(table, take_turns=False)


def place(step: Step, host: Member, person: Member, playing: bool) -> None:
    table, before = step.table, step.table.players
    if playing and person not in table.players:
        if not has_room(table):
            # Not the host, who is choosing; and the earliest seated, not one who was just placed.
            guests = [player for player in table.players if player is not host]
            _unseat(table, max(guests, key=_claim), queued=True)
        seat(table, person)
    elif not playing and person in table.players:
        _unseat(table, person, queued=False)
        waiting = bool(_queue(table))
        fill(table)
        if waiting:
            enqueue(table, person)
    for player in before:
        if player not in table.players:
            log.note(step, "benched", host, player)


def _queue(table: Table) -> list[Member]:
    return sorted((watcher for watcher in table.watchers if watcher.queued), key=_claim)


def _claim(person: Member) -> tuple[int, int]:
    """Lowest first: who played longest ago, and has played the fewest in a row."""
    return person.last_game, person.streak


def _unseat(table: Table, player: Member, queued: bool) -> None:
    table.seats = [seat for seat in table.seats if seat.owner != player.id]
    player.resting = False
    if queued:
        enqueue(table, player)


def _drop_spare_bots(table: Table) -> None:
    spare = [seat for seat in table.seats if seat.owner is None]
    while len(table.seats) > table.game.info.max_seats and spare:
        table.seats.remove(spare.pop())
