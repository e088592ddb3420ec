"""How many of a thousand games break while everything fails."""

from concurrent.futures import ProcessPoolExecutor

from bench.size import Size
from testkit.chaos import Broken, play_game


def _survives(seed: int) -> int | None:
    try:
        return play_game(seed).total()
    except Broken as broken:
        print(f"chaos seed {seed}: {broken}")
        return None


def measure(size: Size) -> dict[str, float]:
    games = size.pick(1000, quick=40)
    with ProcessPoolExecutor() as pool:
        results = list(pool.map(_survives, range(games), chunksize=10))
    return {
        "chaos_games": games,
        "chaos_games_broken": results.count(None),
        "chaos_faults": sum(filter(None, results)),
    }
