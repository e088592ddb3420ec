"""NMBR 9's hard bot, its opinions, and the trainer of its network."""

import subprocess
import sys
from functools import cache
from itertools import combinations
from pathlib import Path
from random import Random

import pytest

from tacit.games.abilities import Opinion
from tacit.games.chance import LoggedShuffle
from tacit.games.nmbr9 import GAME, expert, network
from tacit.games.nmbr9.rules import CARDS, State, place, points
from tacit.games.nmbr9.stack import Surveyor
from tacit.games.nmbr9.tiles import distinct_turns
from tacit.refusal import Refusal
from tests.support.sets import quick_for

ROOT = Path(__file__).parents[2]


def last(thoughts):
    return list(thoughts)[-1]


def moved(state, move, seat=0):
    return GAME.apply(state, seat, move, None)[0]


@cache
def after(tiles, seed=0):
    """A game alone, after the medium bot has placed so many tiles."""
    if not tiles:
        return GAME.setup(1, "classic", LoggedShuffle(Random(seed)))
    state = after(tiles - 1, seed)
    return moved(state, GAME.bot(GAME.view(state, 0), Random(0)))


def gain(state, move):
    return points(place(state.board(0), state.turned[-1], *move[1:]))


def to_the_end(state, move):
    """The points of this move and of the best last one, found by trying all."""
    then = moved(state, move)
    return gain(state, move) + max(gain(then, its) for its in GAME.moves(GAME.view(then, 0)))


@pytest.mark.parametrize("seed", quick_for(0, among=range(3)))
def test_the_last_two_tiles_are_played_and_priced_exactly(seed):
    state = after(18, seed)
    view = GAME.view(state, 0)
    worths = {move: to_the_end(state, move) for move in GAME.moves(view)[::9]}
    best = to_the_end(state, last(GAME.think(view, "hard", Random(0))))
    assert best >= max(worths.values())
    for move, worth in worths.items():
        opinion = last(GAME.second_opinion(view, move))
        assert opinion.loss == best - worth
        assert to_the_end(state, opinion.better) == best
        assert (opinion.better == move) == (worth == best)


def test_a_tile_left_far_out_costs_points_and_the_better_place_costs_none():
    view = GAME.view(after(3), 0)
    opinion = last(GAME.second_opinion(view, max(GAME.moves(view))))
    assert opinion.loss > 2
    assert last(GAME.second_opinion(view, opinion.better)) == Opinion(opinion.better, 0)


def test_a_first_tile_costs_nothing_wherever_it_lies():
    move = ("place", -100, 100, 3)
    assert last(GAME.second_opinion(GAME.view(after(0), 0), move)) == Opinion(move, 0)


def test_a_tile_that_looks_the_same_upside_down_is_priced_the_same():
    view = GAME.view(State((), (9, 8), (((0, 0, 0, 0),),)), 0)
    _, row, column, _ = next(move for move in GAME.moves(view) if move[3] == 0)
    up, down = (last(GAME.second_opinion(view, ("place", row, column, t))) for t in (0, 2))
    assert up.loss == down.loss > 0


def test_an_illegal_move_gets_the_rules_refusal_and_no_opinion():
    with pytest.raises(Refusal, match="must touch"):
        last(GAME.second_opinion(GAME.view(after(3), 0), ("place", 50, 50, 0)))


def test_a_sprawling_board_gets_a_hint_within_the_budget(monkeypatch):
    state = after(0)
    for _ in range(13):
        state = moved(state, max(GAME.moves(GAME.view(state, 0)), key=lambda at: at[1] + at[2]))
    view, surveyor = GAME.view(state, 0), Surveyor(state.board(0))
    monkeypatch.setattr(expert, "Surveyor", lambda _: surveyor)
    spent = [0]
    for move in GAME.think(view, "hard", Random(0)):
        spent.append(surveyor.work)
        assert spent[-1] - spent[-2] < 2.5 * expert.SLICE
        assert gain(state, move) >= 0
    assert expert.SLICE < spent[-1] < expert.EFFORT * expert.OVERRUN + 2 * expert.SLICE


@pytest.mark.parametrize("strength", ["easy", "medium", "hard"])
def test_bots_at_one_table_build_different_stacks_even_from_the_same_first_tile(strength):
    rng = Random(0)
    state = GAME.setup(3, "classic", LoggedShuffle(rng))
    for seat in range(3):
        state = moved(state, ("place", 0, 0, 0), seat)
    for seat in [0, 1, 2] * 4:
        state = moved(state, last(GAME.think(GAME.view(state, seat), strength, rng)), seat)
    assert all(one != other for one, other in combinations(state.boards, 2))


@pytest.fixture
def use_weights(monkeypatch):
    def forget():
        for cached in (network._rows, network._card_row, network.outlook, network.tile_row):
            cached.cache_clear()
        for table in network._WINDOWS:
            table.clear()

    def use(path):
        monkeypatch.setattr(network, "get_data", lambda *_: path.read_bytes())
        forget()

    yield use
    forget()


@pytest.mark.slow
def test_the_trainer_repeats_itself_and_the_core_agrees_with_its_game(tmp_path, use_weights):
    subprocess.run(["make", "-s", "build/train-nmbr9"], cwd=ROOT, check=True)
    tiles = subprocess.check_output([sys.executable, "-m", "training.tiles"], cwd=ROOT)
    files = [tmp_path / "one.bin", tmp_path / "two.bin"]
    for path in files:
        game = subprocess.check_output([ROOT / "build/train-nmbr9", "8000", path], input=tiles)
    assert files[0].read_bytes() == files[1].read_bytes()

    use_weights(files[0])
    board, to_come = (), list(CARDS)
    for line in game.splitlines():
        *numbers, worth = line.split()
        number, row, column, turns, level = map(int, numbers)
        to_come.remove(number)
        tile = place(board, number, row, column, distinct_turns(number)[turns])
        assert tile.level == level
        board += (tile,)
        ours = network.outlook(tuple(to_come)).worth(Surveyor(board).stack.sums) / network.POINT
        assert ours == pytest.approx(float(worth), abs=1e-3)
    assert len(board) == len(CARDS)
    assert max(tile.level for tile in board) >= 2
