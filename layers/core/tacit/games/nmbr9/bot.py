"""The easy and medium bots of NMBR 9. They weigh a place by its points and the floor it leaves.

The medium bot then tries the few best places against each card that could come next.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from heapq import nlargest
from math import inf
from random import Random
from typing import NamedTuple

from tacit.games.nmbr9.grid import Grid, each, grid_of, stamp
from tacit.games.nmbr9.rules import Board, Move, judge
from tacit.games.nmbr9.tiles import LONGEST_SIDE, TURNS, distinct_turns
from tacit.games.nmbr9.view import View


class Taste(NamedTuple):
    """What building on one level is worth, in points, while many cards are to come."""

    tile: float
    contact: float
    """For each square that lies against another tile of the level."""
    strip: float
    """For each uncovered two-by-three patch."""
    block: float
    """For each uncovered three-by-three patch. Negative: its four strips overrate it."""
    horizon: float
    """With fewer cards than this to come, all of the above fade."""


TASTES = (
    Taste(0.0, 1.4, 0.35, -0.34, 18.0),
    Taste(0.5, 0.35, 1.14, -0.85, 15.5),
    Taste(-3.0, 1.35, 1.16, -0.18, 2.6),
    Taste(0.0, 2.8, 0.44, -0.35, 11.0),
)
"""By level, the last for all higher ones. Fitted by self-play, on other decks than the bench's."""
SHORTLIST = 8
EFFORT = 12_000
"""About the most places weighed for one move: a sprawling board gets a shorter shortlist."""
SLICE = 2000
WHIM, WHIMSICAL_TILES = 0.5, 5
GOOD_ENOUGH = 12

Option = tuple[float, int, int, int]
"""A place's worth, position, turns and level."""


def think(view: View, rng: Random) -> Iterator[Move]:
    assert view.card is not None
    if not own_board(view):
        yield ("place", 0, 0, rng.choice(TURNS))
        return
    card, to_come = view.card, Counter(view.to_come)
    grid = grid_of(own_board(view), spare=LONGEST_SIDE)
    found = _options(grid, card, _tastes(len(view.to_come)))
    options = sorted(
        ((w + WHIM * whim(view, rng), p, t, on) for w, p, t, on in found), reverse=True
    )
    next_tastes = _tastes(max(len(view.to_come) - 1, 0))
    affordable = EFFORT // (len(options) * max(len(to_come), 1))
    best, best_worth, work = options[0], -inf, 0
    for option in options[: min(SHORTLIST, affordable)]:
        worth, position, turns, level = option
        after = grid.with_tile(level, stamp(card, turns, grid.width).bits << position)
        for number, copies in to_come.items():
            replies = _options(after, number, next_tastes)
            worth += max(replies)[0] * copies / len(view.to_come)
            work += len(replies)
            if work >= SLICE:
                work = 0
                yield _move(grid, best)
        if worth > best_worth:
            best, best_worth = option, worth
    yield _move(grid, best)


def careless(view: View, rng: Random) -> Move:
    """The easy bot takes any of the better places, so its stack is tidy but low."""
    assert view.card is not None
    if not own_board(view):
        return ("place", 0, 0, rng.choice(TURNS))
    grid = grid_of(own_board(view))
    options = _options(grid, view.card, _tastes(len(view.to_come)))
    return _move(grid, rng.choice(nlargest(GOOD_ENOUGH, options)))


def own_board(view: View) -> Board:
    assert view.seat is not None
    return view.boards[view.seat].tiles


def whim(view: View, rng: Random) -> float:
    """A liking for a place, in the first rounds, where many places are about as good.

    Everyone gets the same cards, so without it all the bots at a table would build one stack.
    """
    whimsical = len(view.boards) > 1 and len(own_board(view)) <= WHIMSICAL_TILES
    return rng.expovariate(1) if whimsical else 0.0


def _move(grid: Grid, option: Option) -> Move:
    _, position, turns, _ = option
    return ("place", *grid.row_and_column(position), turns)


def _tastes(cards_to_come: int) -> list[Taste]:
    faded = []
    for tile, contact, strip, block, horizon in TASTES:
        share = min(1.0, cards_to_come / horizon)
        faded.append(Taste(tile * share, contact * share, strip * share, block * share, horizon))
    return faded


def _options(grid: Grid, number: int, tastes: Sequence[Taste]) -> list[Option]:
    width, levels = grid.width, (*grid.levels, 0)
    by_level = [tastes[min(level, len(tastes) - 1)] for level in range(len(grid.levels))]
    floors = [levels[level] & ~levels[level + 1] for level in range(len(grid.levels))]
    worths = [_floor_worth(f, width, taste) for f, taste in zip(floors, by_level, strict=True)]
    found = []
    for turns in distinct_turns(number):
        tile = stamp(number, turns, width)
        for level, positions in judge(grid, tile):
            if isinstance(level, str):
                continue
            taste, rim = by_level[level], grid.beside(levels[level])
            base = number * level + taste.tile - worths[level]
            for position in each(positions):
                bits = tile.bits << position
                worth = base + taste.contact * (bits & rim).bit_count()
                worth += _floor_worth(floors[level] | bits, width, taste)
                if level:
                    left_below = _floor_worth(floors[level - 1] ^ bits, width, by_level[level - 1])
                    worth += left_below - worths[level - 1]
                found.append((worth, position, turns, level))
    return found


def _floor_worth(floor: int, width: int, taste: Taste) -> float:
    pairs = floor & floor >> 1
    fours = pairs & pairs >> width
    wide, tall = fours & fours >> 1, fours & fours >> width
    strips = wide.bit_count() + tall.bit_count()
    return taste.strip * strips + taste.block * (wide & wide >> width).bit_count()
