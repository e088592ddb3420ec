"""How many of two thousand evenings of random commands break a table's invariants."""

from concurrent.futures import ProcessPoolExecutor

from testkit.chaos import Broken
from testkit.evening import Evening

EVENINGS = 2000
STEPS = 100


def _breaks(seed: int) -> bool:
    try:
        Evening(seed).run(STEPS)
    except Broken as broken:
        print(f"evening {seed}: {broken}")
        return True
    return False


def measure(evenings: int = EVENINGS) -> dict[str, float]:
    with ProcessPoolExecutor() as pool:
        broken = sum(pool.map(_breaks, range(evenings), chunksize=10))
    return {"evenings": evenings, "evening_steps": evenings * STEPS, "evenings_broken": broken}
