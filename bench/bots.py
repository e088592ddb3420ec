"""How well the bots of the turn games play, and how long they think, in CPU time. All seeded."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from math import sqrt
from random import Random
from statistics import mean, median, quantiles, stdev
from time import process_time
from typing import Any, TypeVar

from tacit.games import fuji_flush, link_o, nmbr9, tower
from tacit.games.chance import LoggedShuffle
from tacit.games.game import Outcome, Strength
from tacit.games.nmbr9.rules import Board
from tacit.games.nmbr9.tiles import NUMBERS
from tacit.games.nmbr9.view import moves, places
from tacit.games.turns import TurnGame

AnyTurnGame = TurnGame[Any, Any, Any, Any]
Player = Strength | None
"""None plays at random."""
Answer = TypeVar("Answer")

DECKS, WEAKER_DECKS, TABLES, SPRAWLS = 500, 100, 10, 2
HARD_GAMES: dict[AnyTurnGame, int] = {fuji_flush.GAME: 2000, link_o.GAME: 240, tower.GAME: 200}
WEAKER_GAMES = 200
SEATS = 4
Z_95 = 1.959964


@dataclass
class Played:
    outcome: Outcome
    state: Any
    thoughts: list[list[float]]
    """For each move of a hard bot, the milliseconds of each slice."""


def measure() -> dict[str, float]:
    figures = nmbr9_figures([play(nmbr9.GAME, ["hard"], seed) for seed in range(DECKS)])
    figures |= measure_weaker_nmbr9() | measure_variety() | measure_sprawl()
    for game, games in HARD_GAMES.items():
        hard = [play_one_against(game, "hard", "medium", seed) for seed in range(games)]
        figures |= win_figures(game, "hard", hard) | think_figures(f"{_key(game)}_hard", hard)
        figures |= measure_against_random(game, "medium") | measure_against_random(game, "easy")
    return figures


def play(game: AnyTurnGame, players: Sequence[Player], seed: int) -> Played:
    """The seed alone decides the shuffles, whoever plays."""
    shuffle, rng = LoggedShuffle(Random(seed)), Random(f"players {seed}")
    state, thoughts = game.setup(len(players), "classic", shuffle), []
    while (outcome := game.outcome(state)) is None:
        seat = game.awaited(state)[0]
        view, strength = game.view(state, seat), players[seat]
        if strength is None:
            move = rng.choice(game.moves(view))
        else:
            move, slices = timed(game.think(view, strength, rng))
            if strength == "hard":
                thoughts.append(slices)
        state, _ = game.apply(state, seat, move, shuffle)
    return Played(outcome, state, thoughts)


def timed(thinking: Iterator[Answer]) -> tuple[Answer, list[float]]:
    answers, slices, started = [], [], process_time()
    for answer in thinking:
        answers.append(answer)
        slices.append(_ms_since(started))
        started = process_time()
    return answers[-1], slices


def think_figures(prefix: str, games: Iterable[Played]) -> dict[str, float]:
    thoughts = [thought for played in games for thought in played.thoughts]
    slices = [ms for thought in thoughts for ms in thought]
    return {
        f"{prefix}_think_ms_p50": median(map(sum, thoughts)),
        f"{prefix}_think_ms_max": max(map(sum, thoughts)),
        f"{prefix}_slice_ms_p99": quantiles(slices, n=100)[-1],
        f"{prefix}_slice_ms_max": max(slices),
    }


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


def measure_sprawl() -> dict[str, float]:
    """Hints and opinions for a person who lays each tile at random, or as far out as it goes."""
    game, hints, opinions = nmbr9.GAME, [], []
    for seed in range(SPRAWLS):
        rng = Random(seed)
        shuffle = LoggedShuffle(rng)
        state = game.setup(1, "classic", shuffle)
        while game.outcome(state) is None:
            view = game.view(state, 0)
            legal = moves(view)
            move = rng.choice(legal) if seed % 2 else max(legal, key=lambda at: at[1] + at[2])
            hints.append(timed(game.think(view, "hard", rng))[1])
            opinions.append(timed(game.second_opinion(view, move))[1])
            state, _ = game.apply(state, 0, move, shuffle)
    return {
        "nmbr9_sprawl_think_ms_max": max(map(sum, hints)),
        "nmbr9_sprawl_slice_ms_max": max(map(max, hints + opinions)),
        "nmbr9_sprawl_opinion_ms_max": max(map(sum, opinions)),
    }


def _scores(games: Iterable[Played]) -> list[int]:
    return [score for played in games for score in played.outcome.scores or ()]


def _listing_ms(board: Board) -> float:
    """Judging and packing every position, for the number that takes longest."""
    times = []
    for number in NUMBERS:
        started = process_time()
        places(board, number)
        times.append(_ms_since(started))
    return max(times)


def play_one_against(game: AnyTurnGame, one: Strength, others: Player, seed: int) -> Played:
    """The one takes each seat by turns."""
    return play(game, [one if seat == seed % SEATS else others for seat in range(SEATS)], seed)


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


def _ms_since(started: float) -> float:
    return (process_time() - started) * 1000
