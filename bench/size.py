"""How many samples a run takes. Each benchmark's `measure` is given one of these."""

from enum import Enum
from typing import TypeVar

Amount = TypeVar("Amount")


class Size(Enum):
    """Its value names the file of its figures, so that rough ones never replace the others."""

    FULL = "bench.json"
    QUICK = "bench-quick.json"

    def pick(self, full: Amount, *, quick: Amount) -> Amount:
        return quick if self is Size.QUICK else full
