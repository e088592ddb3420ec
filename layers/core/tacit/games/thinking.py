"""A bot's thinking, as data in and data out, so that it can be done where it holds nobody up."""

from collections import deque
from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from tacit.games.game import Strength
from tacit.games.moves import AnyMove
from tacit.games.registry import find_game
from tacit.games.turns import TurnGame


class Puzzle(NamedTuple):
    """All that a bot is given."""

    game: str
    view: object
    strength: Strength
    seed: int


def ponder(puzzle: Puzzle) -> Iterator[AnyMove]:
    """The best move so far, after each slice of work."""
    game = find_game(puzzle.game)
    assert isinstance(game, TurnGame)
    return game.think(puzzle.view, puzzle.strength, Random(puzzle.seed))


def solve(puzzle: Puzzle) -> AnyMove:
    return deque(ponder(puzzle), maxlen=1)[0]
