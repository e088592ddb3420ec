"""What a stack is worth with the cards to come: a small network that `make weights` trains.

Each 3 by 3 window on each level, and each tile, adds a row of weights to the stack's sums. The
cards to come choose a bias and a gain for each sum, and the worth is the total of
`max(sum + bias, 0) * gain`. A row is packed into one integer, a lane to each weight, so that
Python adds two rows, or takes that total, in one operation. All of it is exact.
"""

from collections import Counter
from collections.abc import Iterable
from functools import cache, lru_cache
from pkgutil import get_data
from struct import iter_unpack, unpack
from typing import NamedTuple

UNITS = 32
POINT = 64 * 32
"""A worth counts in these parts of a point."""
WINDOW = tuple((row, column, 3 ** (3 * row + column)) for row in range(3) for column in range(3))
"""Each square and its digit's place in a pattern. The digit is 0 if empty, 1 open, 2 covered."""

# The layout of training/nmbr9.c. The table after the windows' holds all other rows.
_TABLES, _CARDS, _PHASES, _TILE_LEVELS, _TILE_COUNTS, _COARSE = 5, 20, 4, 8, 10, 8
_GAINS = _CARDS + _PHASES * _CARDS
_TILES = 2 * _GAINS

_LANE, _SIGN = 30, 20
_SIGNS = sum(1 << _LANE * unit + _SIGN for unit in range(UNITS))
_MIDDLE, _HALF, _FULL = _LANE * (UNITS - 1), 1 << _LANE - 1, (1 << _LANE) - 1
_ROUNDING = (_HALF << _MIDDLE) + (1 << _MIDDLE - 1)


@cache
def _rows() -> dict[tuple[int, int], bytes]:
    data = get_data(__package__, "weights.bin")
    assert data is not None
    return {(table, key): row for table, key, row in iter_unpack(f">BH{UNITS}s", data)}


def _weights(table: int, key: int) -> tuple[int, ...]:
    return unpack(f"{UNITS}b", _rows().get((table, key), bytes(UNITS)))


def _packed(weights: Iterable[int]) -> int:
    row = 0
    for weight in weights:
        row = (row << _LANE) + weight
    return row


class Windows(dict[int, int]):
    """One level's rows by pattern, unpacked as they are met. Rotations share a row."""

    def __init__(self, table: int) -> None:
        self._table = table

    def __missing__(self, pattern: int) -> int:
        rotations = [pattern]
        for _ in range(3):
            last = rotations[-1]
            rotations.append(sum(last // at % 3 * 3 ** (3 * c + 2 - r) for r, c, at in WINDOW))
        self.update(dict.fromkeys(rotations, _packed(_weights(self._table, min(rotations)))))
        return self[pattern]


_WINDOWS = tuple(map(Windows, range(_TABLES)))


def windows(level: int) -> Windows:
    return _WINDOWS[min(level, _TABLES - 1)]


@cache
def tile_row(level: int, laid_before: int) -> int:
    key = min(level, _TILE_LEVELS - 1) * _TILE_COUNTS + min(laid_before, _TILE_COUNTS - 1)
    return _packed(_weights(_TABLES, _TILES + key)) * _COARSE


class Outlook(NamedTuple):
    """How the cards to come weigh a stack's sums."""

    bias: int
    """With each lane raised, so that its sign bit is set unless it is negative."""
    gain: int
    """Lanes reversed, so that the middle lane of a product is the total over all lanes."""

    def worth(self, sums: int) -> int:
        """The points still to come, less an amount that depends on the cards alone."""
        units = sums + self.bias
        signs = units & _SIGNS
        active = units & signs - (signs >> _SIGN)
        return (active * self.gain + _ROUNDING >> _MIDDLE & _FULL) - _HALF


@lru_cache(maxsize=1024)
def outlook(to_come: tuple[int, ...]) -> Outlook:
    first = _CARDS + len(to_come) * _PHASES // _CARDS * _CARDS
    keys = [first + 2 * n + copy for n, count in Counter(to_come).items() for copy in range(count)]
    rows = [_card_row(key) for key in (len(to_come), *keys) if to_come]
    return Outlook(_SIGNS + sum(row.bias for row in rows), sum(row.gain for row in rows))


@cache
def _card_row(key: int) -> Outlook:
    bias, gain = _weights(_TABLES, key), _weights(_TABLES, _GAINS + key)
    return Outlook(_packed(bias) * _COARSE, _packed(reversed(gain)))
