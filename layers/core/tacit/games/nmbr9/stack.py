"""A board as the network sees it, and the worth of each place on it."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from operator import add, itemgetter
from typing import NamedTuple

from tacit.games.game import put
from tacit.games.nmbr9.grid import Grid, Stamp, each, grid_of, stamp
from tacit.games.nmbr9.network import POINT, WINDOW, outlook, tile_row, windows
from tacit.games.nmbr9.rules import judge
from tacit.games.nmbr9.tiles import LONGEST_SIDE, Tile, distinct_turns, squares

REACH = 2
"""How far from a tile the windows that hold it go."""
LISTING, NEW_SURROUNDINGS, SMALL_GRID = 45, 3, 600
"""Work is counted in places weighed. Listing one card's places costs as much as 45, on a grid of
up to 600 squares, and a place costs 3 more the first time that its surroundings are met."""


class Option(NamedTuple):
    worth: int
    """With the tile's own points."""
    position: int
    turns: int
    level: int
    sums: int
    """Of the stack that it leaves."""


@dataclass(frozen=True)
class Stack:
    grid: Grid
    patterns: tuple[list[int], ...]
    """Per level, by the position of a window's bottom right square. Never changed."""
    sums: int


@dataclass(frozen=True)
class _Footprint:
    """The windows that hold a turned tile at position 0, and what it adds to their patterns."""

    offsets: tuple[int, ...]
    changes: tuple[int, ...]
    pick: "itemgetter[tuple[int, ...]]"
    near: int
    """Their squares, moved down and right by REACH."""


@lru_cache(maxsize=256)
def _footprint(number: int, turns: int, width: int) -> _Footprint:
    changes = Counter[int]()
    for row, column in squares(number, turns):
        for down, right, digit in WINDOW:
            changes[(row + REACH - down) * width + column + REACH - right] += digit
    near = {offset + down * width + right for offset in changes for down, right, _ in WINDOW}
    bits = sum(1 << offset for offset in near)
    return _Footprint(tuple(changes), tuple(changes.values()), itemgetter(*changes), bits)


class Surveyor:
    """Weighs places on one board and on those that grow from it, and counts the work."""

    def __init__(self, board: Sequence[Tile]) -> None:
        self.work = 0
        grid = grid_of(board, spare=REACH)
        self._size = grid.width * grid.height
        self._span = (LONGEST_SIDE + REACH) * grid.width
        self._blank = [0] * (self._size + self._span)
        self._known: dict[tuple[int, int, int], dict[tuple[int, int, int], int]] = {}
        self.stack = Stack(Grid(grid.top, grid.left, grid.width, grid.height), (self._blank,), 0)
        for tile in board:
            self.stack = self.after(self.stack, tile.number, self.option(tile, ()))

    def option(self, tile: Tile, to_come: tuple[int, ...]) -> Option:
        """For a tile that the rules allow on the board itself."""
        position = self.stack.grid.position(tile.row, tile.column)
        assert position is not None
        (found,) = self._weigh(
            self.stack, tile.number, tile.turns, tile.level, 1 << position, to_come
        )
        return Option(*found)

    def options(
        self, stack: Stack, number: int, to_come: tuple[int, ...], snug: int
    ) -> list[tuple[int, int, int, int, int]]:
        """Plain tuples, for speed. A place on the table needs `snug` squares that touch others."""
        grid, found = stack.grid, []
        self.work += LISTING * max(self._size, SMALL_GRID) // SMALL_GRID
        rim, inside = grid.beside(grid.levels[0]), (1 << self._size) - 1
        for turns in distinct_turns(number):
            tile = stamp(number, turns, grid.width)
            for level, positions in judge(grid, tile):
                if level == 0:
                    positions &= inside & _meeting_often(tile, rim, snug)
                if positions and isinstance(level, int):
                    found += self._weigh(stack, number, turns, level, positions, to_come)
        self.work += len(found)
        return found or self.options(stack, number, to_come, snug - 1)

    def after(self, stack: Stack, number: int, option: Option) -> Stack:
        _, position, turns, level, sums = option
        width = stack.grid.width
        grid = stack.grid.with_tile(level, stamp(number, turns, width).bits << position)
        footprint = _footprint(number, turns, width)
        patterns = (*stack.patterns, self._blank)[: len(grid.levels)]
        # An empty square becomes open, and the one under it covered: each digit goes up by one.
        for changed in range(max(level - 1, 0), level + 1):
            new = patterns[changed].copy()
            for offset, change in zip(footprint.offsets, footprint.changes, strict=True):
                new[position + offset] += change
            patterns = put(patterns, changed, new)
        return Stack(grid, patterns, sums)

    def _weigh(
        self,
        stack: Stack,
        number: int,
        turns: int,
        level: int,
        positions: int,
        to_come: tuple[int, ...],
    ) -> list[tuple[int, int, int, int, int]]:
        """What a tile adds to the sums depends only on the squares near it, so it is kept."""
        grid = stack.grid
        footprint = _footprint(number, turns, grid.width)
        near, corner = footprint.near, REACH * grid.width + REACH
        below, same, above = (0, *grid.levels, 0)[level : level + 3]
        below, same, above = below << corner, same << corner, above << corner
        known = self._known.setdefault((number, turns, level), {})
        base = stack.sums + tile_row(level, [its for its, _ in grid.tiles].count(level))
        points, worth, found = number * level * POINT, outlook(to_come).worth, []
        for at in each(positions):
            surroundings = (below >> at & near, same >> at & near, above >> at & near)
            added = known.get(surroundings)
            if added is None:
                added = known[surroundings] = self._added(stack, footprint, level, at)
            sums = base + added
            found.append((points + worth(sums), at, turns, level, sums))
        return found

    def _added(self, stack: Stack, footprint: _Footprint, level: int, position: int) -> int:
        added = 0
        for changed in range(max(level - 1, 0), level + 1):
            self.work += NEW_SURROUNDINGS
            row = windows(changed).__getitem__
            before = footprint.pick(stack.patterns[changed][position : position + self._span])
            added += sum(map(row, map(add, before, footprint.changes)))
            added -= sum(map(row, filter(None, before)))
        return added


def _meeting_often(tile: Stamp, area: int, times: int) -> int:
    """The positions at which at least so many of the tile's squares, up to 3, are in `area`."""
    once = twice = thrice = 0
    for offset in tile.offsets:
        meeting = area >> offset
        thrice |= twice & meeting
        twice |= once & meeting
        once |= meeting
    return (-1, once, twice, thrice)[times]
