"""How well the bots of the turn games play, and how long they think, in CPU time. All seeded."""

from collections.abc import Iterable, Sequence
from math import sqrt
from statistics import mean, median, stdev
from time import process_time

from bench.size import Size
from tacit.games import nmbr9
from tacit.games.game import Strength
from tacit.games.nmbr9.rules import Board
from tacit.games.nmbr9.tiles import NUMBERS
from tacit.games.nmbr9.view import places
from testkit.timed_play import (
    FOR_A_SCORE,
    FOR_A_WIN,
    AnyTurnGame,
    Played,
    key_of,
    measure_sprawl,
    ms_since,
    play,
    play_alone,
    play_one_against,
    seats_at,
    think_figures,
)

GAMES = 200
MORE_HARD_GAMES = {"fuji-flush": 2000, "link-o": 240}
"""Where luck would otherwise hide the hard bot's lead."""
Z_95 = 1.959964


def measure(size: Size) -> dict[str, float]:
    figures = measure_sprawl()
    for game in FOR_A_SCORE:
        figures |= _hard_scores(game, size) | _weaker_scores(game, size) | _variety(game, size)
    for game in FOR_A_WIN:
        seeds = range(size.pick(MORE_HARD_GAMES.get(game.info.id, GAMES), quick=8))
        hard = [play_one_against(game, "hard", "medium", seed) for seed in seeds]
        figures |= win_figures(game, "hard", hard) | think_figures(f"{key_of(game)}_hard", hard)
        figures |= _against_random(game, "medium", size) | _against_random(game, "easy", size)
    return figures


def _hard_scores(game: AnyTurnGame, size: Size) -> dict[str, float]:
    games = [play_alone(game, "hard", seed) for seed in range(size.pick(500, quick=4))]
    scores, prefix = _scores(games), f"{key_of(game)}_bot"
    margin = Z_95 * stdev(scores) / sqrt(len(scores))
    figures = {
        f"{prefix}_mean_score": mean(scores),
        f"{prefix}_mean_score_low": mean(scores) - margin,
        f"{prefix}_mean_score_high": mean(scores) + margin,
        **think_figures(prefix, games),
    }
    if game is nmbr9.GAME:
        boards = (played.state.board(0)[:-1] for played in games)
        figures["nmbr9_legal_placements_ms"] = median(map(_listing_ms, boards))
    return figures


def _weaker_scores(game: AnyTurnGame, size: Size) -> dict[str, float]:
    return {
        f"{key_of(game)}_{player or 'random'}_mean_score": mean(
            _scores(play_alone(game, player, seed) for seed in range(size.pick(100, quick=4)))
        )
        for player in ("medium", "easy", None)
    }


def _variety(game: AnyTurnGame, size: Size) -> dict[str, float]:
    """Three hard bots at one table: how often two of them tie, and what differing costs."""
    seats, prefix = seats_at(game, 3), f"{key_of(game)}_table"
    games = [play(game, ["hard"] * seats, seed) for seed in range(size.pick(10, quick=1))]
    totals = [_scores([played]) for played in games]
    ties = [scores[seat] == scores[seat - 1] for scores in totals for seat in range(seats)]
    return {f"{prefix}_tie_rate": mean(ties), f"{prefix}_mean_score": mean(_scores(games))}


def _scores(games: Iterable[Played]) -> list[int]:
    return [score for played in games for score in played.outcome.scores or ()]


def _listing_ms(board: Board) -> float:
    """Judging and packing every position, for the number that takes longest."""
    times = []
    for number in NUMBERS:
        started = process_time()
        places(board, number)
        times.append(ms_since(started))
    return max(times)


def _against_random(game: AnyTurnGame, strength: Strength, size: Size) -> dict[str, float]:
    seeds = range(size.pick(GAMES, quick=12))
    games = [play_one_against(game, strength, None, seed) for seed in seeds]
    return win_figures(game, strength, games)


def win_figures(game: AnyTurnGame, strength: Strength, games: Sequence[Played]) -> dict[str, float]:
    """For games in the order of their seeds. Wins can be shared, so a fair share can exceed 1/4."""
    seats = seats_at(game)
    wins = sum(seed % seats in played.outcome.winners for seed, played in enumerate(games))
    fair_share = mean(len(played.outcome.winners) for played in games) / seats
    low, high = wilson(wins, len(games))
    prefix = f"{key_of(game)}_{strength}"
    return {
        f"{prefix}_win_rate": wins / len(games),
        f"{prefix}_win_rate_low": low,
        f"{prefix}_win_rate_high": high,
        f"{prefix}_fair_share": fair_share,
        f"{prefix}_times_fair_share": wins / len(games) / fair_share,
    }


def wilson(wins: int, games: int) -> tuple[float, float]:
    """The 95% Wilson score interval of a win rate."""
    centre = wins + Z_95**2 / 2
    spread = Z_95 * sqrt(wins * (games - wins) / games + Z_95**2 / 4)
    return (centre - spread) / (games + Z_95**2), (centre + spread) / (games + Z_95**2)
