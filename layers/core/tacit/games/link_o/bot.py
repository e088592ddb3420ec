"""The medium bot of Link-O closes rings, keeps its wilds, and lays so that its other tiles fit."""

from random import Random

from tacit.games.link_o.board import SPACES, WILD, ends_on, lying, name, value
from tacit.games.link_o.rules import RING_POINTS, Move, closing, fits
from tacit.games.link_o.view import View, moves

TILE_THAT_FITS = 3.0
WILD_KEPT = 8.0
PIP_SHED = 0.2
RING_LEFT_OPEN = 6.0
"""The cost of leaving a ring one tile short, for the next player to close."""


def bot(view: View, rng: Random) -> Move:
    legal = moves(view)
    if len(legal) == 1:
        return legal[0]
    return max(legal, key=lambda move: (worth(view, move), rng.random()))


def worth(view: View, move: Move) -> float:
    assert move[0] == "lay"
    _, laid, space = move
    before, filled = ends_on(view.board), lying(laid, space)
    after = {**before, **filled}
    kept = [tile for tile in view.hand if tile != name(laid)]
    gaps = [sum((ring, other) not in after for other in SPACES) for ring, _ in filled]
    return (
        RING_POINTS * len(closing(before, laid, space))
        + TILE_THAT_FITS * sum(bool(fits(after, tile)) for tile in kept)
        + (-WILD_KEPT if WILD in laid else PIP_SHED * value(laid))
        - RING_LEFT_OPEN * gaps.count(1)
    )
