"""What the tests that every game passes need to know about NMBR 9."""

from collections import Counter
from dataclasses import replace

from tacit.games.nmbr9.rules import CARDS

ALL_PIECES = Counter(CARDS)


def pieces(state):
    return Counter(state.deck + state.turned)


def redeal(state, seat, rng):
    return replace(state, deck=tuple(rng.sample(state.deck, len(state.deck))))


def candidates(state, rng):
    found = [("place", 0, 0, turns) for turns in range(-1, 5)]
    found += [("place", 101, 0, 0), ("place", 0, -101, 0), ("place", 10**30, -(10**30), 1)]
    if all(state.boards):  # A first tile can go in many more places than are listed.
        for _ in range(30):
            row, column, _, _ = rng.choice(rng.choice(state.boards))
            row, column = row + rng.randint(-5, 5), column + rng.randint(-5, 5)
            found.append(("place", row, column, rng.randrange(4)))
    return found
