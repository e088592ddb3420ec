"""A board as bit sets, so that one shift asks a question of every position at once.

Bit `r * width + c` is the square in row `top + r` and column `left + c`. A position is the square
under the top left corner of a tile's box. The grid holds every position from which a tile could
touch the board. A tile that runs off its right edge wraps into the left margin, which is empty.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

from tacit.games.nmbr9.tiles import LONGEST_SIDE, Tile, shape, squares


@dataclass(frozen=True)
class Stamp:
    """A turned tile at position 0 of a grid."""

    offsets: tuple[int, ...]
    bits: int

    def meeting(self, area: int) -> int:
        """The positions at which some square of the tile is in `area`."""
        found = 0
        for offset in self.offsets:
            found |= area >> offset
        return found

    def within(self, area: int) -> int:
        """The positions at which every square of the tile is in `area`."""
        found = -1
        for offset in self.offsets:
            found &= area >> offset
            if not found:
                break
        return found


@lru_cache(maxsize=1024)
def stamp(number: int, turns: int, width: int) -> Stamp:
    offsets = tuple(row * width + column for row, column in squares(number, turns))
    return Stamp(offsets, sum(1 << offset for offset in offsets))


@dataclass(frozen=True)
class Grid:
    top: int
    left: int
    width: int
    height: int
    tiles: tuple[tuple[int, int], ...] = ()
    """Each tile's level and squares."""
    levels: tuple[int, ...] = (0,)
    """The squares taken on each level, ending with the first level that has none."""

    def position(self, row: int, column: int) -> int | None:
        row, column = row - self.top, column - self.left
        inside = 0 <= row < self.height and 0 <= column < self.width
        return row * self.width + column if inside else None

    def row_and_column(self, position: int) -> tuple[int, int]:
        return self.top + position // self.width, self.left + position % self.width

    def beside(self, area: int) -> int:
        """The squares that share a side with one in `area`."""
        return area << 1 | area >> 1 | area << self.width | area >> self.width

    def with_tile(self, level: int, bits: int) -> "Grid":
        levels = [*self.levels] if self.levels[level] else [*self.levels, 0]
        levels[level] |= bits
        tiles = (*self.tiles, (level, bits))
        return Grid(self.top, self.left, self.width, self.height, tiles, tuple(levels))


def grid_of(board: Sequence[Tile], spare: int = 0) -> Grid:
    """For a board with a tile or more. `spare` squares all round leave room for `with_tile`."""
    top = min(tile.row for tile in board) - LONGEST_SIDE - spare
    left = min(tile.column for tile in board) - LONGEST_SIDE - spare
    bottom = max(tile.row + len(shape(tile.number, tile.turns)) for tile in board) + spare
    right = max(tile.column + len(shape(tile.number, tile.turns)[0]) for tile in board) + spare
    grid = Grid(top, left, right - left + 1, bottom - top + 1)
    for tile in board:
        position = (tile.row - top) * grid.width + tile.column - left
        bits = stamp(tile.number, tile.turns, grid.width).bits << position
        grid = grid.with_tile(tile.level, bits)
    return grid


def each(positions: int) -> Iterator[int]:
    while positions:
        position = positions.bit_length() - 1
        positions ^= 1 << position
        yield position
