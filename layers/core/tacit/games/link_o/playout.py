"""The rest of a round of Link-O, played at random, a hundred times as fast as `rules` plays it.

A lay is a tile, a way round and a space, and is one bit of an integer. What each lay allows and
forbids is worked out from `board`, and a test holds the two to the same moves and scores.
"""

from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import cache
from random import Random
from typing import NamedTuple

from tacit.games.link_o.board import (
    RINGS,
    SPACES,
    TILES,
    WILD,
    Board,
    Spot,
    facing,
    lying,
    name,
    ways_round,
)
from tacit.games.link_o.rules import RING_POINTS, State, round_points

LAYS = [(laid, space) for tile in TILES for laid in ways_round(tile) for space in SPACES]
# In no order, so that the nearest bit to a random one favours no tile or space.
Random(0).shuffle(LAYS)
BIT = {lay: bit for bit, lay in enumerate(LAYS)}
LAYS_OF = {
    tile: sum(1 << BIT[laid, space] for laid in ways_round(tile) for space in SPACES)
    for tile in TILES
}
_ALL = (1 << len(LAYS)) - 1
_TAME = sum(lays for tile, lays in LAYS_OF.items() if WILD not in tile)


class Effect(NamedTuple):
    tile: str
    touches: int
    """The lays that would lie next to it."""
    allows: int
    """The lays that neither need its space nor meet it with another number."""
    rings: tuple[int, ...]


class Position(NamedTuple):
    touched: int
    allowed: int
    gaps: tuple[int, ...]
    """The empty spaces of each ring."""


@cache
def _lays_at(spot: Spot) -> tuple[int, dict[tuple[int, str], int]]:
    """Those that fill the spot; and those that face it, by the end that they meet and their own."""
    filling, meeting = 0, defaultdict[tuple[int, str], int](int)
    ring, space = spot
    for near in range(space - 1, space + 2):
        for colour, at in lying(ring + WILD * 2, near % len(SPACES)):
            for laid in (way for tile in TILES if tile[0] == colour for way in ways_round(tile)):
                filling |= (near == space) << BIT[laid, at]
                for own, faced, end in facing(laid, at):
                    meeting[end, own] |= (faced == spot) << BIT[laid, at]
    return filling, meeting


@cache
def effect(bit: int) -> Effect:
    laid, space = LAYS[bit]
    touches = forbids = 0
    for spot, ends in lying(laid, space).items():
        filling, meeting = _lays_at(spot)
        forbids |= filling
        for (end, own), lays in meeting.items():
            touches |= lays
            if own != ends[end] and WILD not in (own, ends[end]):
                forbids |= lays
    rings = tuple(RINGS.index(ring) for ring, _ in lying(laid, space))
    return Effect(name(laid), touches, _ALL ^ forbids, rings)


def position_of(board: Board) -> Position:
    touched, allowed, gaps = 0, _ALL, [len(SPACES)] * len(RINGS)
    for lay in board:
        _, touches, allows, rings = effect(BIT[lay])
        touched, allowed = touched | touches, allowed & allows
        for ring in rings:
            gaps[ring] -= 1
    return Position(touched, allowed, tuple(gaps))


def play_out(
    state: State, position: Position, holds: Sequence[int], bit: int, choose: Callable[[int], int]
) -> list[int]:
    """The totals at the end of the round, if the player makes that lay. Wilds are laid last.

    `holds` has the lays of each hand's tiles. `choose` picks a bit of the lays that are open.
    """
    touched, allowed, gaps = position.touched, position.allowed, list(position.gaps)
    holds, hands, scores = list(holds), list(map(list, state.hands)), list(state.scores)
    bag, seat, seats = iter(state.bag), state.turn, len(hands)
    while True:
        tile, touches, allows, rings = effect(bit)
        touched, allowed = touched | touches, allowed & allows
        for ring in rings:
            gaps[ring] -= 1
            if not gaps[ring]:
                scores[seat] += RING_POINTS
        hands[seat].remove(tile)
        holds[seat] ^= LAYS_OF[tile]
        if not hands[seat]:
            break
        fitting = touched & allowed
        for _ in range(seats):
            seat = (seat + 1) % seats
            while not (lays := fitting & holds[seat]) and (drawn := next(bag, None)):
                hands[seat].append(drawn)
                holds[seat] |= LAYS_OF[drawn]
            if lays:
                break
        else:
            break
        bit = choose(lays & _TAME or lays)
    won, points = round_points(hands)
    return [score + points * (seat in won) for seat, score in enumerate(scores)]
