"""What one seat sees of NMBR 9, and where its tile can go."""

from collections import Counter
from dataclasses import dataclass, replace

from tacit.games.nmbr9 import rules
from tacit.games.nmbr9.grid import each, grid_of, stamp
from tacit.games.nmbr9.rules import Move, State
from tacit.games.nmbr9.tiles import TURNS, Tile


@dataclass(frozen=True)
class Board:
    tiles: tuple[Tile, ...]
    """In the order placed, so each comes after those it rests on. `facts.shapes[number][turns]`
    draws one: rows from the top, with `#` for a square."""
    score: int
    by_level: tuple[int, ...]
    """The points of each level that has a tile, from level 0."""


@dataclass(frozen=True)
class Places:
    """What placing the tile would do, at every position: send `["place", row, column, turns]`.

    The mark for a position is `marks[turns][row - top][column - left]`, or `elsewhere` if that is
    off the grid. A digit is a legal place: it is the level, and scores `points[level]`. Any other
    mark is a key of `facts.faults`, which gives the key of the refusal that it would meet.
    """

    top: int
    left: int
    marks: tuple[tuple[str, ...], ...]
    elsewhere: str
    """For the first tile this is "0" and the grids are empty: it can go anywhere within
    `facts.first_tile_reach` of row 0 and column 0."""
    points: tuple[int, ...]


@dataclass(frozen=True)
class View:
    seat: int | None
    round: int
    """From 1 to `facts.rounds`."""
    card: int | None
    """The number to place. None once the game is over."""
    to_come: tuple[int, ...]
    """The cards not yet turned up, ascending."""
    boards: tuple[Board, ...]
    placed: tuple[bool, ...]
    """Per seat, whether it has placed this round's tile."""
    places: Places | None
    """None unless this seat has a tile to place."""
    progress: tuple[int, ...] = ()
    """At one's own pace, how many tiles each seat has placed. All else stops at this seat's."""


def view(whole: State, seat: int | None) -> View:
    state = rules.as_far_as(whole, seat)
    boards = [state.board(owner) for owner in range(len(state.boards))]
    placing = rules.placing(state)
    card = state.turned[-1]
    return View(
        seat=seat,
        round=len(state.turned),
        card=card if placing else None,
        to_come=_to_come(state.turned),
        boards=tuple(map(_scored, boards)),
        placed=tuple(len(board) >= len(state.turned) for board in whole.boards),
        places=places(boards[seat], card) if seat is not None and seat in placing else None,
        progress=tuple(map(len, whole.boards)) if whole.own_pace else (),
    )


def look_back(state: State, mover: int) -> View:
    """Every board in full, however far the others are, under the card that the mover placed."""
    turned = state.turned[: len(state.boards[mover])]
    return replace(
        view(replace(state, own_pace=False), None),
        round=len(turned),
        card=turned[-1],
        to_come=_to_come(turned),
        placed=tuple(len(board) >= len(turned) for board in state.boards),
    )


def _to_come(turned: tuple[int, ...]) -> tuple[int, ...]:
    return tuple(sorted((Counter(rules.CARDS) - Counter(turned)).elements()))


def _scored(board: rules.Board) -> Board:
    by_level = [0] * len({tile.level for tile in board})
    for tile in board:
        by_level[tile.level] += rules.points(tile)
    return Board(board, sum(by_level), tuple(by_level))


def places(board: rules.Board, number: int) -> Places:
    if not board:
        return Places(0, 0, ((),) * len(TURNS), "0", (0,))
    grid = grid_of(board)
    packed = []
    for turns in TURNS:
        marks = [rules.APART] * (grid.width * grid.height)
        for verdict, positions in rules.judge(grid, stamp(number, turns, grid.width)):
            mark = str(verdict)
            for position in each(positions):
                marks[position] = mark
        text = "".join(marks)
        packed.append(tuple(text[at : at + grid.width] for at in range(0, len(text), grid.width)))
    points = tuple(rules.points(Tile(number, 0, 0, 0, level)) for level in range(len(grid.levels)))
    return Places(grid.top, grid.left, tuple(packed), rules.APART, points)


def moves(view: View) -> list[Move]:
    """All places for a first tile are alike, so only row 0, column 0 is listed."""
    found = view.places
    if found is None:
        return []
    if found.elsewhere.isdigit():
        return [("place", 0, 0, turns) for turns in TURNS]
    return [
        ("place", row, column, turns)
        for turns, rows in enumerate(found.marks)
        for row, marks in enumerate(rows, found.top)
        for column, mark in enumerate(marks, found.left)
        if mark.isdigit()
    ]
