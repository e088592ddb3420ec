"""Seeded games between bots, timed. It runs in the phone's engine too, so it imports little."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from random import Random
from time import process_time
from typing import Any, TypeVar

from tacit.games import nmbr9
from tacit.games.abilities import PlayedApart
from tacit.games.chance import LoggedShuffle
from tacit.games.game import Outcome, Strength
from tacit.games.nmbr9.view import moves
from tacit.games.registry import GAME_IDS, find_game
from tacit.games.turns import TurnGame

AnyTurnGame = TurnGame[Any, Any, Any, Any]
Player = Strength | None
"""None plays at random."""
Answer = TypeVar("Answer")

SEATS, SPRAWLS = 4, 2
_TURN_GAMES = [game for game in map(find_game, GAME_IDS) if isinstance(game, TurnGame)]
FOR_A_SCORE: list[AnyTurnGame] = [game for game in _TURN_GAMES if isinstance(game, PlayedApart)]
"""No move affects another seat, so a bot is judged by its score."""
FOR_A_WIN = [game for game in _TURN_GAMES if game not in FOR_A_SCORE]


@dataclass
class Played:
    outcome: Outcome
    state: Any
    thoughts: list[list[float]]
    """For each move of a hard bot, the milliseconds of each slice."""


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


def play_one_against(game: AnyTurnGame, one: Strength, others: Player, seed: int) -> Played:
    """The one takes each seat by turns."""
    seats = seats_at(game)
    return play(game, [one if seat == seed % seats else others for seat in range(seats)], seed)


def play_alone(game: AnyTurnGame, player: Player, seed: int) -> Played:
    """Or among as few of its like as the game takes."""
    return play(game, [player] * game.info.min_seats, seed)


def seats_at(game: AnyTurnGame, wanted: int = SEATS) -> int:
    return min(max(wanted, game.info.min_seats), game.info.max_seats)


def key_of(game: AnyTurnGame) -> str:
    return game.info.id.replace("-", "_")


def timed(thinking: Iterator[Answer]) -> tuple[Answer, list[float]]:
    answers, slices, started = [], [], process_time()
    for answer in thinking:
        answers.append(answer)
        slices.append(ms_since(started))
        started = process_time()
    return answers[-1], slices


def think_figures(prefix: str, games: Iterable[Played]) -> dict[str, float]:
    thoughts = [thought for played in games for thought in played.thoughts]
    wholes, slices = sorted(map(sum, thoughts)), sorted(ms for each in thoughts for ms in each)
    return {
        f"{prefix}_think_ms_p50": wholes[len(wholes) // 2],
        f"{prefix}_think_ms_max": wholes[-1],
        f"{prefix}_slice_ms_p99": slices[len(slices) * 99 // 100],
        f"{prefix}_slice_ms_max": slices[-1],
    }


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


def ms_since(started: float) -> float:
    return (process_time() - started) * 1000
