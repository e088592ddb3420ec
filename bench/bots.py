"""How well the bots of the turn games play, and how long NMBR 9 takes to think. All seeded."""

from math import sqrt
from random import Random
from statistics import mean, median
from time import perf_counter
from typing import Any

from tacit.games import fuji_flush, link_o, nmbr9, tower
from tacit.games.chance import LoggedShuffle
from tacit.games.nmbr9.rules import Board
from tacit.games.nmbr9.tiles import NUMBERS
from tacit.games.nmbr9.view import places
from tacit.games.turns import TurnGame

DECKS = 200
GAMES = 1000
SEATS = 4
Z_95 = 1.959964


def measure() -> dict[str, float]:
    figures = measure_nmbr9()
    for game in (fuji_flush.GAME, tower.GAME, link_o.GAME):
        figures |= measure_against_random(game)
    return figures


def measure_nmbr9(decks: int = DECKS) -> dict[str, float]:
    game = nmbr9.GAME
    scores, thinking, listing = [], [], []
    for seed in range(decks):
        rng = Random(seed)
        shuffle = LoggedShuffle(rng)
        state = game.setup(1, "classic", shuffle)
        while (outcome := game.outcome(state)) is None:
            view = game.view(state, 0)
            started = perf_counter()
            move = game.bot(view, rng)
            thinking.append(_ms_since(started))
            state, _ = game.apply(state, 0, move, shuffle)
        assert outcome.scores is not None
        scores.append(outcome.scores[0])
        listing.append(_listing_ms(state.board(0)[:-1]))
    return {
        "nmbr9_bot_mean_score": mean(scores),
        "nmbr9_bot_think_ms_p50": median(thinking),
        "nmbr9_bot_think_ms_max": max(thinking),
        "nmbr9_legal_placements_ms": median(listing),
    }


def _listing_ms(board: Board) -> float:
    """Judging and packing every position, for the number that takes longest."""
    times = []
    for number in NUMBERS:
        started = perf_counter()
        places(board, number)
        times.append(_ms_since(started))
    return max(times)


def measure_against_random(
    game: TurnGame[Any, Any, Any, Any], games: int = GAMES
) -> dict[str, float]:
    """One bot, in each seat by turns. A win can be shared, so a fair share can exceed a quarter."""
    wins = winners = 0
    for seed in range(games):
        bot_seat = seed % SEATS
        won = _play(game, bot_seat, Random(seed))
        wins += bot_seat in won
        winners += len(won)
    low, high = wilson(wins, games)
    prefix = f"{game.info.id.replace('-', '_')}_bot"
    return {
        f"{prefix}_win_rate": wins / games,
        f"{prefix}_win_rate_low": low,
        f"{prefix}_win_rate_high": high,
        f"{prefix}_fair_share": winners / (games * SEATS),
    }


def _play(game: TurnGame[Any, Any, Any, Any], bot_seat: int, rng: Random) -> tuple[int, ...]:
    shuffle = LoggedShuffle(rng)
    state = game.setup(SEATS, "classic", shuffle)
    while (outcome := game.outcome(state)) is None:
        seat = game.awaited(state)[0]
        view = game.view(state, seat)
        move = game.bot(view, rng) if seat == bot_seat else rng.choice(game.moves(view))
        state, _ = game.apply(state, seat, move, shuffle)
    return outcome.winners


def wilson(wins: int, games: int) -> tuple[float, float]:
    """The 95% Wilson score interval of a win rate."""
    centre = wins + Z_95**2 / 2
    spread = Z_95 * sqrt(wins * (games - wins) / games + Z_95**2 / 4)
    return (centre - spread) / (games + Z_95**2), (centre + spread) / (games + Z_95**2)


def _ms_since(started: float) -> float:
    return (perf_counter() - started) * 1000
