"""Small helpers for the tests of each turn game's rules."""

from random import Random

import pytest

from tacit.games.chance import LoggedShuffle
from tacit.refusal import Refusal

NAMES = ("Ana", "Ben", "Cy", "Di", "Ed", "Flo", "Gus", "Hal")


def unshuffled(cards, keep=None):
    return tuple(cards)[:keep]


def refusal(game, state, seat, *move):
    """The sentence with which the move is refused."""
    with pytest.raises(Refusal) as caught:
        game.apply(state, seat, move, unshuffled)
    assert caught.value.code == "illegal_move"
    return caught.value.reason


def told(game, events):
    return [game.tell(event, NAMES) for event in events]


def random_game(game, seats, seed):
    """Each state of a game of random moves, with the view of a seat that is to move."""
    rng = Random(seed)
    shuffle = LoggedShuffle(rng)
    state = game.setup(seats, "classic", shuffle)
    while game.outcome(state) is None:
        view = game.view(state, rng.choice(game.awaited(state)))
        yield state, view
        state, _ = game.apply(state, view.seat, rng.choice(game.moves(view)), shuffle)
