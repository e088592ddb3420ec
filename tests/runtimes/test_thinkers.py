"""The processes in which `tacit serve` has its bots think."""

import multiprocessing
from random import Random

from tacit.games import tower
from tacit.games.chance import LoggedShuffle
from tacit.games.thinking import Puzzle, solve
from tacit_local.thinkers import Thinkers


def test_they_give_the_same_move_and_are_replaced_when_killed():
    state = tower.GAME.setup(2, "classic", LoggedShuffle(Random(0)))
    puzzle = Puzzle("tower", tower.GAME.view(state, 0), "medium", 1)
    before, thinkers = set(multiprocessing.active_children()), Thinkers()
    assert thinkers.solve(puzzle) == solve(puzzle)
    (process,) = set(multiprocessing.active_children()) - before
    process.kill()
    process.join()
    assert thinkers.solve(puzzle) == solve(puzzle)
    thinkers.close()
    assert set(multiprocessing.active_children()) == before
