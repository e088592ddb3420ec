"""A recorded game: its positions with nothing hidden, and what a bot makes of them."""

from collections.abc import Iterator
from dataclasses import dataclass
from random import Random
from typing import Any

from tacit.codec import to_data
from tacit.games.abilities import HasHands, LooksBack, NamesDecks, Reviews
from tacit.games.chance import LoggedShuffle
from tacit.games.game import Outcome
from tacit.games.moves import AnyMove
from tacit.games.thinking import Puzzle, Solo, ponder, solve
from tacit.games.turns import RECALLED_MOVES, TurnGame
from tacit.records import Record, Replay

_SEED = 0
"""The same record always gets the same advice."""


@dataclass
class Recorded:
    game: str
    mode: str
    names: list[str]
    options: dict[str, bool]
    movers: list[int]
    """The seat that made each move."""
    outcome: Outcome | None = None
    cut_short: bool = False
    """The rules refused the move after these."""
    deck: str | None = None
    """The name that deals the game again, if it has a deck and all of that is recorded."""


@dataclass
class Position:
    view: Any
    """A spectator's."""
    hands: list[list[int | str]]
    awaited: list[int]
    recent: list[list[Any]]
    outcome: Outcome | None = None


@dataclass
class Slip:
    """A move that the strongest bot would have bettered."""

    step: int
    """How many moves had been made once it was."""
    better: AnyMove
    loss: float


@dataclass
class Review:
    """As far as it has got."""

    done: int
    total: int
    slips: list[Slip]
    """Once every move is judged: those that cost the most, worst first."""
    judged: bool = False
    bot_score: int | None = None


_MOST_SLIPS = 3
_LEAST_LOSS = 0.5


def hint(run: Replay) -> tuple[int, AnyMove] | None:
    """The first seat whose turn is awaited, and the strongest bot's move from that seat's view."""
    game = run.game
    if not isinstance(game, TurnGame) or run.outcome or not (awaited := game.awaited(run.state)):
        return None
    seat = awaited[0]
    return seat, solve(Puzzle(game.info.id, game.view(run.state, seat), "hard", _SEED))


def describe(record: Record, run: Replay) -> Recorded:
    game, dealt = run.game, record.shuffles[0] if record.shuffles else []
    return Recorded(
        run.game.info.id,
        run.mode,
        list(run.names),
        run.options,
        [ply.seat for ply in run.plies],
        run.outcome,
        cut_short=run.refused is not None,
        deck=game.name_deck(dealt) if isinstance(game, NamesDecks) else None,
    )


def position(run: Replay, step: int, instead: AnyMove | None = None) -> Position:
    """After `step` moves. `instead` replaces the last of them, in a game that has a deck."""
    game, plies = run.game, run.plies
    state = plies[step].before if step < len(plies) else run.state
    told = [ply.events for ply in plies[:step][-RECALLED_MOVES:]]
    if instead is not None:
        last = plies[step - 1]
        state, told[-1] = game.apply(last.before, last.seat, instead, LoggedShuffle(Random(_SEED)))
    referee, seats = game.referee, len(run.names)
    outcome = run.outcome if state is run.state else game.outcome(state)

    def view(seat: int | None) -> Any:
        if step and isinstance(game, LooksBack):
            return game.look_back(state, seat, plies[step - 1].seat, told[-1])
        return game.view(state, seat)

    return Position(
        to_data(game.view_type, view(None)),
        [_hand(game, view(seat)) for seat in range(seats)],
        [] if outcome else list(referee.awaited(referee.begin(state, seats))),
        [[to_data(game.event_type, event) for event in events] for events in told],
        outcome,
    )


def _hand(game: object, view: object) -> list[int | str]:
    return list(game.hand(view)) if isinstance(game, HasHands) else []


def review(run: Replay, seat: int, deck_name: str) -> Iterator[Review]:
    """Judges the seat's moves, then has the strongest bot play the deck, a slice at a time."""
    game = run.game
    assert isinstance(game, Reviews)
    _, deck = game.read_deck(deck_name)
    own = [(step, ply) for step, ply in enumerate(run.plies, 1) if ply.seat == seat]
    progress, slips = Review(0, len(own) + len(deck), []), []
    for step, ply in own:
        opinion = None
        for opinion in game.second_opinion(game.view(ply.before, seat), ply.move):  # noqa: B007
            yield progress
        if opinion and opinion.loss >= _LEAST_LOSS:
            slips.append(Slip(step, opinion.better, opinion.loss))
        progress.done += 1
    progress.slips = sorted(slips, key=lambda slip: -slip.loss)[:_MOST_SLIPS]
    progress.judged = True
    yield from _play_deck(game.info.id, deck_name, progress)


def par(run: Replay, deck_name: str) -> Iterator[Review]:
    """The last part of a review by itself: the strongest bot plays the deck."""
    assert isinstance(run.game, Reviews)
    cards = len(run.game.read_deck(deck_name)[1])
    return _play_deck(run.game.info.id, deck_name, Review(0, cards, []))


def _play_deck(game_id: str, deck_name: str, progress: Review) -> Iterator[Review]:
    solo = Solo(game_id, deck_name)
    while solo.score is None:
        for move in ponder(solo.puzzle()):  # noqa: B007
            yield progress
        solo.play(move)
        progress.done += 1
    progress.bot_score = solo.score
    yield progress
