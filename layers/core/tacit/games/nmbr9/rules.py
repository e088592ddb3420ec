"""NMBR 9, by Peter Wichmann: stack twenty number tiles. Each scores its number times its level."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal

from tacit.games.chance import Shuffle, draw
from tacit.games.game import put
from tacit.games.nmbr9.events import Ended, Event, Placed, Turned
from tacit.games.nmbr9.grid import Grid, Stamp, grid_of, stamp
from tacit.games.nmbr9.tiles import NUMBERS, TURNS, Tile
from tacit.refusal import Rule, illegal

CARDS = tuple(sorted([*NUMBERS] * 2))
FIRST_TILE_REACH = 100

APART, UNEVEN, ON_ONE_TILE, APART_ABOVE = ".", "u", "o", "a"
FAULTS = {
    APART: Rule(
        "A tile on the table must touch another along a side. Corners do not count.", "tile_apart"
    ),
    UNEVEN: Rule(
        "A tile must lie flat on one level, with no gap under any of its squares.", "tile_uneven"
    ),
    ON_ONE_TILE: Rule("A tile must rest on at least two tiles.", "tile_on_one"),
    APART_ABOVE: Rule(
        "A tile must touch another on its own level along a side. Corners do not count.",
        "tile_apart_above",
    ),
}

Move = tuple[Literal["place"], int, int, int]
"""Row, column and clockwise quarter turns."""
Board = tuple[Tile, ...]


@dataclass(frozen=True)
class State:
    deck: tuple[int, ...]
    turned: tuple[int, ...]
    """The cards turned up so far. The last is this round's."""
    boards: tuple[tuple[tuple[int, int, int, int], ...], ...]
    """Per seat and card turned: the tile's row, column, turns and level."""
    own_pace: bool = False
    """Nobody waits for the others. `turned` then runs as far as whoever is ahead."""

    def board(self, seat: int) -> Board:
        laid = zip(self.turned, self.boards[seat], strict=False)
        return tuple(Tile(number, *where) for number, where in laid)


Applied = tuple[State, list[Event]]


def setup(seats: int, shuffle: Shuffle) -> State:
    turned, deck = draw(shuffle(CARDS), 1)
    return State(deck, turned, ((),) * seats)


def apply(state: State, seat: int, move: Move) -> Applied:
    if seat not in placing(state):
        raise illegal(
            "You have placed this tile. The next card is turned once everyone has.",
            "already_placed",
        )
    _, row, column, turns = move
    laid = len(state.boards[seat])
    tile = place(state.board(seat), state.turned[laid], row, column, turns)
    board = (*state.boards[seat], (row, column, turns, tile.level))
    state = replace(state, boards=put(state.boards, seat, board))
    placed = Placed("placed", seat, tile, points(tile), laid + 1 if state.own_pace else None)
    if won := winners(state):
        return state, [placed, Ended("ended", won, max(scores(state)))]
    state, turned = _turn_up(state)
    return state, [placed, *turned]


def _turn_up(state: State) -> Applied:
    """The next card, once everyone has placed this one; or at one's own pace, once anyone has."""
    enough = any if state.own_pace else all
    if not state.deck or not enough(len(board) == len(state.turned) for board in state.boards):
        return state, []
    card, deck = draw(state.deck, 1)
    state = replace(state, deck=deck, turned=state.turned + card)
    return state, [Turned("turned", len(state.turned), card[0])]


def at_own_pace(state: State) -> State:
    return _turn_up(replace(state, own_pace=True))[0]


def reach(state: State, seat: int | None) -> int:
    """At one's own pace, how many tiles of each board a seat may see: as many as it has placed.

    A spectator could be any player's second phone, so has got only as far as the slowest.
    """
    return min(map(len, state.boards)) if seat is None else len(state.boards[seat])


def as_far_as(state: State, seat: int | None) -> State:
    """The game without what lies ahead of that seat."""
    if not state.own_pace:
        return state
    tiles = reach(state, seat)
    boards = tuple(board[:tiles] for board in state.boards)
    return State(state.turned[tiles + 1 :] + state.deck, state.turned[: tiles + 1], boards)


def place(board: Board, number: int, row: int, column: int, turns: int) -> Tile:
    """The tile as it would lie there, or a Refusal that names the rule it breaks."""
    if turns not in TURNS:
        raise illegal("A tile is turned by 0 to 3 quarter turns.", "tile_turns")
    if not board:
        if max(abs(row), abs(column)) > FIRST_TILE_REACH:
            raise illegal(
                "The first tile's row and column must be from {least} to {most}.",
                "first_tile_reach",
                least=-FIRST_TILE_REACH,
                most=FIRST_TILE_REACH,
            )
        return Tile(number, row, column, turns, 0)
    grid = grid_of(board)
    position = grid.position(row, column)
    if position is not None:
        for verdict, positions in judge(grid, stamp(number, turns, grid.width)):
            if positions >> position & 1:
                if isinstance(verdict, str):
                    raise illegal(*FAULTS[verdict])
                return Tile(number, row, column, turns, verdict)
    raise illegal(*FAULTS[APART])


def judge(grid: Grid, tile: Stamp) -> Iterator[tuple[int | str, int]]:
    """Each level, or fault, with the positions that give the tile it. All others are APART."""
    table = grid.levels[0]
    uneven = tile.meeting(table)
    yield 0, tile.meeting(grid.beside(table)) & ~uneven
    for level in range(1, len(grid.levels)):
        taken = grid.levels[level]
        flat = tile.within(grid.levels[level - 1] & ~taken)
        if not flat:
            continue
        uneven &= ~flat
        on_one = 0
        for its_level, below in grid.tiles:
            if its_level == level - 1:
                on_one |= flat & tile.within(below)
        supported = flat & ~on_one
        touching = tile.meeting(grid.beside(taken)) if taken else supported
        yield ON_ONE_TILE, on_one
        yield APART_ABOVE, supported & ~touching
        yield level, supported & touching
    yield UNEVEN, uneven


def placing(state: State) -> tuple[int, ...]:
    """The seats that have yet to place this round's tile."""
    return tuple(seat for seat, board in enumerate(state.boards) if len(board) < len(state.turned))


def points(tile: Tile) -> int:
    return tile.number * tile.level


def scores(state: State) -> tuple[int, ...]:
    return tuple(sum(map(points, state.board(seat))) for seat in range(len(state.boards)))


def winners(state: State) -> tuple[int, ...]:
    """Nobody until every tile is placed. Equal totals share the win."""
    if state.deck or placing(state):
        return ()
    totals = scores(state)
    return tuple(seat for seat, total in enumerate(totals) if total == max(totals))
