"""Running a game at a table: between the members, the referee and the record."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import count
from typing import Any

from tacit.games.abilities import Encore, HasFirstPlayer, NamesDecks, PlayedApart
from tacit.games.chance import LoggedShuffle
from tacit.games.moves import read_move
from tacit.games.referee import Call, Scene, Sitter
from tacit.games.registry import deal
from tacit.protocol.commands import Tap
from tacit.refusal import Refusal, stale
from tacit.tables import news, night, one_phone, take_back
from tacit.tables.match import Match
from tacit.tables.step import Step
from tacit.tables.table import Member, Table


def begin(step: Step, encore: Encore | None = None, deck: str | None = None) -> None:
    table, game = step.table, step.table.game
    mode, head_start = (encore.mode, dict(encore.head_start)) if encore else (table.mode, {})
    order: Sequence[Any] = ()
    if deck is not None and isinstance(game, NamesDecks):
        deck, order = game.read_deck(deck)
    if isinstance(game, HasFirstPlayer):
        first, table.starts = table.starts % len(table.seats), table.starts + 1
        head_start |= {"first": first} if first else {}
    shuffle = LoggedShuffle(step.rng, order)
    state = deal(game, len(table.seats), mode, shuffle, table.options, head_start)
    if table.slow:
        table.moved = step.now
        state = game.at_own_pace(state) if isinstance(game, PlayedApart) else state
    table.match = Match(
        mode,
        table.referee.begin(state, len(table.seats)),
        options=table.options,
        head_start=head_start,
        deck=deck,
    )
    table.match.write_down(shuffle.results)
    table.matches += 1
    step.counts["GamesStarted"] += 1


def move(step: Step, member: Member, tap: Tap, arrived: int) -> None:
    table = step.table
    match = running(table, tap.match)
    seat = acting_seat(table, member)
    tapped = arrived if tap.at is None else tap.at
    made = read_move(table.referee.move_type, tap.move)
    call = Call(seat, made, tap.turn, tapped, arrived, tap.doubt)
    with _scene(step, match, mover=seat) as scene:
        table.referee.hear(match.live, call, scene)
    step.counts["Moves"] += 1


def acting_seat(table: Table, member: Member) -> int:
    seat = one_phone.playing_seat(table, member)
    if seat is None and table.passed_round:
        raise Refusal("covered", "Pass the phone on, and let the next player uncover it.")
    if seat is None:
        raise Refusal("not_seated", "You are watching this game.")
    if table.seats[seat].bot:
        raise Refusal("bot_playing", "A bot is playing your seat. Take it back first.")
    return seat


def settle(step: Step) -> None:
    """Let the referee act on whatever has changed or come due."""
    table = step.table
    if table.match and table.playing:
        with _scene(step, table.match) as scene:
            table.referee.settle(table.match.live, scene)


def due(table: Table) -> int | None:
    return table.referee.due(table.match.live) if table.match and table.playing else None


def running(table: Table, number: int) -> Match:
    if table.match is None or number != table.matches or not table.playing:
        raise stale("That game is not being played.", "match_over")
    return table.match


def record(table: Table) -> dict[str, Any]:
    if table.match is None or table.playing:
        raise Refusal("no_record", "A record can be saved only when a game has finished.")
    kept = table.match.record(table.game_id, [seat.name for seat in table.seats])
    return (
        kept | {"moves": _in_rounds(kept["moves"])} if isinstance(table.game, PlayedApart) else kept
    )


def _in_rounds(moves: list[list[Any]]) -> list[list[Any]]:
    """Everyone's first move, then everyone's second. A game at one's own pace then replays."""
    made: defaultdict[int, Iterator[int]] = defaultdict(count)
    return sorted(moves, key=lambda move: next(made[move[0]]))


@contextmanager
def _scene(step: Step, match: Match, mover: int | None = None) -> Iterator[Scene]:
    """Set the scene for the referee, then write down what it did."""
    table = step.table
    sitters = []
    for seat in table.seats:
        owner = None if seat.bot else table.owner(seat)
        sitters.append(Sitter(False, owner.away, owner.answers) if owner else Sitter(bot=True))
    attended = any(not member.away for member in table.people)
    attended |= table.slow and not all(sitter.bot for sitter in sitters)
    shuffle = LoggedShuffle(step.rng)
    thought = step.thought if step.thought and step.thought.match == table.matches else None
    scene = Scene(step.now, sitters, attended, thought, shuffle, step.rng)
    scene.turn_ms = table.turn_seconds * 1000
    yield scene

    match.write_down(shuffle.results, scene.settled)
    step.events += scene.events
    news.note(table, match, scene.events, mover)
    if scene.settled:
        table.moved = step.now if table.slow else 0
        take_back.note_moves(table, match, [seat for seat, _ in scene.settled], scene.events)
    if outcome := table.outcome:
        night.note_result(table, match.mode, outcome)
        step.counts["GamesFinished"] += 1
    if table.passed_round:
        one_phone.pass_on(table, match, scene.events, mover)
