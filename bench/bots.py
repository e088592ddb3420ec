"""How well the bots of the turn games play, and how long they think, in CPU time. All seeded."""

from collections.abc import Iterable, Sequence
from math import sqrt
from statistics import mean, median, stdev
from time import process_time

from tacit.games import fuji_flush, link_o, nmbr9, tower
from tacit.games.game import Strength
from tacit.games.nmbr9.rules import Board
from tacit.games.nmbr9.tiles import NUMBERS
from tacit.games.nmbr9.view import places
from testkit.timed_play import (
    SEATS,
    AnyTurnGame,
    Played,
    Player,
    measure_sprawl,
    ms_since,
    play,
    play_one_against,
    think_figures,
)

DECKS, WEAKER_DECKS, TABLES = 500, 100, 10
HARD_GAMES: dict[AnyTurnGame, int] = {fuji_flush.GAME: 2000, link_o.GAME: 240, tower.GAME: 200}
WEAKER_GAMES = 200
Z_95 = 1.959964


def measure() -> dict[str, float]:
    figures = nmbr9_figures([play(nmbr9.GAME, ["hard"], seed) for seed in range(DECKS)])
    figures |= measure_weaker_nmbr9() | measure_variety() | measure_sprawl()
    for game, games in HARD_GAMES.items():
        hard = [play_one_against(game, "hard", "medium", seed) for seed in range(games)]
        figures |= win_figures(game, "hard", hard) | think_figures(f"{_key(game)}_hard", hard)
        figures |= measure_against_random(game, "medium") | measure_against_random(game, "easy")
    return figures


def nmbr9_figures(games: Sequence[Played]) -> dict[str, float]:
    scores = _scores(games)
    margin = Z_95 * stdev(scores) / sqrt(len(scores))
    return {
        "nmbr9_bot_mean_score": mean(scores),
        "nmbr9_bot_mean_score_low": mean(scores) - margin,
        "nmbr9_bot_mean_score_high": mean(scores) + margin,
        **think_figures("nmbr9_bot", games),
        "nmbr9_legal_placements_ms": median(_listing_ms(one.state.board(0)[:-1]) for one in games),
    }


def measure_weaker_nmbr9() -> dict[str, float]:
    players: tuple[Player, ...] = ("medium", "easy", None)
    return {
        f"nmbr9_{player or 'random'}_mean_score": mean(
            _scores(play(nmbr9.GAME, [player], seed) for seed in range(WEAKER_DECKS))
        )
        for player in players
    }


def measure_variety() -> dict[str, float]:
    """Three hard bots at one table: how often two of them tie, and what differing costs."""
    games = [play(nmbr9.GAME, ["hard"] * 3, seed) for seed in range(TABLES)]
    totals = [_scores([played]) for played in games]
    ties = [scores[seat] == scores[seat - 1] for scores in totals for seat in range(3)]
    return {"nmbr9_table_tie_rate": mean(ties), "nmbr9_table_mean_score": mean(_scores(games))}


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


def measure_against_random(game: AnyTurnGame, strength: Strength) -> dict[str, float]:
    games = [play_one_against(game, strength, None, seed) for seed in range(WEAKER_GAMES)]
    return win_figures(game, strength, games)


def win_figures(game: AnyTurnGame, strength: Strength, games: Sequence[Played]) -> dict[str, float]:
    """For games in the order of their seeds. Wins can be shared, so a fair share can exceed 1/4."""
    wins = sum(seed % SEATS in played.outcome.winners for seed, played in enumerate(games))
    fair_share = mean(len(played.outcome.winners) for played in games) / SEATS
    low, high = wilson(wins, len(games))
    prefix = f"{_key(game)}_{strength}"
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


def _key(game: AnyTurnGame) -> str:
    return game.info.id.replace("-", "_")
