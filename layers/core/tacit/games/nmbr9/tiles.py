"""The ten tiles of NMBR 9, and how they turn."""

from dataclasses import dataclass
from functools import cache

DRAWINGS = (
    "### #.# #.# ###",
    "## .# .# .#",
    ".## .## ##. ###",
    "### ..# .## ###",
    ".## .#. ### .##",
    "### ### ..# ###",
    "##. #.. ### ###",
    "### .#. ##. #..",
    ".## .## ##. ##.",
    "### ### ##. ##.",
)
NUMBERS = range(len(DRAWINGS))
TURNS = range(4)
LONGEST_SIDE = 4


@dataclass(frozen=True)
class Tile:
    """A tile on a board. Row and column are the top left corner of its turned shape's box."""

    number: int
    row: int
    column: int
    turns: int
    """Clockwise quarter turns."""
    level: int


@cache
def shape(number: int, turns: int) -> tuple[str, ...]:
    """Rows from the top, with `#` for a square, after that many clockwise quarter turns."""
    if turns == 0:
        return tuple(DRAWINGS[number].split())
    return tuple(map("".join, zip(*reversed(shape(number, turns - 1)), strict=True)))


@cache
def squares(number: int, turns: int) -> tuple[tuple[int, int], ...]:
    """The row and column of each square of the turned shape."""
    rows = enumerate(shape(number, turns))
    return tuple((r, c) for r, row in rows for c, mark in enumerate(row) if mark == "#")


@cache
def distinct_turns(number: int) -> tuple[int, ...]:
    """The 0 and the 8 look the same upside down."""
    shapes = [shape(number, turns) for turns in TURNS]
    return tuple(turns for turns in TURNS if shapes.index(shapes[turns]) == turns)
