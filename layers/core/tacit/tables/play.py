"""Running a game at a table: between the members, the referee, the record and the log."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from tacit.codec import to_data
from tacit.games.abilities import Encore, HasFirstPlayer, NamesDecks, PlayedApart, TakesBack
from tacit.games.chance import LoggedShuffle
from tacit.games.moves import read_move
from tacit.games.referee import Call, Scene, Sitter
from tacit.games.registry import deal
from tacit.protocol.commands import Tap
from tacit.tables import log, one_phone, results
from tacit.tables.kept import book
from tacit.tables.match import Match
from tacit.tables.member import Member
from tacit.tables.step import Step
from tacit.tables.table import Entry, Table


def begin(step: Step, encore: Encore | None = None, deck: str | None = None) -> None:
    table, game, seats = step.table, step.table.game, len(step.table.seats)
    results.put_away(step)
    mode, head_start = (encore.mode, dict(encore.head_start)) if encore else (table.mode, {})
    head_start |= {"level": table.level} if table.level > 1 else {}
    order: Sequence[Any] = ()
    if deck is not None and isinstance(game, NamesDecks):
        deck, order = game.read_deck(deck)
    if isinstance(game, HasFirstPlayer):
        first, table.starts = table.starts % seats, table.starts + 1
        head_start |= {"first": first} if first else {}
    shuffle = LoggedShuffle(step.rng, order)
    state = deal(game, seats, mode, shuffle, table.options, head_start)
    if table.kind.is_played_apart:
        table.renewed = step.now
        state = game.at_own_pace(state) if isinstance(game, PlayedApart) else state
    live, shuffles = table.referee.begin(state, seats), list(map(list, shuffle.results))
    table.match = Match(mode, live, shuffles, [], table.options, head_start, deck)
    table.match.to_beat = book.to_beat(step, mode)
    table.matches += 1
    step.counts["GamesStarted"] += 1


def move(step: Step, member: Member, tap: Tap, arrived: int) -> None:
    table, seat = step.table, one_phone.playing_seat(step.table, member)
    assert seat is not None
    tapped = arrived if tap.at is None else tap.at
    made = read_move(table.referee.move_type, tap.move)
    bounds = (arrived, arrived) if tap.at is None else (tap.earliest, tap.latest)
    call = Call(seat, made, tap.turn, tapped, arrived, bounds)
    with _scene(step, mover=seat) as scene:
        table.referee.hear(table.the_match.live, call, scene)
    step.counts["Moves"] += 1


def ask_for_hint(table: Table, member: Member, turn: int) -> None:
    seat = table.seat_of(member)
    assert table.turns
    assert seat is not None
    table.turns.ask_for_hint(table.the_match.live, seat, turn)
    table.the_match.hinted = True


def settle(step: Step) -> None:
    """Let the referee act on whatever has changed or come due."""
    if step.table.playing:
        with _scene(step) as scene:
            step.table.referee.settle(step.table.the_match.live, scene)


def due(step: Step) -> int | None:
    table = step.table
    wanted = table.referee.due(table.the_match.live) if table.playing else None
    return None if wanted is None else max(wanted, step.thinks_from)


@contextmanager
def _scene(step: Step, mover: int | None = None) -> Iterator[Scene]:
    """Set the scene for the referee, then write down what it did."""
    table = step.table
    owners = [None if seat.bot else table.person(seat.owner) for seat in table.seats]
    sitters = [
        Sitter(False, o.away, o.device.answers, o.id, o.habit) if o else Sitter(bot=True)
        for o in owners
    ]
    attended = table.attended or (table.kind.is_played_apart and any(owners))
    shuffle = LoggedShuffle(step.rng)
    thought = step.thought if step.thought and step.thought.match == table.matches else None
    scene = Scene(step.now, sitters, attended, thought, shuffle, step.rng)
    scene.turn_ms = table.turn_seconds * 1000
    yield scene
    table.the_match.shuffles += map(list, shuffle.results)
    for seat, owner in enumerate(owners):
        if owner and seat in scene.learned:
            owner.habit = scene.learned[seat]
    _write_down(step, scene, mover)


def _write_down(step: Step, scene: Scene, mover: int | None) -> None:
    table, game, match = step.table, step.table.game, step.table.the_match
    stood_in = [
        n for n in scene.bots_moved if table.seats[n].owner is not None or table.seats[n].vacated
    ]
    match.helped = sorted({*match.helped, *(n for n in scene.bots_moved if table.seats[n].bot)})
    mark = {"bot_for": stood_in} if stood_in else {}
    told = [to_data(game.event_type, event) | mark for event in scene.events]
    step.events += told
    seat = scene.settled[0][0] if scene.settled else None
    if told and (stood_in or any(map(table.referee.recalls, scene.events))):
        quiet = isinstance(game, TakesBack) and not any(map(game.reveals, scene.events))
        log.add(step, Entry(seat=seat, events=told, quiet=quiet))
    if scene.settled:
        match.moves += ([seat, *move] for seat, move in scene.settled)
        match.take_back = None
        if mover is not None:
            table.seats[mover].moved, table.seats[mover].forgotten = table.logged, 0
        if table.kind.is_played_apart:
            table.renewed = step.now
        if outcome := table.outcome:
            results.finish(step, outcome)
    if table.passed_round:
        one_phone.pass_on(table, scene.events)
