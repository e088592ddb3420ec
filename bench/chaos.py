"""How many of a thousand games break while everything fails."""

from concurrent.futures import ProcessPoolExecutor

from testkit.chaos import Broken, play_game

GAMES = 1000


def _survives(seed: int) -> int | None:
    try:
        return play_game(seed).total()
    except Broken as broken:
        print(f"chaos seed {seed}: {broken}")
        return None


def measure(games: int = GAMES) -> dict[str, float]:
    with ProcessPoolExecutor() as pool:
        results = list(pool.map(_survives, range(games), chunksize=10))
    return {
        "chaos_games": games,
        "chaos_games_broken": results.count(None),
        "chaos_faults": sum(filter(None, results)),
    }
