"""A bot's thinking, as data in and data out, so that it can be done where it holds nobody up."""

from collections import deque
from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from tacit.games.abilities import NamesDecks
from tacit.games.chance import LoggedShuffle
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


class Solo:
    """The strongest bot alone with a named deck. It plays the same game every time."""

    _SEED = 0

    def __init__(self, game_id: str, deck_name: str) -> None:
        game = find_game(game_id)
        assert isinstance(game, NamesDecks)
        self._game = game
        self._shuffle = LoggedShuffle(Random(self._SEED), game.read_deck(deck_name)[1])
        self._state = game.setup(1, game.info.modes[0], self._shuffle)

    @property
    def score(self) -> int | None:
        """Once the game is over."""
        outcome = self._game.outcome(self._state)
        return max(outcome.scores or (0,)) if outcome else None

    def puzzle(self) -> Puzzle:
        return Puzzle(self._game.info.id, self._game.view(self._state, 0), "hard", self._SEED)

    def play(self, move: AnyMove) -> None:
        self._state, _ = self._game.apply(self._state, 0, move, self._shuffle)
