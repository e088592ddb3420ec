"""How many of two thousand evenings of random commands break a table's invariants."""

from concurrent.futures import ProcessPoolExecutor

from bench.size import Size
from testkit.chaos import Broken
from testkit.evening import Evening

STEPS = 100


def _breaks(seed: int) -> bool:
    try:
        Evening(seed).run(STEPS)
    except Broken as broken:
        print(f"evening {seed}: {broken}")
        return True
    return False


def measure(size: Size) -> dict[str, float]:
    evenings = size.pick(2000, quick=40)
    with ProcessPoolExecutor() as pool:
        broken = sum(pool.map(_breaks, range(evenings), chunksize=10))
    return {"evenings": evenings, "evening_steps": evenings * STEPS, "evenings_broken": broken}
