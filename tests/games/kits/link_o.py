"""What the tests that every game passes need to know about Link-O."""

from collections import Counter
from dataclasses import replace

from tacit.games.link_o.board import TILES, name, ways_round
from tacit.games.link_o.rules import winners
from tests.games.kits.hands import redeal_hands

ALL_PIECES = Counter(TILES)


def pieces(state):
    return Counter(sum(state.hands, state.bag)) + Counter(name(laid) for laid, _ in state.board)


def redeal(state, seat, rng):
    if winners(state):  # The last round's hands are on show.
        return replace(state, bag=tuple(rng.sample(state.bag, len(state.bag))))
    hands, bag = redeal_hands(state.hands, state.bag, seat, rng)
    return replace(state, hands=hands, bag=bag)


def candidates(state, rng):
    held = [laid for tile in state.hands[state.turn] for laid in ways_round(tile)]
    tiles = [*held * 3, *rng.sample(TILES, 3), "", "R", "R*0", "R000", "r00", "0R0", "X11"]
    spaces = [*range(-1, 13), 0, 3, 10**30]
    lays = [("lay", rng.choice(tiles), rng.choice(spaces)) for _ in range(40)]
    return [("draw",), ("pass",), *lays]
