"""A bot for NMBR 9. It weighs a place by its points and by the floor it leaves to build on.

The few best places are then tried against each card that could come next.
"""

from collections import Counter
from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from tacit.games.game import Opinion
from tacit.games.nmbr9.grid import Grid, each, grid_of, stamp
from tacit.games.nmbr9.rules import Move, judge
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

Option = tuple[float, int, int, int]
"""A place's worth, position, turns and level."""


def bot(view: View, rng: Random) -> Move:
    assert view.seat is not None
    assert view.card is not None
    board = view.boards[view.seat].tiles
    if not board:
        return ("place", 0, 0, rng.choice(TURNS))
    card, to_come = view.card, Counter(view.to_come)
    grid = grid_of(board, spare=LONGEST_SIDE)
    tastes = _tastes(len(view.to_come))
    options = sorted(_options(grid, card, tastes), reverse=True)

    def with_next_card(option: Option) -> float:
        worth, position, turns, level = option
        after = grid.with_tile(level, stamp(card, turns, grid.width).bits << position)
        return worth + sum(
            max(_options(after, number, next_tastes))[0] * copies / len(view.to_come)
            for number, copies in to_come.items()
        )

    next_tastes = _tastes(max(len(view.to_come) - 1, 0))
    affordable = EFFORT // (len(options) * max(len(to_come), 1))
    shortlist = options[: max(1, min(SHORTLIST, affordable))]
    _, position, turns, _ = max(shortlist, key=with_next_card)
    return ("place", *grid.row_and_column(position), turns)


def opinion(view: View, move: Move) -> Opinion[Move]:
    assert view.seat is not None
    assert view.card is not None
    board = view.boards[view.seat].tiles
    if not board:
        return Opinion(move, 0.0)
    grid = grid_of(board)
    worths: dict[Move, float] = {
        ("place", *grid.row_and_column(position), turns): worth
        for worth, position, turns, _ in _options(grid, view.card, _tastes(len(view.to_come)))
    }
    better = max(worths, key=worths.__getitem__)
    loss = worths[better] - worths[(*move[:3], move[3] % len(distinct_turns(view.card)))]
    return Opinion(better if loss else move, loss)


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
