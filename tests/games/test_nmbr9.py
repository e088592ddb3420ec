"""The rules of NMBR 9. A board is drawn from above, as how many tiles lie on each square."""

from collections import Counter
from random import Random

import pytest

from tacit.codec import to_json
from tacit.games.chance import LoggedShuffle
from tacit.games.nmbr9 import GAME
from tacit.games.nmbr9.rules import APART, APART_ABOVE, FAULTS, ON_ONE_TILE, UNEVEN, State, place
from tacit.games.nmbr9.tiles import Tile, shape, squares
from tacit.games.nmbr9.view import View, places
from tests.games.kits.rule_tests import random_game, refusal, told, unshuffled

FLOOR = [(9, 0, 0, 0), (9, 0, 2, 2), (8, 0, 5, 0), (8, 0, 7, 0)]
"""Each tile is its number, row, column and turns."""


def built(tiles, card):
    """One player's game, with those tiles placed and that card turned up."""
    cards = (*(tile[0] for tile in tiles), card, 0)
    state = State(cards[1:], cards[:1], ((),))
    for _, *where in tiles:
        state, _ = GAME.apply(state, 0, ("place", *where), unshuffled)
    return state


def covered(number, row, column, turns):
    return frozenset((row + r, column + c) for r, c in squares(number, turns))


def drawn(state):
    piles = Counter(s for t in state.board(0) for s in covered(t.number, t.row, t.column, t.turns))
    rows, columns = (range(min(axis), max(axis) + 1) for axis in zip(*piles, strict=True))
    return ["".join(str(piles[r, c] or ".") for c in columns) for r in rows]


def mark(found, row, column, turns):
    """As a screen reads it."""
    rows, r, c = found.marks[turns], row - found.top, column - found.left
    return rows[r][c] if 0 <= r < len(rows) and 0 <= c < len(rows[r]) else found.elsewhere


def by_the_rulebook(board, cells):
    """The mark for a tile on those squares, judged one square at a time."""
    owners = {
        (t.level, square): t
        for t in board
        for square in covered(t.number, t.row, t.column, t.turns)
    }
    heights = Counter(square for _, square in owners)
    level, *others = {heights[square] for square in cells}
    if others:
        return UNEVEN
    if level and len({owners[level - 1, square] for square in cells}) < 2:
        return ON_ONE_TILE
    around = {s for r, c in cells for s in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1))}
    if any(t.level == level for t in board) and not any((level, s) in owners for s in around):
        return APART_ABOVE if level else APART
    return str(level)


def bot_game(seed):
    rng = Random(seed)
    state = GAME.setup(1, "classic", LoggedShuffle(rng))
    yield state
    while GAME.outcome(state) is None:
        state, _ = GAME.apply(state, 0, GAME.bot(GAME.view(state, 0), rng), unshuffled)
        yield state


def test_a_second_tile_has_the_known_number_of_places_beside_a_lone_1():
    views = [GAME.view(built([(1, 0, 0, 0)], number), 0) for number in range(10)]
    counts = [len({covered(v.card, *move[1:]) for move in GAME.moves(v)}) for v in views]
    assert counts == [42, 72, 80, 85, 76, 85, 81, 76, 38, 80]


def test_a_tile_turns_clockwise_and_is_never_flipped():
    assert [shape(1, turns) for turns in (1, 2, 3)] == [
        ("...#", "####"),
        ("#.", "#.", "#.", "##"),
        ("####", "#..."),
    ]


def test_a_first_tile_goes_anywhere_within_a_hundred():
    assert built([(7, -100, 100, 3)], 1).board(0) == (Tile(7, -100, 100, 3, 0),)
    assert "-100 to 100" in refusal(GAME, built([], 7), 0, "place", 0, 101, 0)
    assert mark(GAME.view(built([], 7), 0).places, -40, 9, 2) == "0"


def test_later_tiles_may_go_beyond_a_hundred():
    assert built([(0, 100, 100, 0), (0, 104, 100, 0)], 1).board(0)[1].row == 104


@pytest.mark.parametrize("turns", [-1, 4])
def test_there_are_four_turns(turns):
    assert "0 to 3" in refusal(GAME, built([], 7), 0, "place", 0, 0, turns)


def test_two_tiles_of_one_number_hold_up_a_third_which_scores_its_number_times_its_level():
    state = built([*FLOOR, (7, 0, 1, 0)], 1)
    assert drawn(state) == [
        "12221.1111",
        "11211.1111",
        "122111111.",
        "121111111.",
    ]
    assert GAME.view(state, None).boards[0].by_level == (0, 7)


def test_the_hole_of_a_0_needs_no_support():
    state = built([(0, 0, 0, 0), (9, 0, 3, 0)], 0)
    assert refusal(GAME, state, 0, "place", 0, 0, 0) == FAULTS[ON_ONE_TILE].reason
    state = built([(1, 0, 1, 0), (1, 0, 0, 2), (0, 0, 0, 0)], 1)
    assert drawn(state) == ["222", "2.2", "2.2", "222"]


FAULTY = {
    "a corner is not a side": (FLOOR, (0, -4, -3, 0), APART),
    "the table is wide but tiles stay together": (FLOOR, (0, 10**30, 0, 0), APART),
    "no tile overhangs": (FLOOR, (7, -1, 1, 0), UNEVEN),
    "no hole is covered": (FLOOR, (1, 0, 4, 0), UNEVEN),
    "no tile lies on two levels": ([*FLOOR, (7, 0, 1, 0)], (1, 0, 2, 0), UNEVEN),
    "one tile is not enough to rest on": (FLOOR, (1, 0, 0, 0), ON_ONE_TILE),
    "a level's tiles stay together": ([*FLOOR, (7, 0, 1, 0)], (8, 0, 6, 0), APART_ABOVE),
}


@pytest.mark.parametrize(("tiles", "tile", "fault"), FAULTY.values(), ids=FAULTY)
def test_the_view_and_the_refusal_name_the_same_broken_rule(tiles, tile, fault):
    state = built(tiles, tile[0])
    assert refusal(GAME, state, 0, "place", *tile[1:]) == FAULTS[fault].reason
    assert mark(GAME.view(state, 0).places, *tile[1:]) == fault


def test_every_position_on_a_tall_board_is_marked_as_the_rulebook_says_and_then_applies_so():
    seen = set()
    for state in list(bot_game(seed=3))[1:-1:3]:
        board, card, found = state.board(0), state.turned[-1], GAME.view(state, 0).places
        for turns, rows in enumerate(found.marks):
            for row in range(found.top - 1, found.top + len(rows) + 1):
                for column in range(found.left - 1, found.left + len(rows[0]) + 1):
                    its = mark(found, row, column, turns)
                    assert its == by_the_rulebook(board, covered(card, row, column, turns))
                    seen.add(its)
                    if its.isdigit():
                        _, events = GAME.apply(state, 0, ("place", row, column, turns), unshuffled)
                        assert events[0].tile.level == int(its)
                        assert events[0].points == found.points[int(its)] == card * int(its)
    assert seen >= {*FAULTS, "0", "1", "2"}


def test_the_next_card_is_turned_when_all_have_placed_in_any_order():
    state, _ = GAME.apply(State((3, 1), (5,), ((), ())), 1, ("place", 0, 0, 0), unshuffled)
    view = GAME.view(state, 1)
    assert (view.card, view.placed, view.places, GAME.moves(view)) == (5, (False, True), None, [])
    assert "You have placed this tile" in refusal(GAME, state, 1, "place", 4, 0, 0)
    state, events = GAME.apply(state, 0, ("place", 0, 0, 0), unshuffled)
    assert told(GAME, events) == ["Ana placed the 5 on the table.", "Card 2 was turned up: the 3."]
    assert GAME.awaited(state) == (0, 1)


def test_the_cards_to_come_are_shown_but_not_their_order():
    for state, view in random_game(GAME, 1, seed=1):
        assert view.to_come == tuple(sorted(state.deck))


def test_the_highest_total_wins_and_equal_totals_share():
    state = State((), (7,), (((0, 0, 0, 2),), ((0, 0, 0, 1),), ((0, 0, 0, 2),)))
    outcome = GAME.outcome(state)
    assert (outcome.winners, outcome.scores) == ((0, 2), (14, 7, 14))


def test_the_most_sprawling_boards_leave_room_in_a_message():
    cards = tuple(sorted([*range(10)] * 2))
    board = (Tile(0, -100, -100, 0, 0),)
    for number in cards[1:-1]:
        found = places(board, number)
        options = [
            (row, column, turns)
            for turns, rows in enumerate(found.marks)
            for row, marks in enumerate(rows, found.top)
            for column, its in enumerate(marks, found.left)
            if its == "0"
        ]
        farthest = max(options, key=lambda at: (at[0] + 104) * (at[1] + 104))
        board += (place(board, number, *farthest),)
    laid = tuple((t.row, t.column, t.turns, t.level) for t in board)
    view = GAME.view(State((), cards, (laid,) * 4), 0)
    assert len(view.places.marks[0]) > 45
    assert len(to_json(View, view)) < 24_000
    assert GAME.offered(view) == []
    assert GAME.bot(view, Random(0)) in GAME.moves(view)


def test_the_bot_builds_high():
    scores = [GAME.outcome(list(bot_game(seed))[-1]).scores[0] for seed in range(5)]
    assert sum(scores) / len(scores) >= 70
