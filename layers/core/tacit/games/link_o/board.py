"""Link-O's tiles, and the four linked rings that they lie on.

A tile is its colour and its ends, low end first: "R03", or "R**" for a wild. A laid tile is spelled
with its back end first, as it lies on its own colour's ring: "R30".
"""

from collections.abc import Iterable, Mapping
from functools import cache

COLOURS = {"R": "red", "Y": "yellow", "G": "green", "B": "blue"}
RINGS = tuple(COLOURS)
"""Clockwise from the top left."""
SPACES = range(12)
"""Numbered anticlockwise."""
JUNCTIONS = ((("R", 3), ("Y", 0)), (("Y", 3), ("G", 0)), (("G", 3), ("B", 0)), (("B", 3), ("R", 0)))
"""Each is one space that two rings share, as each of them numbers it."""
TWIN = dict(JUNCTIONS) | {second: first for first, second in JUNCTIONS}
PIPS = "01234"
BACK, FRONT = 0, 1
WILD = "*"
WILD_VALUE = 16
ENDS = (*(low + high for low in PIPS for high in PIPS if low <= high), WILD * 2)
TILES = tuple(ring + ends for ring in RINGS for ends in ENDS)

Spot = tuple[str, int]
"""A ring, and a space numbered on it."""
Board = tuple[tuple[str, int], ...]
"""Each tile as it was laid and its space, in the order laid."""
Ends = Mapping[Spot, str]
"""The back and front end on each filled spot. A junction is there twice, once for each ring."""


def name(laid: str) -> str:
    return laid[:1] + "".join(sorted(laid[1:]))


def ways_round(tile: str) -> tuple[str, ...]:
    ring, low, high = tile[0], tile[1], tile[2]
    return (tile,) if low == high else (tile, ring + high + low)


@cache
def value(tile: str) -> int:
    return WILD_VALUE if WILD in tile else int(tile[1]) + int(tile[2])


@cache
def lying(laid: str, space: int) -> Ends:
    """Rings cross a junction in opposite directions: the front on one is the back on the other."""
    ring, ends = laid[0], laid[1:]
    other = TWIN.get((ring, space))
    return {(ring, space): ends, other: ends[::-1]} if other else {(ring, space): ends}


def ends_on(board: Iterable[tuple[str, int]]) -> Ends:
    return {spot: ends for laid, space in board for spot, ends in lying(laid, space).items()}


def meetings(ends: Ends, laid: str, space: int) -> list[tuple[str, str]]:
    """Each end of the tile that would meet a neighbour, with the end that it meets."""
    return [(own, ends[spot][end]) for own, spot, end in facing(laid, space) if spot in ends]


@cache
def facing(laid: str, space: int) -> tuple[tuple[str, Spot, int], ...]:
    """An end of the tile, a spot that it faces, and which end of a tile there it would meet."""
    return tuple(
        (own[end], (ring, (at + step) % len(SPACES)), other_end)
        for (ring, at), own in lying(laid, space).items()
        for end, step, other_end in ((BACK, -1, FRONT), (FRONT, 1, BACK))
    )


def full_rings(ends: Ends) -> tuple[str, ...]:
    return tuple(ring for ring in RINGS if all((ring, space) in ends for space in SPACES))
