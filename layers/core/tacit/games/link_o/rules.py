"""Link-O: dominoes on four linked rings. Close a ring, or be the first to lay every tile."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from tacit.games.chance import Shuffle, deal, draw
from tacit.games.game import put, without
from tacit.games.link_o.board import (
    SPACES,
    TILES,
    TWIN,
    WILD,
    Board,
    Ends,
    ends_on,
    full_rings,
    lying,
    meetings,
    name,
    value,
    ways_round,
)
from tacit.games.link_o.events import Closed, Dealt, Drew, Ended, Event, Laid, Passed, Scored
from tacit.refusal import Rule, illegal

HAND_SIZE = 8
RING_POINTS = 16
TARGET = 100

_TAKEN = Rule("That space already has a tile.", "space_taken")
_OPENING = Rule("A round starts with a double or a wild, on a junction.", "bad_opening")
_APART = Rule("A tile must lie next to another.", "tile_alone")
_MISMATCH = Rule("Each end must match every end that it meets.", "ends_differ")

Move = tuple[Literal["lay"], str, int] | tuple[Literal["draw"]] | tuple[Literal["pass"]]
Hands = tuple[tuple[str, ...], ...]


@dataclass(frozen=True)
class Finished:
    """A round as it ended. All of it is public."""

    scored: Scored
    board: Board
    hands: Hands
    closed: tuple[Closed, ...]
    scores: tuple[int, ...]


@dataclass(frozen=True)
class State:
    round: int
    turn: int
    scores: tuple[int, ...]
    hands: Hands
    bag: tuple[str, ...]
    board: Board = ()
    closed: tuple[Closed, ...] = ()
    passes: int = 0
    """In a row."""
    last_round: Finished | None = None
    first: int = 0
    """Who started the first round. The next seat starts each round after."""


Applied = tuple[State, list[Event]]


def setup(seats: int, shuffle: Shuffle) -> State:
    return _deal(1, 0, (0,) * seats, shuffle)


def _deal(number: int, first: int, scores: tuple[int, ...], shuffle: Shuffle) -> State:
    hands, bag = deal(shuffle(TILES), len(scores), HAND_SIZE)
    return State(number, (first + number - 1) % len(scores), scores, hands, bag, first=first)


def apply(state: State, seat: int, move: Move, shuffle: Shuffle) -> Applied:
    if seat != state.turn:
        raise illegal("It is not your turn.", "not_your_turn")
    if move[0] == "lay":
        state, events = _lay(state, seat, move[1], move[2])
    elif can_lay(ends_on(state.board), state.hands[seat]):
        raise illegal("You have a tile that fits, so you must lay one.", "must_lay")
    elif move[0] == "draw":
        return _draw(state, seat)
    else:
        state, events = _pass(state, seat)
    if state.hands[seat] and state.passes < len(state.hands):
        return replace(state, turn=(seat + 1) % len(state.hands)), events
    state, ending = _end_round(state, shuffle)
    return state, events + ending


def fault(ends: Ends, laid: str, space: int) -> Rule | None:
    """The rule that forbids laying the tile that way round on that space of its ring, if any."""
    if (laid[0], space) in ends:
        return _TAKEN
    if not ends:
        opens = laid[1] == laid[2] and (laid[0], space) in TWIN
        return None if opens else _OPENING
    met = meetings(ends, laid, space)
    if not met:
        return _APART
    for own, other in met:
        if own != other and WILD not in (own, other):
            return _MISMATCH
    return None


def fits(ends: Ends, tile: str) -> list[tuple[str, int]]:
    """Each way round and space in which the tile can be laid."""
    ways = ways_round(tile)
    empty = [space for space in SPACES if (tile[0], space) not in ends]
    return [(laid, space) for space in empty for laid in ways if not fault(ends, laid, space)]


def can_lay(ends: Ends, hand: Iterable[str]) -> bool:
    return any(fits(ends, tile) for tile in hand)


def closing(ends: Ends, laid: str, space: int) -> tuple[str, ...]:
    """The rings whose last empty space this is: two, at most, on a junction."""
    before = full_rings(ends)
    return tuple(ring for ring in full_rings({**ends, **lying(laid, space)}) if ring not in before)


def _lay(state: State, seat: int, laid: str, space: int) -> Applied:
    if name(laid) not in state.hands[seat]:
        raise illegal("That tile is not in your hand.", "tile_not_held")
    ends = ends_on(state.board)
    if space not in SPACES:
        raise illegal("A ring's spaces are numbered 0 to {last}.", "no_such_space", last=SPACES[-1])
    if rule := fault(ends, laid, space):
        raise illegal(*rule)
    closed = [Closed("closed", seat, ring, RING_POINTS) for ring in closing(ends, laid, space)]
    state = replace(
        state,
        scores=put(state.scores, seat, state.scores[seat] + RING_POINTS * len(closed)),
        hands=put(state.hands, seat, without(state.hands[seat], name(laid))),
        board=(*state.board, (laid, space)),
        closed=(*state.closed, *closed),
        passes=0,
    )
    return state, [Laid("laid", seat, laid, space), *closed]


def _draw(state: State, seat: int) -> Applied:
    """Until a tile fits or the bag is empty. It is still the same player's turn."""
    if not state.bag:
        raise illegal("The bag is empty, so you must pass.", "must_pass")
    ends = ends_on(state.board)
    drawn, bag = draw(state.bag, 1)
    while bag and not fits(ends, drawn[-1]):
        tile, bag = draw(bag, 1)
        drawn += tile
    hands = put(state.hands, seat, tuple(sorted(state.hands[seat] + drawn)))
    return replace(state, hands=hands, bag=bag), [Drew("drew", seat, len(drawn))]


def _pass(state: State, seat: int) -> Applied:
    if state.bag:
        raise illegal("You can pass only when the bag is empty. Draw instead.", "must_draw")
    return replace(state, passes=state.passes + 1), [Passed("passed", seat)]


def round_points(hands: Sequence[Sequence[str]]) -> tuple[tuple[int, ...], int]:
    """Whoever went out wins a round, or else whoever holds least. They score all other hands."""
    held = [sum(map(value, hand)) for hand in hands]
    out = tuple(seat for seat, hand in enumerate(hands) if not hand)
    won = out or tuple(seat for seat, worth in enumerate(held) if worth == min(held))
    return won, sum(worth for seat, worth in enumerate(held) if seat not in won)


def _end_round(state: State, shuffle: Shuffle) -> Applied:
    won, points = round_points(state.hands)
    scores = tuple(score + points * (seat in won) for seat, score in enumerate(state.scores))
    scored = Scored("scored", state.round, all(state.hands), won, points)
    finished = Finished(scored, state.board, state.hands, state.closed, scores)
    state = replace(state, scores=scores, last_round=finished)
    if champions := winners(state):
        return state, [scored, Ended("ended", champions, max(scores))]
    state = replace(_deal(state.round + 1, state.first, scores, shuffle), last_round=finished)
    return state, [scored, Dealt("dealt", state.round, state.turn)]


def winners(state: State) -> tuple[int, ...]:
    """The highest totals, once a round has ended with anyone on the target or more."""
    totals = state.last_round.scores if state.last_round else (0,)
    best = max(totals)
    return tuple(seat for seat, total in enumerate(totals) if total == best >= TARGET)
