"""What one seat sees of Link-O, and where each of its tiles can go.

A tile is its colour and two ends, each a digit or `*` for a wild. In a hand the low end is first.
On the board and in a move the back end is first: the one toward the next lower space number.
"""

from dataclasses import dataclass

from tacit.games.link_o.board import Board, Ends, ends_on, value
from tacit.games.link_o.events import Closed
from tacit.games.link_o.rules import Finished, Move, State, closing, fits, winners


@dataclass(frozen=True)
class Place:
    """A space where a tile fits. Send `["lay", way, space]`."""

    space: int
    """On the ring of the tile's colour."""
    ways: tuple[str, ...]
    """The tile as it would lie: colour, back end, front end. Two if both ways round fit."""
    closes: tuple[str, ...]
    """The rings that it would close."""


@dataclass(frozen=True)
class Playable:
    tile: str
    """As it is named in the hand."""
    places: tuple[Place, ...]


@dataclass(frozen=True)
class ShownHand:
    tiles: tuple[tuple[str, int], ...]
    """Each tile with its value."""
    value: int


@dataclass(frozen=True)
class Scoring:
    """A finished round, tile by tile."""

    round: int
    blocked: bool
    """Everyone passed, and the least value won. Otherwise the winner laid their last tile."""
    winners: tuple[int, ...]
    points: int
    """For each winner: the value of the hands of all who did not win."""
    hands: tuple[ShownHand, ...]
    closed: tuple[Closed, ...]
    """The rings closed in that round, which scored at the time."""
    scores: tuple[int, ...]
    """The totals after that round."""
    board: Board


@dataclass(frozen=True)
class View:
    seat: int | None
    turn: int | None
    """None once the game is over."""
    round: int
    scores: tuple[int, ...]
    hand: tuple[str, ...]
    """Each tile is its colour, low end and high end: "R03". A wild is "R**"."""
    tiles: tuple[int, ...]
    """How many each seat holds."""
    bag: int
    board: Board
    """In the order laid: the tile as colour, back end and front end, and its space on its colour's
    ring. The back end is toward the next lower space. A junction's tile is listed once; seen along
    the junction's other ring, its back and front change places."""
    closed: tuple[Closed, ...]
    """The rings closed in this round."""
    playable: tuple[Playable, ...]
    """On this seat's turn, the tiles that fit. If none does, its move is to draw or to pass."""
    last_round: Scoring | None
    """Kept through the next round, and after the game."""


def view(state: State, seat: int | None) -> View:
    turn = None if winners(state) else state.turn
    hand = () if seat is None else state.hands[seat]
    return View(
        seat=seat,
        turn=turn,
        round=state.round,
        scores=state.scores,
        hand=hand,
        tiles=tuple(map(len, state.hands)),
        bag=len(state.bag),
        board=state.board,
        closed=state.closed,
        playable=_playable(ends_on(state.board), hand) if seat == turn else (),
        last_round=_scoring(state.last_round) if state.last_round else None,
    )


def _playable(ends: Ends, hand: tuple[str, ...]) -> tuple[Playable, ...]:
    return tuple(Playable(tile, places) for tile in hand if (places := _places(ends, tile)))


def _places(ends: Ends, tile: str) -> tuple[Place, ...]:
    ways: dict[int, tuple[str, ...]] = {}
    for laid, space in fits(ends, tile):
        ways[space] = (*ways.get(space, ()), laid)
    return tuple(Place(space, ways[space], closing(ends, tile, space)) for space in ways)


def _scoring(finished: Finished) -> Scoring:
    return Scoring(
        round=finished.scored.round,
        blocked=finished.scored.blocked,
        winners=finished.scored.winners,
        points=finished.scored.points,
        hands=tuple(
            ShownHand(tuple((tile, value(tile)) for tile in hand), sum(map(value, hand)))
            for hand in finished.hands
        ),
        closed=finished.closed,
        scores=finished.scores,
        board=finished.board,
    )


def moves(view: View) -> list[Move]:
    if view.seat is None or view.seat != view.turn:
        return []
    if not view.playable:
        return [("draw",)] if view.bag else [("pass",)]
    places = [place for playable in view.playable for place in playable.places]
    return [("lay", laid, place.space) for place in places for laid in place.ways]
