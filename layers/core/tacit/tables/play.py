"""Running a game at a table: between the members, the referee and the record."""

import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from tacit import records
from tacit.games.chance import LoggedShuffle
from tacit.games.game import Encore
from tacit.games.moves import read_move
from tacit.games.referee import Call, Scene, Sitter
from tacit.names import fenced
from tacit.protocol.commands import Tap
from tacit.refusal import Refusal, stale
from tacit.tables.step import Step
from tacit.tables.table import Match, Member, Table

_MOST_MISSED = 40
_compact = json.JSONEncoder(separators=(",", ":")).encode


def begin(step: Step, encore: Encore | None = None) -> None:
    table, game = step.table, step.table.game
    mode, head_start = (encore.mode, dict(encore.head_start)) if encore else (table.mode, {})
    shuffle = LoggedShuffle(step.rng)
    state = game.with_head_start(game.setup(len(table.seats), mode, shuffle), head_start)
    live = game.referee.begin(state, len(table.seats))
    table.match = Match(mode, live, _extend("", shuffle.results), head_start=head_start)
    table.matches += 1
    step.counts["GamesStarted"] += 1


def move(step: Step, member: Member, tap: Tap, arrived: int) -> None:
    table = step.table
    match = running(table, tap.match)
    seat = playing_seat(table, member)
    if seat is None and table.passed_round:
        raise Refusal("covered", "Pass the phone on, and let the next player uncover it.")
    if seat is None:
        raise Refusal("not_seated", "You are watching this game.")
    if table.seats[seat].bot:
        raise Refusal("bot_playing", "A bot is playing your seat. Take it back first.")
    referee = table.game.referee
    tapped = arrived if tap.at is None else tap.at
    call = Call(seat, read_move(referee.move_type, tap.move), tap.turn, tapped, arrived)
    with _scene(step, match) as scene:
        referee.hear(match.live, call, scene)
    match.missed.pop(seat, None)
    step.counts["Moves"] += 1


def settle(step: Step) -> None:
    """Let the referee act on whatever has changed or come due. Ends every step."""
    table = step.table
    referee = table.game.referee
    if table.match and table.playing:
        with _scene(step, table.match) as scene:
            referee.settle(table.match.live, scene)
    table.due = referee.due(table.match.live) if table.match and table.playing else None


def running(table: Table, number: int) -> Match:
    if table.match is None or number != table.matches or not table.playing:
        raise stale("That game is not being played.")
    return table.match


def playing_seat(table: Table, member: Member) -> int | None:
    """The seat whose secrets this member may see now."""
    if table.match and table.passed_round:
        return table.match.holder
    return table.seat_of(member)


def next_holder(table: Table) -> int | None:
    """Who a phone that is passed round should be with."""
    awaited = table.game.referee.awaited(table.match.live) if table.match and table.playing else ()
    return next((seat for seat in awaited if not table.seats[seat].bot), None)


def uncover(table: Table, seat: int) -> None:
    if not table.match or not table.passed_round or seat != next_holder(table):
        raise stale("The phone is not waiting for that player.")
    table.match.holder = seat


def record(table: Table) -> dict[str, Any]:
    if table.match is None or table.playing:
        raise Refusal("no_record", "A record can be saved only when a game has finished.")
    return {
        "format": records.FORMAT,
        "game": table.game_id,
        "mode": table.match.mode,
        "players": len(table.seats),
        "names": [seat.name for seat in table.seats],
        **table.match.head_start,
        "shuffles": json.loads(f"[{table.match.shuffles}]"),
        "moves": json.loads(f"[{table.match.moves}]"),
    }


@contextmanager
def _scene(step: Step, match: Match) -> Iterator[Scene]:
    """Set the scene for the referee, then write down what it did."""
    table = step.table
    sitters = []
    for seat in table.seats:
        owner = None if seat.bot else table.owner(seat)
        sitters.append(Sitter(False, owner.away, owner.answers) if owner else Sitter(bot=True))
    attended = any(not member.away for member in table.members)
    shuffle = LoggedShuffle(step.rng)
    scene = Scene(step.now, sitters, attended, step.may_think, shuffle, step.rng)
    yield scene

    match.shuffles = _extend(match.shuffles, shuffle.results)
    match.moves = _extend(match.moves, [(seat, *move) for seat, move in scene.settled])
    step.events += scene.events
    if not table.playing:
        step.counts["GamesFinished"] += 1
    if table.passed_round:
        _pass_on(table, match, scene.events)


def _pass_on(table: Table, match: Match, events: Sequence[Any]) -> None:
    names = [fenced(seat.name) for seat in table.seats]
    told = [table.game.tell(event, names) for event in events]
    for number, seat in enumerate(table.seats):
        if told and not seat.bot:
            match.missed[number] = [*match.missed.get(number, ()), *told][-_MOST_MISSED:]
    if match.holder != next_holder(table):
        match.holder = None


def _extend(text: str, items: Sequence[Any]) -> str:
    return ",".join(filter(None, [text, *map(_compact, items)])) if items else text
